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
    #[error("there {} of this kind and par", if *.exist == 1 { "is only one puzzle".into() } else { format!("are only {exist} puzzles") })]
    #[non_exhaustive]
    TooFew {
        /// How many there are.
        exist: usize,
    },
    /// The search for another distinct puzzle found only old ones, again and again.
    #[error("the search knows no other puzzle of this kind and par, after finding {found}")]
    #[non_exhaustive]
    NoMore {
        /// How many it has made.
        found: usize,
    },
    /// A limit came after some of the distinct puzzles that were asked for.
    #[error("{limit} before another such puzzle was found, after finding {found}")]
    #[non_exhaustive]
    Unfinished {
        /// How many it has made.
        found: usize,
        /// The limit.
        limit: Limit,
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
