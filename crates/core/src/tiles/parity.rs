//! Which goals a tile board can reach, told without a search.

use super::goal::{Goal, goal_numbers};
use super::numbering::numbers;
use crate::{Board, Size};

/// Whether a tile board can reach its goal, told without a search. Parity speaks only of a
/// [permutation](Board::is_permutation), so for any other board this is `true`.
pub fn is_solvable(board: &Board) -> bool {
    !board.is_permutation() || parity_agrees(board.size(), &numbers(board), &goal_numbers(board))
}

/// The named goals that a tile board can reach. One that is impossible for its own goal was
/// often meant for another of these.
pub fn possible_goals(board: &Board) -> Vec<Goal> {
    if !board.is_permutation() {
        return Vec::new();
    }
    let (size, numbers) = (board.size(), numbers(board));
    let is_possible = |goal: &Goal| parity_agrees(size, &numbers, &goal.numbers(size));
    Goal::NAMED.into_iter().filter(is_possible).collect()
}

/// Every step swaps the gap with a tile and moves the gap one cell. So the number of swaps that
/// sort the board and the gap's distance from home change between odd and even together. At
/// the goal both are 0; and wherever they agree, the goal can be reached (Story, 1879).
pub(super) fn parity_agrees(size: Size, numbers: &[usize], goal: &[usize]) -> bool {
    let mut home = vec![0; goal.len()];
    for (index, &number) in goal.iter().enumerate() {
        home[number] = index;
    }
    let gap = numbers.iter().position(|&number| number == 0).unwrap_or(0);
    let distance = size.cell_at(gap).distance(size.cell_at(home[0]));

    let mut homes: Vec<usize> = numbers.iter().map(|&number| home[number]).collect();
    let mut swaps = 0;
    for index in 0..homes.len() {
        while homes[index] != index {
            let other = homes[index];
            homes.swap(index, other);
            swaps += 1;
        }
    }
    swaps % 2 == distance % 2
}
