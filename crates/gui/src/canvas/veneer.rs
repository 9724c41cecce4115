//! The grain of wood as a texture, made when it is first drawn.

use egui::{
    Color32, ColorImage, Context, Id, TextureFilter, TextureHandle, TextureId, TextureOptions,
};
use wiggleroom_art::Grain;

pub(super) fn texture(ctx: &Context) -> TextureId {
    let id = Id::unique("veneer");
    if let Some(texture) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
        return texture.id();
    }
    let [red, green, blue] = Grain::STAIN;
    let stain = |&opacity: &u8| Color32::from_rgba_unmultiplied(red, green, blue, opacity);
    let image = ColorImage::new(Grain::PIXELS, Grain::sheet().iter().map(stain).collect());
    // Without smaller copies, the grain of a small block would shimmer as it slides.
    let options = TextureOptions::LINEAR_REPEAT.with_mipmap_mode(Some(TextureFilter::Linear));
    let texture = ctx.load_texture("veneer", image, options);
    let made = texture.id();
    ctx.data_mut(|data| data.insert_temp(id, texture));
    made
}
