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
