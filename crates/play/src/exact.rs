//! A board as we write it for ourselves, in a stored file or a job: read back with no guessing.

use serde::{Deserialize, Serialize};
use wiggleroom_core::text::{self, ReadError};
use wiggleroom_core::{Board, tiles};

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

/// Whether two boards are one position of one puzzle. Equal tiles may have changed places.
pub(crate) fn looks_the_same(one: &Board, other: &Board) -> bool {
    let may_have_equal_tiles = |board: &Board| board.has_tiles() && !board.is_permutation();
    one == other
        || [one, other].into_iter().all(may_have_equal_tiles)
            && one.size() == other.size()
            && tiles::labels(one) == tiles::labels(other)
            && tiles::goal_labels(one) == tiles::goal_labels(other)
}
