//! What to tell a user whose text was read, but could have meant something else.

use std::fmt;

/// A far less likely reading of a text than the one that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Doubt {
    /// A number stands before the tiles, as in Korf's lists, whose goal has the gap first. The
    /// standard goal was taken.
    KorfsGoal,
    /// The digits were taken for tiles, and are a Klotski common code as well.
    CommonCode,
}

impl Doubt {
    /// The words of [`Reading::note`](crate::text::Reading::note), which programs rely on.
    pub(super) fn note(self) -> &'static str {
        match self {
            Self::KorfsGoal => {
                "the first number is taken for an index or the side, and the goal is the standard \
                 one; for Korf's lists give --goal gap-first"
            }
            Self::CommonCode => {
                "the digits are taken for tiles; if they are a Klotski common code, give --format \
                 code"
            }
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::KorfsGoal => {
                "the first number is taken for an index or the side, and the goal is the standard \
                 one; Korf's lists have the goal gap-first"
            }
            Self::CommonCode => {
                "the digits are taken for tiles, though they are a Klotski common code as well"
            }
        })
    }
}
