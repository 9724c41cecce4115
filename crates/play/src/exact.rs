//! A board as we write it for ourselves, in a stored file or a job: read back with no guessing.

use serde::{Deserialize, Serialize};
use wiggleroom_core::Board;
use wiggleroom_core::text::{self, ReadError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ExactBoard {
    puzzle: String,
    goal: String,
}

impl ExactBoard {
    pub(crate) fn of(board: &Board) -> Self {
        Self { puzzle: text::position(board), goal: text::goal(board) }
    }

    pub(crate) fn read(&self) -> Result<Board, ReadError> {
        text::read_exact(&self.puzzle, &self.goal)
    }
}
