//! Pictures for the tiles: taking one in, and having it ready to draw.
//!
//! A picture is cut down to a JPEG of screen size and stored with the game. So a save stays
//! small, and does not depend on the file that the picture came from.

#[cfg_attr(target_family = "wasm", path = "picture/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "picture/desktop.rs")]
mod decoder;
mod jpeg;
mod river;

use std::sync::mpsc::{Receiver, channel};

pub(crate) use decoder::import;
use egui::{ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2};
use image::{ImageFormat, RgbImage};
use wiggleroom_core::Size;
use wiggleroom_play::Picture;

use self::jpeg::{Decoded, encode};

/// Formats that begin with letters are not counted, since a puzzle may begin with those too.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Avif, Jpeg, Png, Tiff, WebP};
    matches!(image::guess_format(bytes), Ok(Png | Jpeg | WebP | Avif | Tiff))
        || bytes.starts_with(b"GIF89a")
}

/// The picture that comes with the game.
pub(crate) fn built_in() -> Vec<u8> {
    encode(&river::paint(900))
}

pub(crate) fn built_in_thumbnail(ctx: &Context) -> TextureHandle {
    upload(ctx, &river::paint(160))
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
    picture: Option<Picture>,
    /// A browser takes some frames to decode the file.
    awaited: Option<Receiver<Decoded>>,
    texture: Option<TextureHandle>,
}

impl PictureTexture {
    /// Makes this the picture on show. A file that cannot be read is reported only once.
    pub(crate) fn show(&mut self, ctx: &Context, picture: Option<&Picture>) -> Result<(), String> {
        if self.picture.as_ref() != picture {
            (self.picture, self.texture) = (picture.cloned(), None);
            self.awaited = picture.map(|picture| {
                let ((sender, receiver), ctx) = (channel(), ctx.clone());
                decoder::load(picture.bytes(), move |image| {
                    // If nobody waits for it any more, another picture has been chosen.
                    sender.send(image).ok();
                    ctx.request_repaint();
                });
                receiver
            });
        }
        if let Some(image) = self.awaited.as_ref().and_then(|awaited| awaited.try_recv().ok()) {
            self.texture = Some(upload(ctx, &image?));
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
