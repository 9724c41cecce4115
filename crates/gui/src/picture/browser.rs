//! Decoding pictures in a page, which leaves that to the browser: see `files.js`.

use image::RgbImage;
use wasm_bindgen::prelude::*;

use super::jpeg::Decoded;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    type Pixels;

    #[wasm_bindgen(catch, js_name = pixelsOf)]
    async fn pixels_of(file: Vec<u8>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Pixels) -> u32;
    #[wasm_bindgen(method, getter)]
    fn rgb(this: &Pixels) -> Vec<u8>;
}

/// An image file as it is stored in a game. The page has cut it down already.
pub(crate) fn import(bytes: &[u8]) -> Result<Vec<u8>, String> {
    Ok(bytes.to_vec())
}

pub(super) fn load(bytes: &[u8], done: impl FnOnce(Decoded) + 'static) {
    let file = bytes.to_vec();
    wasm_bindgen_futures::spawn_local(async move {
        let pixels = pixels_of(file).await.ok().map(JsCast::unchecked_into::<Pixels>);
        let image = pixels.and_then(|it| RgbImage::from_raw(it.width(), it.height(), it.rgb()));
        done(image.ok_or_else(|| wiggleroom_play::say!("picture-unreadable")));
    });
}
