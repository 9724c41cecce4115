//! Why no puzzle was made, as plain data. A worker does not know the player's language.

use serde::{Deserialize, Serialize};
use wiggleroom_core::{Metric, Size};
use wiggleroom_solver::{GenerateError, Limit};

use crate::messages::Worded;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Unmade {
    /// The highest par, and whether that is in steps.
    NoSuchPar(u32, bool),
    Size(usize, usize),
    TooRare(u32),
    OutOfTime,
    OutOfMemory,
    Stopped,
}

impl From<GenerateError> for Unmade {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::NoSuchPar { maximum, metric } => {
                Self::NoSuchPar(maximum, metric == Metric::Step)
            }
            GenerateError::Size(size) => Self::Size(size.width, size.height),
            GenerateError::TooRare { from } => Self::TooRare(from),
            GenerateError::OutOfReach(Limit::Time) => Self::OutOfTime,
            GenerateError::OutOfReach(Limit::Memory) => Self::OutOfMemory,
            _ => Self::Stopped,
        }
    }
}

impl Worded for Unmade {
    fn worded(&self) -> String {
        let error = match *self {
            Self::NoSuchPar(maximum, is_in_steps) => {
                let metric = if is_in_steps { Metric::Step } else { Metric::Move };
                GenerateError::NoSuchPar { maximum, metric }
            }
            Self::Size(width, height) => GenerateError::Size(Size::new(width, height)),
            Self::TooRare(from) => GenerateError::TooRare { from },
            Self::OutOfTime => Limit::Time.into(),
            Self::OutOfMemory => Limit::Memory.into(),
            Self::Stopped => Limit::Cancelled.into(),
        };
        error.worded()
    }
}
