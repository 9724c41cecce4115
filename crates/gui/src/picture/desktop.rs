//! Decoding pictures on a desktop.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

use super::{Decoded, encode};

const MOST_MEGAPIXELS: u64 = 100;
const LONGEST_SIDE: u32 = 1400;

#[derive(Debug, thiserror::Error)]
enum PictureError {
    #[error("a picture may have up to {MOST_MEGAPIXELS} megapixels, and this one is {0}×{1}")]
    TooLarge(u32, u32),
    #[error("it is a picture, but not a PNG, JPEG or WebP")]
    OtherFormat,
    #[error("the picture is damaged ({0})")]
    Damaged(#[from] ImageError),
}

/// An image file as it is stored in a game.
pub(crate) fn import(bytes: &[u8]) -> Result<Vec<u8>, String> {
    decode(bytes).map(|image| encode(&image)).map_err(|error| error.to_string())
}

pub(super) fn load(bytes: &[u8], done: impl FnOnce(Decoded)) {
    done(decode(bytes).map_err(|error| error.to_string()));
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
