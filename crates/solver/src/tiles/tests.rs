//! Each engine by itself. Through `solve`, easy boards would never reach the table engines.

use std::collections::HashMap;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Metric, Move, Size};

use super::attempt::Attempt;
use super::engine::Prover;
use super::puzzle::Puzzle;
use super::{manhattan, table_tiers};
use crate::Options;
use crate::search::{Proof, Search};
use crate::tables::{build, total_bytes};

fn tiers(puzzle: &Puzzle, metric: Metric) -> Vec<Box<dyn Prover>> {
    table_tiers::tiers(puzzle.size, metric, puzzle.gap_home(), puzzle.gap)
}

/// The length that each engine with small tables proves, and before them the one without.
fn lengths(board: &Board, metric: Metric, threads: usize, with_manhattan: bool) -> Vec<u32> {
    let options = Options { metric: Some(metric), threads: Some(threads), ..Options::default() };
    let puzzle = Puzzle::of(board);
    let tier = tiers(&puzzle, metric).into_iter().next();
    let engines = with_manhattan.then_some(None).into_iter().chain(tier.map(Some));
    let prove = |engine: Option<Box<dyn Prover>>| {
        let search = Search::new(board, &options);
        let attempt = Attempt::new(&search, &puzzle, 1.0);
        if let Some(engine) = engine {
            let (cache, specs) = (&options.tables.0, engine.specs());
            build::make(cache, &specs, &search, false, &|| Ok(())).unwrap();
            engine.prove(&attempt, &cache.held(&specs).unwrap()).unwrap();
        } else {
            manhattan::prove(&attempt).unwrap();
        }
        let bound = search.lower_bound();
        assert_eq!(search.finish(Ok(Proof::Shortest)).solution().unwrap().length, bound);
        bound
    };
    engines.map(prove).collect()
}

pub(super) fn any_goal(size: Size, dice: &mut Dice) -> Goal {
    let mut numbers: Vec<usize> = (0..size.area()).collect();
    dice.shuffle(&mut numbers);
    Goal::Position(numbers)
}

fn neighbours(board: &Board, metric: Metric) -> Vec<Board> {
    let runs = board.ids().filter_map(|tile| Move::run_to_gap(board, tile));
    let push = |run: Move| {
        let mut next = board.clone();
        run.apply(&mut next).unwrap();
        next
    };
    runs.filter(|run| metric != Metric::Step || run.steps().len() == 1).map(push).collect()
}

/// The distance of every position from a goal, by a breadth-first search through the rules.
fn distances(goal: &Board, metric: Metric) -> HashMap<Vec<usize>, u32> {
    let mut distances = HashMap::from([(tiles::numbers(goal), 0)]);
    let mut layer = vec![goal.clone()];
    for distance in 1.. {
        let further = layer.iter().flat_map(|board| neighbours(board, metric));
        let is_new = |board: &Board| {
            let before = distances.len();
            distances.entry(tiles::numbers(board)).or_insert(distance);
            distances.len() > before
        };
        layer = further.filter(is_new).collect();
        if layer.is_empty() {
            break;
        }
    }
    distances
}

#[test]
fn on_random_deals_each_engine_agrees_with_a_breadth_first_search() {
    let mut dice = Dice::new(1);
    for size in [(2, 2), (3, 2), (2, 3), (2, 4), (4, 2), (3, 3)].map(|(w, h)| Size::new(w, h)) {
        for metric in [Metric::Step, Metric::Slide] {
            let goal = any_goal(size, &mut dice);
            let distances = distances(&tiles::solved(size, &goal).unwrap(), metric);
            for round in 0..60 {
                let board = tiles::deal(size, &goal, &mut dice).unwrap();
                let expected = distances[&tiles::numbers(&board)];
                for length in lengths(&board, metric, 1 + round % 2, round < 4) {
                    assert_eq!(length, expected, "{board:?}");
                }
            }
        }
    }
}

#[test]
fn on_larger_boards_the_tables_agree_with_the_engine_that_has_none() {
    use Metric::{Slide, Step};
    let mut dice = Dice::new(2);
    let steps = [(5, 2), (3, 4), (2, 7), (5, 3), (4, 4), (3, 6), (5, 5)].map(|s| (s, Step, 36));
    let slides = [(2, 5), (4, 3), (7, 2), (4, 4)].map(|sides| (sides, Slide, 11));
    for ((width, height), metric, moves) in steps.into_iter().chain(slides) {
        let size = Size::new(width, height);
        let goal = tiles::solved(size, &any_goal(size, &mut dice)).unwrap();
        for round in 0..6 {
            let mut walk = vec![goal.clone()];
            while walk.len() <= moves {
                let mut ways = neighbours(&walk[walk.len() - 1], metric);
                ways.retain(|next| walk.iter().nth_back(1) != Some(next));
                walk.push(ways.swap_remove(dice.below(ways.len())));
            }
            if !walk[moves].is_solved() {
                let lengths = lengths(&walk[moves], metric, 1 + round % 2, true);
                assert_eq!(lengths[1], lengths[0], "{:?}", walk[moves]);
            }
        }
    }
}

#[test]
fn every_size_that_has_tables_can_number_their_entries() {
    for size in (2..=5).flat_map(|width| (width..=12).map(move |height| Size::new(width, height))) {
        let puzzle = Puzzle::of(&tiles::solved(size, &Goal::Spiral).unwrap());
        for metric in [Metric::Step, Metric::Slide] {
            for tier in tiers(&puzzle, metric) {
                let bytes = total_bytes(&tier.specs());
                let most = if tier.is_large() { 1 << 30 } else { 80 << 20 };
                assert!((1..most).contains(&bytes), "{size} {metric}: {bytes}");
            }
        }
    }
}

#[test]
fn building_for_a_goal_makes_the_large_tables_of_every_start() {
    let size = Size::new(5, 5);
    for gap_home in 0..size.area() {
        let engines = table_tiers::large(size, Metric::Step, gap_home);
        let built: Vec<_> =
            engines.iter().flat_map(|engine| engine.specs()).map(|spec| spec.name()).collect();
        let tiers =
            (0..size.area()).flat_map(|gap| table_tiers::tiers(size, Metric::Step, gap_home, gap));
        for tier in tiers.filter(|tier| tier.is_large()) {
            assert!(tier.specs().iter().all(|spec| built.contains(&spec.name())), "{gap_home}");
        }
    }
}
