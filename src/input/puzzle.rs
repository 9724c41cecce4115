//! A puzzle as a command gets it: from a text, or from an image.

use std::ops::Deref;

use wiggleroom_core::Board;
use wiggleroom_core::save::Save;
use wiggleroom_core::text::Reading;
use wiggleroom_play::screenshot::{Question, Traced};

/// It stands in for its [`Reading`].
#[derive(Debug)]
pub(crate) struct Puzzle {
    pub(super) reading: Reading,
    /// The image that it was read from, and how.
    pub(crate) seen: Option<Box<(Question, Traced)>>,
    /// The doubts about that image, or about an image of the goal.
    pub(super) doubts: Vec<String>,
}

impl Puzzle {
    pub(crate) fn into_reading(self) -> Reading {
        self.reading
    }

    pub(crate) fn into_save(self) -> Save {
        self.reading.into_save()
    }

    /// The board, if it was read from an image and so is news to whoever gave that.
    pub(crate) fn board_as_seen(&self) -> Option<&Board> {
        self.seen.as_ref().map(|_| &self.reading.board)
    }

    /// Its title, if it has one. A traditional layout has both its names.
    pub(crate) fn full_title(&self) -> Option<String> {
        let both = self.level.and_then(|it| Some(format!("{} ({})", it.name, it.chinese_name?)));
        both.or_else(|| self.title().map(String::from))
    }

    pub(crate) fn doubts(&self) -> &[String] {
        &self.doubts
    }
}

impl From<Reading> for Puzzle {
    fn from(reading: Reading) -> Self {
        Self { reading, seen: None, doubts: Vec::new() }
    }
}

impl Deref for Puzzle {
    type Target = Reading;

    fn deref(&self) -> &Reading {
        &self.reading
    }
}
