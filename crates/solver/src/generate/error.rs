//! The ways in which making a puzzle fails.

use wiggleroom_core::{Metric, Size};

use crate::Limit;

/// Why [`generate`](crate::generate()) made no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle of the family is so hard.
    #[error("that par does not exist: the hardest puzzle of this kind takes {}", metric.amount(*maximum))]
    NoSuchPar {
        /// The highest par that exists.
        maximum: u32,
        /// The metric that it is in.
        metric: Metric,
    },
    /// A limit came before such a puzzle was found.
    #[error("that par is out of reach: {0} before such a puzzle was found")]
    OutOfReach(Limit),
    /// Such puzzles exist, but no search would come upon one within the default time limit.
    #[error(
        "that par is out of reach: so few boards need {from} or more that a search would not find one in time"
    )]
    TooRare {
        /// The least par that is so rare.
        from: u32,
    },
    /// More distinct puzzles are asked for than there are.
    #[error("there are not so many: the puzzles of this kind and par number {exist}")]
    #[non_exhaustive]
    TooFew {
        /// How many there are.
        exist: usize,
    },
    /// The search for another distinct puzzle found only old ones, again and again.
    #[error("no more than {found} different puzzles of this kind and par were found")]
    #[non_exhaustive]
    NoMore {
        /// How many it has made.
        found: usize,
    },
    /// Tile boards of this size are not made to measure.
    #[error("tile puzzles are made from 2x2 up to 16 cells, such as 4x4, and this one is {0}")]
    Size(Size),
}

impl From<Limit> for GenerateError {
    fn from(limit: Limit) -> Self {
        Self::OutOfReach(limit)
    }
}
