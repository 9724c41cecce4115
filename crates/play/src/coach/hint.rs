//! A hint.

use wiggleroom_core::{BlockId, Move};

/// A hint, in one of its two grades.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Which block to move.
    Block(BlockId),
    /// The whole move.
    Way(Move),
}

impl Hint {
    /// The block to take hold of.
    pub fn block(&self) -> BlockId {
        match self {
            Self::Block(block) => *block,
            Self::Way(way) => way.last().block,
        }
    }
}
