//! Why a text gives no puzzle, in the command line's words: with the option that would mend it.

use std::fmt;

use wiggleroom_core::notation::NotationError;
use wiggleroom_core::text::{Fault, ReadError, Remedy};
use wiggleroom_core::tiles::TileError;

#[derive(Debug)]
pub(crate) enum Refusal {
    Text(ReadError),
    /// The rest are those of `--from-moves`.
    NoSize,
    Tiles(TileError),
    Moves(NotationError),
}

impl Refusal {
    pub(crate) fn line(&self) -> Option<usize> {
        if let Self::Text(error) = self { error.line() } else { None }
    }
}

/// The cause, without the line.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) if error.is_in_goal() => {
                write!(f, "in the goal, {}", with_options(error.fault()))
            }
            Self::Text(error) => f.write_str(&with_options(error.fault())),
            Self::NoSize => f.write_str("--from-moves needs a size, such as --size 4x4"),
            Self::Tiles(error) => error.fmt(f),
            Self::Moves(error) => error.fmt(f),
        }
    }
}

fn with_options(fault: &Fault) -> String {
    match (fault, fault.remedy()) {
        (Fault::OtherSize { found, given }, _) => {
            format!("the board is {found}, but --size says {given}")
        }
        (Fault::TilesOrCode(as_tiles), _) => format!(
            "as tiles, {}; for a Klotski common code give --format code",
            with_options(as_tiles)
        ),
        (_, Some(Remedy::GiveGoal)) => format!(
            "{fault}: draw it after an empty line, or give --goal (only a 4x5 board with one 2x2 \
             block needs none)"
        ),
        (_, Some(Remedy::GiveSize)) => format!("{fault}: write them in rows, or give --size"),
        (_, Some(Remedy::TakeOne)) => {
            format!("{fault}: take one, or give --batch to solve them all")
        }
        (_, Some(remedy)) => format!("{fault}: {remedy}"),
        (_, None) => fault.to_string(),
    }
}
