//! What was read, or why nothing was.

use serde::{Deserialize, Serialize};
use wiggleroom_core::{Board, Cell, Size};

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

impl Genre {
    /// In the order of the network's outputs.
    pub(crate) const ALL: [Self; 3] = [Self::Tiles, Self::Klotski, Self::RushHour];

    /// The one size that nearly all its boards have. Tiles have several.
    pub fn usual_size(self) -> Option<Size> {
        match self {
            Self::Tiles => None,
            Self::Klotski => Some(Size::new(4, 5)),
            Self::RushHour => Some(Size::new(6, 6)),
        }
    }

    /// How much rarer than the usual size this one is, as a logarithm.
    pub(crate) fn rarity_of(self, size: Size) -> f32 {
        match (self, size.width, size.height) {
            _ if self.usual_size() == Some(size) => 0.0,
            (Self::Klotski, 5, 4) => 2.5,
            (Self::Tiles, width, height) if width == height && width > 2 => 0.0,
            (Self::Tiles, ..) => 4.0,
            (Self::RushHour, width, height) => 6.0 + 4.0 * width.abs_diff(height) as f32,
            (Self::Klotski, width, height) => 4.0 + (width.abs_diff(4) + height.abs_diff(5)) as f32,
        }
    }
}

/// A reading, and how badly it fits what was seen, as minus a logarithm of likelihood.
pub(crate) struct Guess {
    pub(crate) reading: Reading,
    pub(crate) misfit: f32,
}

/// A board as it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The puzzle, with its goal.
    pub board: Board,
    /// Its kind.
    pub genre: Genre,
    /// Whether its tiles show parts of a picture, and were numbered by where they belong.
    pub is_picture: bool,
    /// Where its cells lie in the image.
    pub corners: Corners,
    /// The cells that may have been misread, in reading order.
    pub doubtful: Vec<Cell>,
    /// What the image does not show, and was taken for granted.
    pub assumptions: Vec<Assumption>,
}

/// Something that was taken for granted. Stored drafts hold these names.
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
