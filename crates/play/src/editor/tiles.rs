//! The editor's tools for tile boards.

use wiggleroom_core::tiles::{self, Goal, TileError};
use wiggleroom_core::{Board, Cell, Dice, Size};

use crate::id::fresh_seed;

/// The board with the first and the last of the cells swapped.
pub(super) fn swapped(board: &Board, cells: &[Cell]) -> Result<Board, TileError> {
    let mut numbers = tiles::numbers(board);
    let index = |cell: Option<&Cell>| board.size().index_of(*cell?);
    if let Some((first, last)) = index(cells.first()).zip(index(cells.last())) {
        numbers.swap(first, last);
    }
    tiles::board(board.size(), &numbers, &Goal::of(board))
}

/// Tiles in order. A goal with no name fits only its own size.
pub(super) fn resized(board: &Board, size: Size) -> Result<Board, TileError> {
    let goal = Some(Goal::of(board)).filter(|goal| goal.name().is_some() || size == board.size());
    tiles::solved(size, &goal.unwrap_or_default())
}

pub(super) fn shuffled(board: &Board) -> Result<Board, TileError> {
    tiles::deal(board.size(), &Goal::of(board), &mut Dice::new(fresh_seed()))
}

pub(super) fn with_goal(board: &Board, goal: &Goal) -> Result<Board, TileError> {
    tiles::board(board.size(), &tiles::numbers(board), goal)
}
