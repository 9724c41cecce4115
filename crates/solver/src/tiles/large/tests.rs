//! The engine without the proofs that are tried before it. With no time limit it ends when its
//! beam fills the memory limit, so no length here depends on the machine's speed.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Cell, Dice, Direction, Metric, Size};

use super::frame::{Framed, SPOTS, Spot};
use super::network::Scorer;
use super::position::{Position, steps};
use super::{bound, reduction, shares, weights};
use crate::search::Search;
use crate::{Answer, Limit, Options, reference};

fn options(metric: Metric, threads: usize, kilobytes: u64) -> Options {
    let (metric, threads, memory_limit) = (Some(metric), Some(threads), Some(kilobytes << 10));
    Options { metric, threads, memory_limit, ..Options::default() }
}

/// [`Search::offer`] replays every solution, so an answer is a valid one.
fn run(board: &Board, options: &Options) -> Answer {
    let search = Search::new(board, options);
    let end = super::run(&search);
    search.finish(end)
}

fn length(answer: &Answer) -> u32 {
    answer.solution().expect("there is always a solution").length
}

fn any_goal(size: Size, dice: &mut Dice) -> Goal {
    let mut goal: Vec<usize> = (0..size.area()).collect();
    dice.shuffle(&mut goal);
    Goal::Position(goal)
}

fn any_board(longest_side: usize, dice: &mut Dice) -> Board {
    let size = Size::new(2 + dice.below(longest_side - 1), 2 + dice.below(longest_side - 1));
    tiles::deal(size, &any_goal(size, dice), dice).unwrap()
}

/// A board on which the gap has wandered from home, never straight back.
fn scrambled(size: Size, count: usize, dice: &mut Dice) -> Board {
    let mut board = tiles::solved(size, &any_goal(size, dice)).unwrap();
    let (mut gap, mut path) = (board.gaps().next().unwrap(), Vec::new());
    while path.len() < count {
        let way = Direction::ALL[dice.below(4)];
        if size.contains(gap.neighbour(way)) && path.last() != Some(&way.opposite()) {
            gap = gap.neighbour(way);
            path.push(way);
        }
    }
    for step in steps(&board, &path) {
        board.step(step.block, step.direction).unwrap();
    }
    board
}

#[test]
fn reduction_solves_every_rectangle_and_goal() {
    let mut dice = Dice::new(1);
    for _ in 0..1500 {
        let board = any_board(8, &mut dice);
        let mut played = board.clone();
        for step in steps(&board, &reduction::solve(&Position::of(&board))) {
            played.step(step.block, step.direction).unwrap();
        }
        assert!(played.is_solved(), "{board}");
    }
}

#[test]
fn even_the_narrowest_beam_ends_in_a_solution() {
    let mut dice = Dice::new(2);
    for _ in 0..200 {
        let board = any_board(12, &mut dice);
        let answer = run(&board, &options(Metric::ALL[dice.below(3)], 1 + dice.below(2), 0));
        assert!(answer.lower_bound <= length(&answer), "{board}");
    }
}

#[test]
fn the_shortest_length_lies_between_the_bound_and_the_answer() {
    let mut dice = Dice::new(3);
    for _ in 0..150 {
        let size = Size::new(2 + dice.below(3), 2 + dice.below(2));
        let board = scrambled(size, 1 + dice.below(9), &mut dice);
        let options = options(Metric::ALL[dice.below(2)], 1 + dice.below(2), 100);
        let unlimited = Options { memory_limit: None, ..options.clone() };
        let (answer, shortest) =
            (run(&board, &options), length(&reference::solve(&board, &unlimited)));
        assert!((answer.lower_bound..=length(&answer)).contains(&shortest), "{board}");
    }
}

#[test]
fn three_tiles_in_reverse_order_need_only_two_to_step_aside() {
    let position = Position::of(&"7 8 0/6 5 4/1 2 3".parse().unwrap());
    assert_eq!(position.distance(), 14);
    // 6 5 4 in their row, 8 5 2 in their column, and 7 and 1 in theirs.
    assert_eq!(bound::lower_bound(&position, Metric::Step), 14 + 4 + 4 + 2);
}

#[test]
fn a_light_scramble_of_a_large_board_is_no_longer_to_solve() {
    let mut dice = Dice::new(4);
    for side in [6, 10, 20, 50, 200] {
        let board = scrambled(Size::new(side, side), 40, &mut dice);
        assert!(
            length(&run(&board, &options(Metric::Step, 2, 100 * side as u64))) <= 40,
            "{board}"
        );
    }
}

