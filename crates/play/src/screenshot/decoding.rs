//! Decoding an image file. A page leaves that to the browser.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::pixels::Pixels;
use crate::messages::Worded;
use crate::say;

const MOST_MEGAPIXELS: u64 = 100;

/// Why an image file gives no pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageError {
    /// It has this width and height.
    TooLarge(u32, u32),
    /// It is no PNG, JPEG or WebP.
    OtherFormat,
    /// It is damaged, or cut short.
    Damaged,
}

impl From<image::ImageError> for ImageError {
    fn from(_: image::ImageError) -> Self {
        Self::Damaged
    }
}

impl Worded for ImageError {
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

/// Whether a file begins as images do. Formats that begin with a few letters are not counted,
/// since a puzzle may begin with those too.
pub fn is_image(bytes: &[u8]) -> bool {
    use ImageFormat::{Avif, Jpeg, Png, Tiff, WebP};
    let is_heic = matches!(bytes, [0, 0, 0, _, rest @ ..] if rest.starts_with(b"ftyphei"));
    matches!(image::guess_format(bytes), Ok(Png | Jpeg | WebP | Avif | Tiff))
        || bytes.starts_with(b"GIF89a")
        || is_heic
}

impl Pixels {
    /// The image in a file, the right way up, and on white where it is transparent.
    pub fn decode(bytes: &[u8]) -> Result<Self, ImageError> {
        let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
        let format = format.ok_or(ImageError::OtherFormat)?;
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(ImageError::TooLarge(width, height));
        } else if format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(ImageError::Damaged);
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width(), image.height());
        let rgb = match image.has_alpha() {
            true => on_white(&image.into_rgba8()),
            false => image.into_rgb8().into_raw(),
        };
        Self::from_rgb(width, height, rgb).ok_or(ImageError::Damaged)
    }
}

fn on_white(rgba: &[u8]) -> Vec<u8> {
    let mut rgb = Vec::with_capacity(rgba.len() / 4 * 3);
    for pixel in rgba.chunks_exact(4) {
        for &part in &pixel[..3] {
            rgb.push(255 - (u32::from(255 - part) * u32::from(pixel[3]) / 255) as u8);
        }
    }
    rgb
}

/// Whether a JPEG's scans lack their end marker. The decoder would paint the rest grey, and that
/// would be read as a part of the board. The segments before them are skipped, since one may hold
/// a thumbnail with an end of its own.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xff, marker @ 0xc0..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|marker| marker == END_OF_IMAGE)
}
