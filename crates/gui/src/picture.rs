//! Pictures for the tiles: taking one in, and having it ready to draw.
//!
//! A picture is cut down to a JPEG of screen size and stored inside the game. So a save stays
//! small, and does not depend on the file that the picture came from.

mod river;

use std::io::Cursor;

use egui::{ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2};
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};
use wiggleroom_core::Size;

const MOST_MEGAPIXELS: u64 = 100;
const LONGEST_SIDE: u32 = 1400;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("a picture may have up to {MOST_MEGAPIXELS} megapixels, and this one is {0}×{1}")]
    TooLarge(u32, u32),
    #[error("it is a picture, but not a PNG, JPEG or WebP")]
    OtherFormat,
    #[error("the picture is damaged ({0})")]
    Damaged(#[from] ImageError),
}

/// Formats that begin with letters are not counted, since a puzzle may begin with those too.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Avif, Jpeg, Png, Tiff, WebP};
    matches!(image::guess_format(bytes), Ok(Png | Jpeg | WebP | Avif | Tiff))
        || bytes.starts_with(b"GIF89a")
}

/// An image file as it is stored in a game.
pub(crate) fn import(bytes: &[u8]) -> Result<Vec<u8>, PictureError> {
    Ok(encode(&decode(bytes)?))
}

/// The picture that comes with the game.
pub(crate) fn built_in() -> Vec<u8> {
    encode(&river::paint(900))
}

pub(crate) fn built_in_thumbnail(ctx: &Context) -> TextureHandle {
    upload(ctx, &river::paint(160))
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

fn encode(image: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 88)
        .encode_image(image)
        .expect("a picture of screen size fits a JPEG");
    bytes
}

fn upload(ctx: &Context, image: &RgbImage) -> TextureHandle {
    let image = ColorImage::from_rgb([image.width() as usize, image.height() as usize], image);
    ctx.load_texture(
        "picture",
        image,
        TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)),
    )
}

/// The game's picture, on the graphics card.
#[derive(Default)]
pub(crate) struct PictureTexture {
    file: Option<Vec<u8>>,
    texture: Option<TextureHandle>,
}

impl PictureTexture {
    /// Makes this the picture on show. A file that cannot be read is reported only once.
    pub(crate) fn show(&mut self, ctx: &Context, file: Option<&[u8]>) -> Result<(), PictureError> {
        if self.file.as_deref() != file {
            (self.file, self.texture) = (file.map(<[u8]>::to_vec), None);
            self.texture = file.map(decode).transpose()?.map(|image| upload(ctx, &image));
        }
        Ok(())
    }

    /// The texture, and the largest part from its middle that has the board's shape.
    pub(crate) fn cropped_to(&self, size: Size) -> Option<(TextureId, Rect)> {
        let texture = self.texture.as_ref()?;
        let part = Vec2::new(size.width as f32, size.height as f32) / texture.resolution_vec2();
        Some((texture.id(), Rect::from_center_size(pos2(0.5, 0.5), part / part.max_elem())))
    }
}
