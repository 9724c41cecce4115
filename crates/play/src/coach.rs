//! What the coach knows and says: distances, hints and reviews.

mod guide;
mod review;

use std::fmt;

pub(crate) use guide::Guide;
pub use review::{Detour, Point, Review};
use serde::{Deserialize, Serialize};
use wiggleroom_core::{BlockId, Move};

/// How far a position is from the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToGo {
    /// The search has not answered yet.
    #[default]
    Thinking,
    /// Proved.
    Exactly(u32),
    /// An estimate: a way this long is known, and a shorter one may exist.
    AtMost(u32),
    /// The goal cannot be reached.
    Impossible,
    /// The puzzle is too large to tell.
    Unknown,
}

impl ToGo {
    /// The length of the best way known.
    pub fn length(self) -> Option<u32> {
        match self {
            Self::Exactly(length) | Self::AtMost(length) => Some(length),
            Self::Thinking | Self::Impossible | Self::Unknown => None,
        }
    }
}

impl fmt::Display for ToGo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thinking => f.write_str("…"),
            Self::Exactly(length) => write!(f, "{length}"),
            Self::AtMost(length) => write!(f, "at most {length}"),
            Self::Impossible => f.write_str("impossible"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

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
