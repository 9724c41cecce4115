//! What was read, or why nothing was.

use serde::{Deserialize, Serialize};
use wiggleroom_core::{Board, Cell};

use crate::corners::Corners;

/// The kinds of board that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Genre {
    /// Tiles with numbers, or with parts of a picture.
    Tiles,
    /// Blocks that slide every way.
    Klotski,
    /// Cars that keep to their lanes.
    RushHour,
}

/// A board as it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The puzzle, with its goal.
    pub board: Board,
    /// Its kind.
    pub genre: Genre,
    /// Where its cells lie in the image.
    pub corners: Corners,
    /// The cells that may have been misread, in reading order.
    pub doubtful: Vec<Cell>,
    /// What the image does not show, and was taken for granted.
    pub assumptions: Vec<Assumption>,
}

/// Something that was taken for granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assumption {
    /// No block stands out clearly, and the one that is taken as the one to free is a guess.
    BlockToFree,
    /// The board is not the usual one of its kind, so the side of its exit is a guess.
    Exit,
    /// The numbers run from 2, so the gap is taken to belong at the top left.
    GapFirst,
    /// The board has more or fewer rows or columns in another reading that is nearly as good.
    Size,
}

/// Why there is no reading.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Unread {
    /// Nothing looks like a board.
    #[error("no sliding puzzle was found in this image")]
    NoBoard,
    /// There are tiles at these corners, with no numbers that could be read. They may show a picture.
    #[error("this image shows tiles, but no numbers could be read on them")]
    NoNumbers(Corners),
    /// The image is not the finished picture with its tiles moved.
    #[error("this image does not show the tiles of that finished picture")]
    NoMatch,
}
