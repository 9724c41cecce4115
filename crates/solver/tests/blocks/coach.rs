//! The coach answers as `solve` does, from any position of any puzzle.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Metric, Size};
use wiggleroom_solver::{Coach, Limit, Options, Outcome, reference, solve};

use crate::{CLASSIC, board, options, par, random};

#[test]
fn one_coach_follows_changes_of_puzzle_metric_and_position() {
    let mut coach = Coach::default();
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let mut board = match seed % 10 {
            0 => tiles::deal(Size::new(3, 2), &Goal::NAMED[dice.below(4)], dice).unwrap(),
            _ => random::any(dice),
        };
        for metric in [Metric::Move, Metric::Move, Metric::Step, Metric::Slide] {
            let expected = par(&reference::solve(&board, &options(metric)));
            assert_eq!(par(&coach.solve(&board, &options(metric))), expected, "{board}");
            random::wander(&mut board, 200, dice);
        }
    }
}

#[test]
fn a_second_position_needs_no_search() {
    for puzzle in [CLASSIC, "8 6 7/2 5 4/3 0 1"] {
        let (mut coach, mut board) = (Coach::default(), board(puzzle));
        assert!(coach.solve(&board, &Options::default()).nodes > 10_000);
        random::wander(&mut board, 200, &mut Dice::new(1));
        let answer = coach.solve(&board, &Options::default());
        assert_eq!((answer.nodes, par(&answer)), (0, par(&solve(&board, &Options::default()))));
    }
}

#[test]
fn a_position_that_cannot_be_reached_gets_a_sweep_of_its_own() {
    let mut coach = Coach::default();
    for (puzzle, expected) in [("AB..", None), ("BA..", Some(1)), ("A.B.", None)] {
        let board = board(&format!("{puzzle}\n\n...A"));
        assert_eq!(par(&coach.solve(&board, &Options::default())), expected);
    }
}

#[test]
fn a_sweep_that_is_too_large_is_left_to_solve_and_not_tried_again() {
    let (mut coach, board) = (Coach::default(), board("AABB/AACC/..DE/FGHI/FGJI"));
    let mut cramped = Options::default();
    cramped.memory_limit = Some(300_000);
    assert_eq!(par(&coach.solve(&board, &cramped)), Some(15));
    let options = Options::default();
    assert_eq!(coach.solve(&board, &options).nodes, solve(&board, &options).nodes);
}

#[test]
fn a_cancelled_sweep_is_made_again() {
    let (mut coach, board, cancelled) = (Coach::default(), board(CLASSIC), Options::default());
    cancelled.monitor.cancel();
    let outcome = coach.solve(&board, &cancelled).outcome;
    assert!(matches!(outcome, Outcome::Stopped { limit: Limit::Cancelled, .. }));
    assert_eq!(par(&coach.solve(&board, &Options::default())), Some(81));
    assert_eq!(coach.solve(&board, &Options::default()).nodes, 0);
}

#[test]
fn the_classics_81_moves_take_no_more_than_the_118_steps_that_they_must() {
    let (board, options) = (board(CLASSIC), Options::default());
    for answer in [Coach::default().solve(&board, &options), solve(&board, &options)] {
        assert_eq!(board.count(&answer.solution().unwrap().moves).steps, 118);
    }
}
