//! Tile boards that are too large to prove.

use std::time::Duration;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Dice, Size};
use wiggleroom_solver::{Options, solve};

#[test]
fn every_rectangle_and_goal_is_solved_with_no_time_at_all() {
    let mut dice = Dice::new(1);
    let mut options = Options::default();
    options.time_limit = Some(Duration::ZERO);
    for _ in 0..2000 {
        let size = Size::new(2 + dice.below(8), 2 + dice.below(8));
        if size.area() <= 9 {
            continue;
        }
        let mut goal: Vec<usize> = (0..size.area()).collect();
        dice.shuffle(&mut goal);
        let board = tiles::deal(size, &Goal::Position(goal), &mut dice).unwrap();
        assert!(solve(&board, &options).solution().is_some(), "{board}");
    }
}
