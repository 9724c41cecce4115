//! What the lenient reader makes of a text.

use crate::Board;
use crate::text::doubt::Doubt;

/// The likeliest board, and what else the text may have meant.
pub(crate) struct Guess {
    pub(crate) board: Board,
    pub(crate) doubt: Option<Doubt>,
}

impl From<Board> for Guess {
    fn from(board: Board) -> Self {
        Self { board, doubt: None }
    }
}
