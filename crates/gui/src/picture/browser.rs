//! Decoding pictures in a page, which leaves that to the browser: see `files.js`.

use wasm_bindgen::prelude::*;
use wiggleroom_play::screenshot::Pixels;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// An image as the page's scripts hold it.
    pub type Bitmap;

    #[wasm_bindgen(catch, js_name = bitmapOf)]
    async fn bitmap_of(file: Vec<u8>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = bitmap)]
    fn new_bitmap(width: usize, height: usize, rgb: &[u8]) -> Bitmap;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Bitmap) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Bitmap) -> u32;
    #[wasm_bindgen(method, getter)]
    fn rgb(this: &Bitmap) -> Vec<u8>;
}

impl Bitmap {
    pub(crate) fn of(pixels: &Pixels) -> Self {
        let [width, height] = pixels.size();
        new_bitmap(width, height, pixels.rgb())
    }

    pub(crate) fn pixels(&self) -> Option<Pixels> {
        Pixels::from_rgb(self.width(), self.height(), self.rgb())
    }
}

pub(super) fn load(bytes: &[u8], done: impl FnOnce(Result<Pixels, String>) + 'static) {
    let file = bytes.to_vec();
    wasm_bindgen_futures::spawn_local(async move {
        let bitmap = bitmap_of(file).await.ok().map(JsCast::unchecked_into::<Bitmap>);
        let pixels = bitmap.and_then(|bitmap| bitmap.pixels());
        done(pixels.ok_or_else(|| wiggleroom_play::say!("picture-unreadable")));
    });
}
