//! The human method: what it promises on any board, and its patterns on boards made for them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Metric, Move, Size, Step};
use wiggleroom_solver::human::{self, Method, MethodError, Pattern, Stage};
use wiggleroom_solver::{Limit, Options, Outcome, solve};

fn numbers(stage: &Stage) -> Vec<usize> {
    stage.tiles.iter().map(|tile| tile.0 + 1).collect()
}

fn advice(board: &Board) -> (Stage, Vec<Step>) {
    Method::new(board).unwrap().advise().unwrap()
}

fn steps(board: &Board) -> Vec<Step> {
    Method::new(board).unwrap().flat_map(|(_, steps)| steps).collect()
}

fn any_deal() -> impl Strategy<Value = Board> {
    (2..8usize, 2..8usize, 0..6usize, any::<u64>()).prop_map(|(width, height, goal, seed)| {
        let (size, mut dice) = (Size::new(width, height), Dice::new(seed));
        let mut shuffled = Vec::from_iter(0..size.area());
        dice.shuffle(&mut shuffled);
        let goal = Goal::NAMED.get(goal).cloned().unwrap_or(Goal::Position(shuffled));
        tiles::deal(size, &goal, &mut dice).unwrap()
    })
}

/// Replays the answer, and holds it to what the stages say.
fn check(start: &Board) -> u32 {
    let answer = human::solve(start, &Options::default()).unwrap();
    let solution = answer.solution().unwrap();
    let mut steps = solution.moves.iter().flat_map(Move::steps);
    let (mut board, mut finished) = (start.clone(), vec![false; start.blocks().len()]);
    for stage in &answer.stages {
        for step in steps.by_ref().take(stage.steps() as usize) {
            assert!(!finished[step.block.0], "a finished tile moves in\n{start}");
            board.step(step.block, step.direction).unwrap();
        }
        for &tile in &stage.tiles {
            assert!(board.is_home(tile) && !std::mem::replace(&mut finished[tile.0], true));
        }
    }
    assert!(steps.next().is_none() && !finished.contains(&false), "{start}");
    solution.length
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), ..ProptestConfig::with_cases(400) })]

    #[test]
    fn each_stage_finishes_its_tiles_for_good(board in any_deal()) {
        check(&board);
    }

    #[test]
    fn advice_taken_afresh_at_every_step_wins_and_spares_what_is_finished(mut board in any_deal()) {
        let mut seen = std::collections::HashSet::new();
        while !board.is_solved() {
            prop_assert!(seen.insert(tiles::numbers(&board)), "it circles at\n{board}");
            let step = advice(&board).1[0];
            prop_assert!(!Method::new(&board).unwrap().is_finished(step.block));
            board.step(step.block, step.direction).unwrap();
        }
    }

    #[test]
    fn any_tile_can_be_finished_out_of_turn(mut board in any_deal(), pick: usize) {
        let mut method = Method::new(&board).unwrap();
        for turn in [pick, pick / 64] {
            let tile = board.ids().nth(turn % board.blocks().len()).unwrap();
            for step in method.finish(tile) {
                board.step(step.block, step.direction).unwrap();
            }
            prop_assert!(board.is_home(tile) && method.is_finished(tile));
        }
        check(&board);
    }
}

#[test]
fn the_rest_of_a_solution_is_the_solution_from_there() {
    let mut dice = Dice::new(1);
    for goal in [Goal::Standard, Goal::GapFirst, Goal::Snake].iter().cycle().take(30) {
        let mut board = tiles::deal(Size::new(5, 4), goal, &mut dice).unwrap();
        let whole = steps(&board);
        for (made, step) in whole.iter().enumerate() {
            assert_eq!(steps(&board), whole[made..], "{board}");
            board.step(step.block, step.direction).unwrap();
        }
    }
}

#[test]
fn a_random_fifteen_takes_at_most_125_steps_on_average() {
    let mut dice = Dice::new(1);
    let mut deal = || tiles::deal(Size::new(4, 4), &Goal::Standard, &mut dice).unwrap();
    let mean = f64::from((0..5000).map(|_| check(&deal())).sum::<u32>()) / 5000.0;
    println!("mean: {mean:.1} steps");
    assert!(mean <= 125.0, "{mean}");
}

#[test]
fn long_and_large_boards_are_solved() {
    for (width, height) in [(2, 200), (200, 2), (3, 120), (40, 40)] {
        for goal in [Goal::Standard, Goal::Spiral] {
            check(&tiles::deal(Size::new(width, height), &goal, &mut Dice::new(2)).unwrap());
        }
    }
}

