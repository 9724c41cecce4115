//! An image to be read, with what the player has told about it.

use serde::{Deserialize, Serialize};
use wiggleroom_core::Size;
use wiggleroom_vision::{Corners, Genre, Known, Model, read};

use super::pixels::Pixels;
use super::reader_reply::{Failure, Traced};

/// What the player has said of an image. The rest is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Told {
    /// Where the board is.
    pub corners: Option<Corners>,
    /// Its columns and rows.
    pub size: Option<(usize, usize)>,
    /// Its kind.
    pub genre: Option<Genre>,
}

/// What the reader is asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The screenshot or the photo.
    pub image: Pixels,
    /// The finished picture of a picture puzzle, or a screenshot of numbered tiles at their goal.
    pub finished: Option<Pixels>,
    /// All else that is known.
    pub told: Told,
}

impl Question {
    /// About an image of which nothing is known.
    pub fn about(image: Pixels) -> Self {
        Self { image, finished: None, told: Told::default() }
    }

    /// Reads it, which takes up to a second.
    pub fn read(&self, model: &Model) -> Result<Traced, Failure> {
        let Told { corners, size, genre } = self.told;
        let size = size.map(|(width, height)| Size::new(width, height));
        let image = self.image.for_reader().ok_or(Failure::Broken)?;
        let finished = self.finished.as_ref().and_then(Pixels::for_reader);
        let known = Known { corners, size, genre, finished: finished.as_ref() };
        read(model, &image, &known).map(Traced::from).map_err(Failure::Unread)
    }
}
