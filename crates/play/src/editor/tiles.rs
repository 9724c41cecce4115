//! The editor's tools for tile boards.

use std::collections::HashMap;

use wiggleroom_core::tiles::{self, FIXED, GAP, Goal, TileError};
use wiggleroom_core::{Board, Cell, Dice, Direction, Size};

use super::edit::EditError;
use super::labels::{Labels, is_tile};
use super::tool::Tool;
use crate::id::fresh_seed;
use crate::start::MAX_TILE_SIDE;

/// Only the first and the last of a stroke's cells count.
pub(super) fn stroked(board: &Board, tool: Tool, cells: &[Cell]) -> Result<Board, EditError> {
    let index = |cell: Option<&Cell>| board.size().index_of(*cell?);
    let Some((first, last)) = index(cells.first()).zip(index(cells.last())) else {
        return Ok(board.clone());
    };
    let mut labels = Labels::of(board);
    let [one, other] = [first, last].map(|cell| labels.start[cell].clone());
    let number = labels.unused_number();
    match tool {
        Tool::Number => {}
        Tool::Gap if one == GAP => labels.relabel(first, number.to_string(), number - 1),
        Tool::Gap => labels.relabel(first, GAP.into(), first),
        Tool::Fix if one == FIXED => labels.relabel(first, number.to_string(), first),
        Tool::Fix => labels.fix(first),
        Tool::Equal if first == last => {}
        Tool::Equal if !is_tile(&one) || !is_tile(&other) => return Err(EditError::NeedsTwoTiles),
        Tool::Equal if one == other => labels.relabel(last, number.to_string(), number - 1),
        Tool::Equal => labels.relabel(last, one, last),
        // A cell is fixed in both or in neither.
        _ if one == FIXED || other == FIXED => {
            labels.start.swap(first, last);
            labels.goal.swap(first, last);
        }
        Tool::TileGoal => labels.goal.swap(first, last),
        _ => labels.start.swap(first, last),
    }
    Ok(labels.board()?)
}

/// Of equal tiles the next in reading order is taken, so that those already typed stay.
pub(super) fn numbered(board: &Board, cell: Cell, number: usize) -> Result<Board, EditError> {
    let label = number.to_string();
    let (size, labels) = (board.size(), tiles::labels(board));
    let here = size.index_of(cell).unwrap_or_default();
    let there = (here..size.area()).chain(0..here).find(|&index| labels[index] == label);
    let there = there.ok_or(EditError::NoSuchNumber(number))?;
    stroked(board, Tool::Swap, &[cell, size.cell_at(there)])
}

/// Each number once, in order.
pub(super) fn cleared(board: &Board) -> Result<Board, TileError> {
    let Size { width, height } = board.size();
    let goal = if board.is_permutation() { Goal::of(board) } else { Goal::Standard };
    tiles::solved(Size::new(width.min(MAX_TILE_SIDE), height.min(MAX_TILE_SIDE)), &goal)
}

/// Tiles at their goal. A plain board's goal with no name fits only its own size.
pub(super) fn resized(board: &Board, size: Size) -> Result<Board, TileError> {
    if !board.is_permutation() {
        return pattern_resized(board, size);
    }
    let goal = Some(Goal::of(board)).filter(|goal| goal.name().is_some() || size == board.size());
    tiles::solved(size, &goal.unwrap_or_default())
}

/// The gaps, fixed cells, letters and equal tiles that still fit stay where the goal has them.
/// New cells get tiles, and the numbers are given out again in order.
fn pattern_resized(board: &Board, size: Size) -> Result<Board, TileError> {
    if size.width.max(size.height) > Board::MAX_SIDE {
        return Err(TileError::PatternSize(size));
    }
    let old = tiles::goal_labels(board);
    let (mut numbers, mut next) = (HashMap::new(), 1usize..);
    let label = |cell| match board.size().index_of(cell).map(|index| old[index]) {
        Some(label) if label == GAP || label.parse::<usize>().is_err() => label.to_owned(),
        Some(label) => numbers.entry(label).or_insert_with(|| next.next()).unwrap_or(1).to_string(),
        None => next.next().unwrap_or(1).to_string(),
    };
    let mut goal: Vec<String> = size.cells().map(label).collect();
    let has_gap = goal.iter().any(|label| label == GAP);
    if let Some(last) = goal.iter_mut().rfind(|label| is_tile(label)).filter(|_| !has_gap) {
        *last = GAP.into();
    }
    Labels { size, start: goal.clone(), goal }.board()
}

/// A board that can be solved. Where no parity tells that, the gaps take a long walk from the goal.
pub(super) fn shuffled(board: &Board) -> Result<Board, TileError> {
    let (size, mut dice) = (board.size(), Dice::new(fresh_seed()));
    if board.is_permutation() {
        return tiles::deal(size, &Goal::of(board), &mut dice);
    }
    let mut labels = Labels::of(board).at_goal();
    let mut gaps: Vec<usize> = (0..size.area()).filter(|&at| labels.start[at] == GAP).collect();
    for _ in 0..100 * size.area() {
        let (which, way) = (dice.below(gaps.len()), Direction::ALL[dice.below(4)]);
        let beside = size.index_of(size.cell_at(gaps[which]).neighbour(way));
        if let Some(tile) = beside.filter(|&at| is_tile(&labels.start[at])) {
            labels.start.swap(std::mem::replace(&mut gaps[which], tile), tile);
        }
    }
    labels.board()
}

pub(super) fn with_goal(board: &Board, goal: &Goal) -> Result<Board, EditError> {
    if !board.is_permutation() {
        return Err(EditError::NeedsPlainTiles);
    }
    Ok(tiles::board(board.size(), &tiles::numbers(board), goal)?)
}
