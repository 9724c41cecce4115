//! Images on the screen: the picture on the tiles, a screenshot, and one from the clipboard.
//!
//! A picture is cut down to a JPEG of screen size and stored with the game. So a save stays
//! small, and does not depend on the file that the picture came from.

#[cfg_attr(target_family = "wasm", path = "picture/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "picture/desktop.rs")]
mod decoder;
mod river;

use std::sync::mpsc::{Receiver, channel};

#[cfg(target_family = "wasm")]
pub(crate) use decoder::Bitmap;
use egui::{ColorImage, Context, Id, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2};
use wiggleroom_core::Size;
use wiggleroom_play::Picture;
use wiggleroom_play::screenshot::Pixels;

fn river(side: u32) -> Pixels {
    Pixels::from_rgb(side, side, river::paint(side).into_raw()).expect("the picture is square")
}

/// The picture that comes with the game.
pub(crate) fn built_in() -> Vec<u8> {
    river(900).to_picture()
}

pub(crate) fn built_in_thumbnail(ctx: &Context) -> TextureHandle {
    upload(ctx, &river(160))
}

/// An image from the clipboard, on white where it is transparent.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn pasted(image: &ColorImage) -> Option<Pixels> {
    let on_white = |pixel: &egui::Color32| {
        [pixel.r(), pixel.g(), pixel.b()].map(|part| part.saturating_add(u8::MAX - pixel.a()))
    };
    let [width, height] = image.resolution().map(|side| side as u32);
    Pixels::from_rgb(width, height, image.pixels().iter().flat_map(on_white).collect())
}

fn upload(ctx: &Context, image: &Pixels) -> TextureHandle {
    ctx.load_texture(
        "picture",
        ColorImage::from_rgb(image.size(), image.rgb()),
        TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)),
    )
}

/// A screenshot's texture. The last two are kept, since a sheet may show one over the other.
pub(crate) fn texture_of(ctx: &Context, image: &Pixels) -> TextureId {
    let id = Id::unique("screenshots");
    let mut kept: Vec<(Pixels, TextureHandle)> =
        ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    let known = kept.iter().position(|(pixels, _)| pixels == image);
    let texture = known.map_or_else(|| upload(ctx, image), |index| kept.remove(index).1);
    kept.truncate(1);
    kept.insert(0, (image.clone(), texture.clone()));
    ctx.data_mut(|data| data.insert_temp(id, kept));
    texture.id()
}

/// The game's picture, on the graphics card.
#[derive(Default)]
pub(crate) struct PictureTexture {
    picture: Option<Picture>,
    /// A browser takes some frames to decode the file.
    awaited: Option<Receiver<Result<Pixels, String>>>,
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
