//! Why written moves are no solution.

use std::fmt;

use super::error::NotationError;
use super::letters::Letters;

/// Why moves that are well written do not solve a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// The first illegal move. Without one, they stop short of the goal.
    pub illegal: Option<NotationError>,
    /// The other meaning of their letters, if they are a solution in that. Half the world writes
    /// the gap's direction, and half the tile's.
    pub would_solve: Option<Letters>,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.illegal {
            Some(error) => error.fmt(f)?,
            None => f.write_str("the moves are legal, but they do not end at the goal")?,
        }
        f.write_str(match self.would_solve {
            Some(Letters::Gap) => "; as the gap's directions they solve it",
            Some(Letters::Tile) => "; as the tiles' directions they solve it",
            None => "",
        })
    }
}
