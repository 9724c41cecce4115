//! Whether a file holds a text or an image.

use std::fmt;

use wiggleroom_core::text::{self, ReadError};
use wiggleroom_play::messages::Worded;
use wiggleroom_play::screenshot::{ImageError, Pixels, is_image};

#[derive(Clone, Debug)]
pub(super) enum Contents {
    Text(String),
    Image(Pixels),
}

/// Why some bytes are not what they begin as.
pub(super) enum Undecodable {
    Text(ReadError),
    Image(ImageError),
}

impl Contents {
    /// What the bytes are, as the first of them tell.
    pub(super) fn of(bytes: &[u8]) -> Result<Self, Undecodable> {
        if is_image(bytes) {
            Pixels::decode(bytes).map(Self::Image).map_err(Undecodable::Image)
        } else {
            text::decode(bytes).map(Self::Text).map_err(Undecodable::Text)
        }
    }
}

impl fmt::Display for Undecodable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::Image(error) => f.write_str(&error.worded()),
        }
    }
}
