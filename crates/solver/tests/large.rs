//! Tile boards that are too large to prove.

use std::time::Duration;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Metric, Size};
use wiggleroom_solver::{Limit, Options, Outcome, solve};

fn within(milliseconds: u64) -> Options {
    let mut options = Options::default();
    options.time_limit = Some(Duration::from_millis(milliseconds));
    options
}

fn with_any_goal(size: Size, dice: &mut Dice) -> Board {
    let mut goal: Vec<usize> = (0..size.area()).collect();
    dice.shuffle(&mut goal);
    tiles::deal(size, &Goal::Position(goal), dice).unwrap()
}

fn assert_solves(board: &Board, options: &Options) {
    let answer = solve(board, options);
    let solution = answer.solution().unwrap_or_else(|| panic!("{board}"));
    let mut played = board.clone();
    solution.moves.iter().for_each(|one| one.apply(&mut played).unwrap());
    assert!(played.is_solved(), "{board}");
    assert!(answer.lower_bound <= solution.length, "{board}");
}

#[test]
fn every_rectangle_and_goal_is_solved_in_any_time_metric_and_threads() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let size = Size::new(2 + dice.below(12), 5 + dice.below(9));
        let mut options = within(dice.below(10) as u64);
        options.metric = Some(Metric::ALL[dice.below(3)]);
        options.threads = Some(1 + dice.below(2));
        options.memory_limit = Some(1 << dice.below(30));
        assert_solves(&with_any_goal(size, &mut dice), &options);
    }
}

#[test]
fn the_longest_sides_are_solved() {
    for size in [Size::new(200, 2), Size::new(3, 200), Size::new(40, 40)] {
        assert_solves(&with_any_goal(size, &mut Dice::new(2)), &within(100));
    }
}

#[test]
fn a_cancelled_search_still_gives_a_solution() {
    let mut options = Options::default();
    options.optimal = true;
    options.monitor.cancel();
    let answer = solve(&with_any_goal(Size::new(9, 9), &mut Dice::new(3)), &options);
    assert!(matches!(
        answer.outcome,
        Outcome::Stopped { limit: Limit::Cancelled, best: Some(_), .. }
    ));
}

#[test]
fn a_solution_that_is_too_long_for_the_memory_is_never_made() {
    // The first is told by its distance alone, and the second by its path.
    for (side, megabytes, is_cancelled) in [(200, 100, false), (40, 4, false), (40, 4, true)] {
        let board = with_any_goal(Size::new(side, side), &mut Dice::new(4));
        let mut options = within(100);
        options.memory_limit = Some(megabytes << 20);
        if is_cancelled {
            options.monitor.cancel();
        }
        let Outcome::Stopped { limit, best: None, .. } = solve(&board, &options).outcome else {
            panic!("{side}×{side} has no solution of {megabytes} MB");
        };
        assert!(limit == Limit::Memory || is_cancelled);
    }
    let mut options = within(0);
    options.memory_limit = Some(12 << 20);
    assert_solves(&with_any_goal(Size::new(40, 40), &mut Dice::new(4)), &options);
}
