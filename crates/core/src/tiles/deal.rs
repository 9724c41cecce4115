//! Fair deals: shuffle, and shuffle again until the result is solvable and not yet solved.
//! Throwing the others away keeps all that remain equally likely.

use std::collections::HashSet;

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

/// So many deals, no two of them the same: those of [`deal`], with any repeat left out.
///
/// # Errors
/// If the size or the goal makes no board, or the size has fewer deals than that.
pub fn distinct_deals(
    size: Size,
    goal: &Goal,
    count: usize,
    dice: &mut Dice,
) -> Result<impl Iterator<Item = Board>, TileError> {
    let sorted = numbering::numbers(&numbering::solved(size, goal)?);
    let solvable = (3..=size.area()).try_fold(1, usize::checked_mul);
    if let Some(deals) = solvable.map(|solvable| solvable - 1).filter(|&deals| deals < count) {
        return Err(TileError::TooFewDeals { size, deals });
    }
    let mut dealt = HashSet::new();
    let deals = std::iter::repeat_with(move || shuffled(size, &sorted, |all| dice.shuffle(all)));
    // Two bytes hold any number, and a million boards are soon asked for.
    let is_new = move |numbers: &Vec<usize>| {
        dealt.insert(numbers.iter().map(|&number| number as u16).collect::<Box<[u16]>>())
    };
    let board = move |numbers: Vec<usize>| numbering::board(size, &numbers, goal);
    Ok(deals.filter(is_new).take(count).flat_map(board))
}

fn deal_by(
    size: Size,
    goal: &Goal,
    shuffle: impl FnMut(&mut Vec<usize>),
) -> Result<Board, TileError> {
    let sorted = numbering::numbers(&numbering::solved(size, goal)?);
    numbering::board(size, &shuffled(size, &sorted, shuffle), goal)
}

fn shuffled(size: Size, sorted: &[usize], mut shuffle: impl FnMut(&mut Vec<usize>)) -> Vec<usize> {
    loop {
        let mut numbers = sorted.to_vec();
        shuffle(&mut numbers);
        if numbers != sorted && parity_agrees(size, &numbers, sorted) {
            return numbers;
        }
    }
}
