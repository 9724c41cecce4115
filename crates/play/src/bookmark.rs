//! The solution that the player has been following in a game, and the place in it.

use serde::{Deserialize, Serialize};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Move};

use crate::id::Fingerprint;

/// It holds the moves themselves: a search that ends without a proof may find others next time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// The position that the solution begins at.
    pub(crate) from: Fingerprint,
    pub(crate) moves: String,
    pub(crate) shortest: bool,
    /// How many of its numbered moves have been shown.
    pub(crate) place: usize,
    /// Whether the game was left with the solution on show.
    pub(crate) open: bool,
}

impl Bookmark {
    /// The solution, if it is one for this position.
    pub(crate) fn moves_from(&self, board: &Board) -> Option<Vec<Move>> {
        let moves = Some(&self.moves).filter(|_| self.from == Fingerprint::of_board(board))?;
        let (moves, end) = notation::replay(board, moves, Letters::Tile).ok()?;
        (end.is_solved() && !board.is_solved()).then_some(moves)
    }
}
