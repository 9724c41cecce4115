//! Why a text is not a list of moves.

use crate::Direction;

/// The most steps that a written solution or a saved game may hold.
pub const MAX_STEPS: usize = 25_000_000;

/// Why a text is not a list of moves for a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The text is not in the notation.
    #[error("character {character} of the moves: {cause}")]
    #[non_exhaustive]
    Malformed {
        /// Where the fault is, counted from 1.
        character: usize,
        /// What is wrong there, in English.
        cause: String,
        /// The same, for a program.
        slip: Slip,
    },
    /// The text is well formed, but the rules forbid one of its moves.
    #[error("move {number} ({written}) is illegal: {cause}")]
    #[non_exhaustive]
    Illegal {
        /// Which move, counted from 1 as they are written.
        number: usize,
        /// That move, as far as its illegal step.
        written: String,
        /// What is in the way, in English.
        cause: String,
        /// The same, for a program.
        obstacle: Obstacle,
    },
    /// There are more than [`MAX_STEPS`] steps.
    #[error("there are more than {MAX_STEPS} steps")]
    TooLong,
}

/// How a text departs from the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Slip {
    /// A block's move begins with no block.
    #[error("a move is a block, a colon and its path, such as J:L or G:DL")]
    NoBlock,
    /// The board has no block with this label.
    #[error("there is no block {0:?}")]
    UnknownBlock(char),
    /// The text ends where a direction should be.
    #[error("a direction is missing: U, D, L or R")]
    NoDirection,
    /// This character stands where a direction should be.
    #[error("{0:?} is not a direction: use U, D, L or R")]
    NotADirection(char),
    /// A direction is repeated no times.
    #[error("a count is 1 or more")]
    ZeroCount,
    /// A move begins with a name that no tile has, or that several have.
    #[error("no single tile has this name; equal tiles are numbered in reading order, as in T.2:L")]
    UnknownTile,
    /// The block with this label is moved by `+` or `-`, but may go every way.
    #[error(
        "block {0} does not keep to one lane, so + and - do not tell its way: write {0}:L or {0}:D"
    )]
    NoAxis(char),
}

/// Why the rules forbid a written step. The direction is the one that is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// The block with this label cannot go this way.
    #[error("block {0} has no room to go {1}")]
    NoRoom(String, Direction),
    /// The gap is at the edge that a tile would have to come from.
    #[error("no tile can slide {0} into the gap")]
    NoTile(Direction),
    /// The gap is at the edge that it is sent over.
    #[error("the gap cannot go any further {0}")]
    GapAtEdge(Direction),
    /// The block with this label slides only along the other axis.
    #[error("block {0} keeps to its lane, and cannot go {1}")]
    OffAxis(String, Direction),
    /// The tile with this name cannot go this way.
    #[error("tile {0} has no room to go {1}")]
    TileNoRoom(String, Direction),
}