#[test]
fn rows_come_first_then_columns_then_the_last_three() {
    let stages = |goal| {
        let board = tiles::deal(Size::new(4, 4), &goal, &mut Dice::new(3)).unwrap();
        let stages = Method::new(&board).unwrap().map(|(stage, _)| numbers(&stage));
        format!("{:?}", Vec::from_iter(stages))
    };
    assert_eq!(
        stages(Goal::Standard),
        "[[1], [2], [3, 4], [5], [6], [7, 8], [9, 13], [10, 14], [11, 12, 15]]"
    );
    assert_eq!(
        stages(Goal::GapFirst),
        "[[15], [14], [12, 13], [11], [10], [8, 9], [3, 7], [2, 6], [1, 4, 5]]"
    );
}

/// The board, with two of its last tiles swapped if it would be unsolvable.
fn solvable(text: &str) -> Board {
    let swapped = text.replace("12", "x").replace("15", "12").replace('x', "15");
    let boards = [text, &swapped].map(|text| text.parse::<Board>().unwrap());
    boards.into_iter().find(tiles::is_solvable).unwrap()
}

#[test]
fn a_pair_is_taken_up_wherever_it_stands() {
    use Pattern::{Free, Join, Park, Turn};
    for (text, tiles, patterns) in [
        ("1 2 7 8/6 5 9 10/11 3 12 13/4 14 15 0", [3, 4], &[Park, Join, Turn][..]),
        ("1 2 7 3/6 5 9 10/11 8 12 13/4 14 15 0", [3, 4], &[Join, Turn]),
        ("1 2 4 7/6 5 3 10/11 8 12 13/9 14 15 0", [3, 4], &[Turn]),
        ("1 2 4 3/6 5 7 10/11 8 12 13/9 14 15 0", [3, 4], &[Free, Park, Join, Turn]),
        ("1 7 4 3/5 6 2 10/11 8 12 14/9 13 15 0", [9, 13], &[Turn]),
        ("1 7 4 3/5 6 2 10/13 9 12 14/11 8 15 0", [9, 13], &[Turn]),
    ] {
        let (stage, _) = advice(&solvable(text));
        let found = Vec::from_iter(stage.parts.iter().map(|part| part.pattern));
        assert_eq!(numbers(&stage), tiles, "{text}");
        assert!(found == patterns, "{text}: {found:?}");
    }
}

#[test]
fn finished_columns_stay() {
    for (text, kept) in [
        ("1 7 4 3/5 6 2 10/9 8 12 14/13 11 15 0", &[1, 5, 9, 13][..]),
        ("1 7 4 3/5 13 9 10/6 8 12 14/2 11 15 0", &[1, 5]),
    ] {
        assert!(steps(&solvable(text)).iter().all(|step| !kept.contains(&(step.block.0 + 1))));
    }
}

#[test]
fn it_claims_to_be_shortest_only_where_it_is() {
    let mut claims = 0;
    for (seed, metric) in (0..600).zip(Metric::ALL.into_iter().cycle()) {
        let board = tiles::deal(Size::new(3, 2), &Goal::Standard, &mut Dice::new(seed)).unwrap();
        let mut options = Options::default();
        (options.metric, options.optimal) = (Some(metric), true);
        let shortest = solve(&board, &options).solution().unwrap().length;
        let answer = human::solve(&board, &options).unwrap();
        let solution = answer.solution().unwrap();
        assert!(
            answer.lower_bound <= shortest && (!solution.optimal || solution.length == shortest)
        );
        claims += usize::from(solution.optimal);
    }
    assert!(claims > 0);
}

#[test]
fn other_puzzles_are_refused_and_limits_are_kept() {
    let answer = |text: &str, options: &Options| human::solve(&text.parse().unwrap(), options);
    let mut options = Options::default();
    assert_eq!(answer("BAAC/BAAC/DEEF/DGHF/I..J", &options), Err(MethodError::Unsuited));
    assert_eq!(answer("2 1 3/4 5 6/7 8 0", &options).unwrap().outcome, Outcome::Unsolvable);
    assert_eq!(check(&"1 2/3 0".parse().unwrap()), 0);
    options.monitor.cancel();
    let stopped = answer("8 6 7/2 5 4/3 0 1", &options).unwrap();
    assert!(matches!(stopped.outcome, Outcome::Stopped { limit: Limit::Cancelled, .. }));
    (options.monitor, options.memory_limit) = (Default::default(), Some(100));
    let stopped = answer("8 6 7/2 5 4/3 0 1", &options).unwrap();
    assert!(matches!(stopped.outcome, Outcome::Stopped { limit: Limit::Memory, .. }));
}
