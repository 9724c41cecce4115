//! Decoding pictures on a desktop.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};
use wiggleroom_play::messages::Worded;
use wiggleroom_play::say;

use super::jpeg::{Decoded, encode};

const MOST_MEGAPIXELS: u64 = 100;
const LONGEST_SIDE: u32 = 1400;

enum PictureError {
    TooLarge(u32, u32),
    OtherFormat,
    Damaged,
}

impl From<ImageError> for PictureError {
    fn from(_: ImageError) -> Self {
        Self::Damaged
    }
}

impl Worded for PictureError {
    fn worded(&self) -> String {
        match *self {
            Self::TooLarge(width, height) => {
                say!("picture-too-large", most = MOST_MEGAPIXELS, width = width, height = height)
            }
            Self::OtherFormat => say!("picture-other-format"),
            Self::Damaged => say!("picture-damaged"),
        }
    }
}

/// An image file as it is stored in a game.
pub(crate) fn import(bytes: &[u8]) -> Result<Vec<u8>, String> {
    decode(bytes).map(|image| encode(&image)).map_err(|error| error.worded())
}

pub(super) fn load(bytes: &[u8], done: impl FnOnce(Decoded)) {
    done(decode(bytes).map_err(|error| error.worded()));
}

/// The picture the right way up, no larger than a screen, and on white where it is transparent.
fn decode(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format.ok_or(PictureError::OtherFormat)?)
            .into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooLarge(width, height));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    Ok(RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, opacity] = image[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|part| (255 - (255 - part) * opacity / 255) as u8))
    }))
}