#[test]
fn three_tiles_astray_far_from_the_gap_cost_little_more_than_the_walk() {
    let size = Size::new(30, 30);
    let mut numbers = Goal::Standard.numbers(size);
    numbers[..3].rotate_left(1);
    let board = tiles::board(size, &numbers, &Goal::Standard).unwrap();
    let walk = 2 * (29 + 27);
    assert!(length(&run(&board, &options(Metric::Step, 1, 2000))) <= walk + 20);
}

#[test]
fn narrow_beams_come_near_the_manhattan_distance() {
    let mut dice = Dice::new(5);
    for (side, metric, percent) in [
        (5, Metric::Step, 150),
        (10, Metric::Step, 160),
        (18, Metric::Step, 180),
        (10, Metric::Slide, 80),
    ] {
        let (mut lengths, mut distances) = (0, 0);
        for goal in &Goal::NAMED {
            let board = tiles::deal(Size::new(side, side), goal, &mut dice).unwrap();
            lengths += length(&run(&board, &options(metric, 2, 400)));
            distances += Position::of(&board).distance();
        }
        assert!(
            100 * lengths <= percent * distances,
            "{side}, {metric}: {lengths} for {distances}"
        );
    }
}

#[test]
fn the_network_is_nearer_still_on_every_size_that_it_knows() {
    let mut dice = Dice::new(6);
    let (mut lengths, mut distances) = (0, 0);
    for (width, height) in (5..=7).flat_map(|width| (5..=7).map(move |height| (width, height))) {
        let size = Size::new(width, height);
        let board = tiles::deal(size, &any_goal(size, &mut dice), &mut dice).unwrap();
        lengths += length(&run(&board, &options(Metric::Step, 1, 1000)));
        distances += Position::of(&board).distance();
    }
    assert!(100 * lengths <= 132 * distances, "{lengths} for {distances}");
}

/// The network's score after each step of a path. Its linear terms are counted from the start.
fn scores(position: &Position, path: &[Cell]) -> Vec<i32> {
    let (mut board, mut gap, gap_home) = Framed::new(position);
    let scorer = Scorer::new(&weights::NETWORK, gap_home, &[0.0; SPOTS]);
    let (mut accumulator, mut linear) = (scorer.accumulator(&board), 0);
    let step = |&offset: &Cell| {
        let from: Spot = gap.plus(offset);
        let home = board.home(from);
        linear += scorer.change(&mut board, from, gap);
        accumulator = scorer.moved(&accumulator, home, from, gap);
        board.slide(from, gap, scorer.placed(gap, home).class);
        assert_eq!(accumulator.0, scorer.accumulator(&board).0);
        gap = from;
        linear + scorer.output(&accumulator, gap)
    };
    path.iter().map(step).collect()
}

#[test]
fn the_network_scores_alike_whichever_way_up_the_board_is() {
    let mut dice = Dice::new(7);
    for size in [Size::new(7, 7), Size::new(6, 6), Size::new(6, 7)] {
        let board = tiles::deal(size, &any_goal(size, &mut dice), &mut dice).unwrap();
        let position = Position::of(&board);
        let path: Vec<Cell> = reduction::solve(&position).iter().map(|way| way.offset()).collect();
        let transposed = |cell: Cell| Cell::new(cell.row, cell.column);
        let mirrored = |cell: Cell| Cell::new(size.width as i32 - 1 - cell.column, cell.row);
        let turns: [(Size, &dyn Fn(Cell) -> Cell); 2] =
            [(Size::new(size.height, size.width), &transposed), (size, &mirrored)];
        for (size, turn) in turns {
            let home_of = |cell| turn(position.home(turn(cell)));
            let turned = Position::new(size, turn(position.gap_home()), home_of);
            let ways: Vec<Cell> =
                path.iter().map(|&way| turn(way) - turn(Cell::default())).collect();
            assert_eq!(scores(&turned, &ways), scores(&position, &path), "{board}");
        }
    }
}

#[test]
fn the_solutions_and_beams_of_all_threads_fit_the_memory_together() {
    assert_eq!(shares(1000, 0, 4), Ok((4, 250)));
    assert_eq!(shares(1000, 100, 2), Ok((2, 350)));
    assert_eq!(shares(1000, 300, 4), Ok((2, 50)));
    assert_eq!(shares(1000, 600, 4), Err(Limit::Memory));
}
