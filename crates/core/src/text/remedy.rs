//! What a user can do about a text that was refused.

use std::fmt;

use super::format::Format;

/// How to mend a text, or what to say beside it. A front end that has a way of its own to give a
/// goal, a size or a format words those itself; the words here assume none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Draw the goal after the board, or set [`ReadOptions::goal`](crate::text::ReadOptions::goal).
    GiveGoal,
    /// Write the tiles in rows, or set [`ReadOptions::size`](crate::text::ReadOptions::size).
    GiveSize,
    /// Set [`ReadOptions::format`](crate::text::ReadOptions::format), if the text is in this one.
    GiveFormat(Format),
    /// Take one of several puzzles, or read them [line by line](crate::text::Lines).
    TakeOne,
    /// Write the size as `3x2` rather than `3 2`, or the tiles in rows.
    SpellSize,
    /// Mark the ends of the rows.
    EndRows,
    /// Give blocks that share a letter one each.
    GiveOwnLetters,
    /// List the goal's blocks after the tray's, or in [`ReadOptions::goal`](crate::text::ReadOptions::goal).
    GiveGoalLines,
    /// Name one of these two formats.
    ChooseFormat(Format, Format),
    /// Play the moves on a solved board, with [`replay`](crate::notation::replay).
    PlayMoves,
    /// Save the file as text.
    SaveAsText,
    /// Save the file in UTF-8.
    SaveAsUtf8,
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GiveGoal => {
                "draw it after an empty line (only a 4x5 board with one 2x2 block needs none)"
            }
            Self::GiveSize => "write them in rows, or give the size",
            Self::GiveFormat(format) => {
                return write!(f, "if it is in the format \"{}\", say so", format.name());
            }
            Self::TakeOne => "take one",
            Self::SpellSize => "write it so, or write the tiles in rows",
            Self::EndRows => "end each row with / or a new line",
            Self::GiveOwnLetters => "give each its own letter",
            Self::GiveGoalLines => "add the goal's lines after an empty line",
            Self::ChooseFormat(one, other) => {
                let (one, other) = (one.name(), other.name());
                return write!(f, "add a line \"format: {one}\" or \"format: {other}\"");
            }
            Self::PlayMoves => "play them on a solved board",
            Self::SaveAsText => "save the puzzle as plain text or CSV",
            Self::SaveAsUtf8 => "save the file as UTF-8",
        })
    }
}
