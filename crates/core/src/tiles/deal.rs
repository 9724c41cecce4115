//! Fair deals: shuffle, and shuffle again until the result is solvable and not yet solved.
//! Throwing the others away keeps all that remain equally likely.

use super::error::TileError;
use super::goal::Goal;
use super::numbering;
use super::parity::parity_agrees;
use crate::{Board, Dice, Size};

/// A random board, uniform over those that are solvable and not solved.
pub fn deal(size: Size, goal: &Goal, dice: &mut Dice) -> Result<Board, TileError> {
    deal_by(size, goal, |numbers| dice.shuffle(numbers))
}

/// As [`deal`], among the boards that have the gap where the goal has it.
pub fn deal_with_gap_home(size: Size, goal: &Goal, dice: &mut Dice) -> Result<Board, TileError> {
    deal_by(size, goal, |numbers| {
        let gap = numbers.iter().position(|&number| number == 0).unwrap_or(0);
        numbers.remove(gap);
        dice.shuffle(numbers);
        numbers.insert(gap, 0);
    })
}

fn deal_by(
    size: Size,
    goal: &Goal,
    mut shuffle: impl FnMut(&mut Vec<usize>),
) -> Result<Board, TileError> {
    let sorted = numbering::numbers(&numbering::solved(size, goal)?);
    loop {
        let mut numbers = sorted.clone();
        shuffle(&mut numbers);
        if numbers != sorted && parity_agrees(size, &numbers, &sorted) {
            return numbering::board(size, &numbers, goal);
        }
    }
}
