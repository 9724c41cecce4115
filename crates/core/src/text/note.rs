//! What to tell a user whose text was read, though not all of it, or not beyond doubt.

use std::fmt;

use super::doubt::Doubt;
use super::format::Format;
use crate::{Cell, Size};

/// Something that a reading left out, merged or chose. Text in a documented form has none. The
/// pieces of text that are quoted here are short, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// A far less likely reading.
    Doubt(Doubt),
    /// The text is another puzzle in another form.
    AlsoFits {
        /// The form that it was read in.
        taken: Format,
        /// The other.
        other: Format,
    },
    /// The text was read in this form, though it differs from what is usual there.
    TakenFor(Format),
    /// A line that might have been part of the puzzle was left out.
    LeftOut {
        /// The line, counted from 1.
        line: usize,
        /// Its beginning.
        text: String,
    },
    /// A setting of this name was left out.
    UnusedKey(String),
    /// Touching cells with this mark were taken for one block, though the mark may name a shape.
    Merged(String),
    /// Touching cells with this mark were taken for separate pieces.
    Split(String),
    /// This mark could stand for more than one shape, and was taken as in the commonest codes.
    UsualCode(String),
    /// Two bare numbers were taken for the width and the height, in that order.
    WidthFirst(Size),
    /// Both `0` and `.` were taken for empty cells.
    TwoEmptyMarks,
    /// No cell was taken for empty.
    NoEmptyCell,
    /// There are this many gaps and no goal, so the goal has them last.
    GapsLast(usize),
    /// The block at this cell may not move, and was made a wall.
    FixedBlock(Cell),
    /// No car in the usual row has the usual name, so the one with this mark, at this cell, was
    /// taken for the car to free.
    CarToFree(String, Cell),
}

impl Note {
    /// The format that would give the other reading, where the note tells of one.
    pub fn other_format(&self) -> Option<Format> {
        match self {
            Self::AlsoFits { other, .. } => Some(*other),
            Self::Doubt(Doubt::CommonCode) => Some(Format::Code),
            Self::Doubt(Doubt::KorfsGoal) => Some(Format::Korf),
            _ => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Doubt(doubt) => doubt.fmt(f),
            Self::AlsoFits { taken, other } => {
                write!(f, "this is read as {taken}, but it also looks like {other}")
            }
            Self::TakenFor(format) => write!(f, "this is taken for {format}"),
            Self::LeftOut { line, text } => write!(f, "line {line} (\"{text}\") is left out"),
            Self::UnusedKey(key) => write!(f, "the setting \"{key}\" is left out"),
            Self::Merged(mark) => write!(
                f,
                "touching cells marked {mark} are taken for one block; if they are several, give \
                 each its own letter"
            ),
            Self::Split(mark) => {
                write!(f, "touching cells marked {mark} are taken for separate pieces")
            }
            Self::UsualCode(mark) => write!(
                f,
                "{mark} could stand for more than one shape, and is taken as in the commonest \
                 codes; if that is wrong, give each block its own letter"
            ),
            Self::WidthFirst(size @ Size { width, height }) => write!(
                f,
                "the sides are taken for {size}, the width first; if the rows come first, write \
                 {height}x{width}"
            ),
            Self::TwoEmptyMarks => f.write_str("both 0 and . are taken for empty cells"),
            Self::NoEmptyCell => f.write_str(
                "no mark is taken for an empty cell, so nothing can move; write it as . or 0",
            ),
            Self::GapsLast(gaps) => write!(
                f,
                "there are {gaps} gaps and no goal, so the goal is the numbers in order with the \
                 gaps last"
            ),
            Self::CarToFree(mark, cell) => {
                write!(f, "this is taken for Rush Hour, with {mark} at {cell} as the car to free")
            }
            Self::FixedBlock(cell) => {
                write!(f, "the block at {cell} may go no way, and is taken for a wall")
            }
        }
    }
}
