//! The one door to the reader.

use wiggleroom_core::Size;

use crate::corners::Corners;
use crate::image::Image;
use crate::model::Model;
use crate::reading::{Genre, Reading, Unread};

/// What the player has told about an image. The rest is found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Known<'a> {
    /// Where the board is.
    pub corners: Option<Corners>,
    /// Its columns and rows.
    pub size: Option<Size>,
    /// Its kind.
    pub genre: Option<Genre>,
    /// The finished picture of a picture puzzle.
    pub finished: Option<&'a Image>,
}

/// Finds the board in an image, and reads it.
pub fn read(_model: &Model, _image: &Image, _known: &Known) -> Result<Reading, Unread> {
    Err(Unread::NoBoard)
}
