//! Small puzzles never get past the first breadth-first search, so here the schedule and the bound
//! are run by themselves.

#[path = "../../tests/blocks/crowded.rs"]
mod crowded;

use wiggleroom_core::{Dice, Metric};

use super::*;
use crate::blocks::tests::random;
use crate::{Options, reference};
use crowded::Recipe;

const SQUARE: &[&str] = &["xx/xx"];

/// The length of what the schedule offers, which the search has replayed.
fn scheduled(board: &Board, metric: Metric) -> Option<u32> {
    let options = Options { metric: Some(metric), ..Options::default() };
    let search = Search::new(board, &options);
    schedule::offer(&search);
    search.best_length()
}

#[test]
fn the_bound_is_true_and_most_puzzles_that_can_be_solved_are() {
    let shapes: [&[&str]; 5] = [&["x"], SQUARE, &["xx"], &["x./xx"], &[]];
    let (mut solvable, mut solved, mut tight) = (0, 0, 0);
    for seed in 0..600 {
        let (dice, metric) = (&mut Dice::new(seed), Metric::ALL[seed as usize % 3]);
        let wanted = shapes[dice.below(shapes.len())];
        let recipe = Recipe {
            side: 4,
            gaps: 1 + dice.below(2),
            wanted,
            unwanted: ("xx", dice.below(2)),
            targets: usize::from(wanted.is_empty()),
            ..Recipe::default()
        };
        let board =
            if seed % 8 == seed / 8 % 8 { recipe.board(seed) } else { random::puzzle(dice) };
        let options = Options { metric: Some(metric), ..Options::default() };
        let par = reference::solve(&board, &options).solution().map(|solution| solution.length);
        let (bound, length) = (bound::lower_bound(&board, metric), scheduled(&board, metric));
        assert!(par.is_none() || bound.is_some() && bound <= par, "seed {seed}:\n{board}");
        assert!(length.is_none() || par.is_some() && length >= par, "seed {seed}:\n{board}");
        if par > Some(0) {
            solvable += 1;
            solved += usize::from(length.is_some());
            tight += usize::from(bound == par);
        }
    }
    assert!(4 * solved > 3 * solvable && tight > 10, "{solved} and {tight} of {solvable}");
}

#[test]
fn every_sort_of_crowd_is_solved_every_way_up() {
    let tray = |wanted, gaps| Recipe { side: 12, wanted, gaps, ..Recipe::default() };
    let recipes = [
        tray(&["xxx/xxx/xxx"], 3),
        tray(&["x.x/xxx", "xxxx", "x./xx"], 4),
        tray(SQUARE, 50),
        Recipe { door: 1, ..tray(&["x"], 4) },
        Recipe { door: 2, ..tray(SQUARE, 10) },
        Recipe { has_exit: true, pillars: 1, targets: 3, ..tray(SQUARE, 2) },
        Recipe { unwanted: ("xx/xx", 6), ..tray(&["xxx/xxx/xxx"], 5) },
        Recipe { targets: 30, in_rows: true, ..tray(&[], 1) },
        Recipe { targets: 40, colours: 3, ..tray(SQUARE, 2) },
        Recipe { targets: usize::MAX, colours: 1, ..tray(SQUARE, 3) },
    ];
    for recipe in recipes {
        for seed in (0..8).map(|turn| 9 * turn) {
            let (board, options) = (recipe.board(seed), Options::default());
            let options = Options { metric: Some(Metric::ALL[seed as usize / 9 % 3]), ..options };
            let search = Search::new(&board, &options);
            schedule::offer_first(&search);
            assert!(search.best_length().is_some(), "seed {seed}:\n{board}");
        }
    }
}

#[test]
fn two_gaps_take_a_square_across_a_tray_within_a_fifth_of_par() {
    let board = Recipe { side: 6, wanted: SQUARE, gaps: 2, ..Recipe::default() }.board(0);
    for metric in [Metric::Step, Metric::Move] {
        let options = Options { metric: Some(metric), ..Options::default() };
        let par = crate::solve(&board, &options).solution().map(|solution| solution.length);
        let length = scheduled(&board, metric);
        assert!(par <= length && length <= par.map(|par| par + par / 5), "{length:?}, {par:?}");
    }
}
