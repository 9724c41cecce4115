//! What a puzzle's text may leave unsaid.

use crate::tiles::Goal;
use crate::{Kind, Size};

/// What the text itself does not say. Start from the default and set what you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The goal: a name or a position. It wins over any that the text or its format gives.
    pub goal: Option<String>,
    /// The form that the text is in. By default it is told from the text.
    pub format: Option<Format>,
    /// The board's size, which a list without rows may need.
    pub size: Option<Size>,
}

/// A way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A tile board in any form.
    Tiles,
    /// Princeton's: the side, then the tiles.
    Princeton,
    /// The 42 school's: as Princeton's, with the spiral goal.
    School42,
    /// Korf's: an index, which may be left out, then the tiles, with the gap-first goal.
    Korf,
    /// A grid of lettered blocks.
    Blocks,
    /// Klotski's common code, such as `1A9BF0C`.
    Code,
}

impl Format {
    /// All of them.
    pub const ALL: &[Self] =
        &[Self::Tiles, Self::Princeton, Self::School42, Self::Korf, Self::Blocks, Self::Code];

    /// Its name, in small letters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tiles",
            Self::Princeton => "princeton",
            Self::School42 => "school42",
            Self::Korf => "korf",
            Self::Blocks => "blocks",
            Self::Code => "code",
        }
    }

    /// The format with this name, in either case. `42` is `school42`.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = if name == "42" { "school42" } else { name };
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn kind(self) -> Kind {
        if matches!(self, Self::Blocks | Self::Code) { Kind::Blocks } else { Kind::Tiles }
    }

    /// The goal that boards in this format mean. It holds only when the format is named: a 42
    /// school file looks just like Princeton's with a comment, and so does Korf's fourth line.
    pub(super) fn goal(self) -> Goal {
        match self {
            Self::School42 => Goal::Spiral,
            Self::Korf => Goal::GapFirst,
            _ => Goal::Standard,
        }
    }
}
