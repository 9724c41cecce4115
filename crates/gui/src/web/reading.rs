//! Both ends of the worker that reads an image. `reader.js` and `worker.js` carry what lies between.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;
use wiggleroom_play::screenshot::{Failure, Model, Question, ReaderReply};

use crate::picture::Bitmap;

#[wasm_bindgen]
extern "C" {
    pub(super) type Reader;

    #[wasm_bindgen(method, js_name = read)]
    fn read_bitmap(this: &Reader, image: Bitmap, finished: Option<Bitmap>, told: &str) -> Promise;
}

impl Reader {
    pub(super) fn ask(&self, Question { image, finished, told }: &Question) -> Promise {
        let told = serde_json::to_string(told).expect("what is told is plain data");
        self.read_bitmap(Bitmap::of(image), finished.as_ref().map(Bitmap::of), &told)
    }
}

/// What that promise comes to: JSON, which is empty if the worker failed, or nothing if the model
/// could not be fetched.
pub(super) fn answer(reply: &JsValue) -> ReaderReply {
    let Some(json) = reply.as_string() else { return Failure::NoModel.into() };
    serde_json::from_str(&json).unwrap_or(Failure::Broken.into())
}

/// Reads an image, in the worker. With a model that was damaged on its way there is no answer.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "`worker.js` calls it")]
pub fn read(model: &[u8], image: &Bitmap, finished: Option<Bitmap>, told: &str) -> Option<String> {
    let model = Model::from_bytes(model).ok()?;
    let finished = finished.and_then(|finished| finished.pixels());
    let outcome = match (image.pixels(), serde_json::from_str(told)) {
        (Some(image), Ok(told)) => Question { image, finished, told }.read(&model),
        _ => Err(Failure::Broken),
    };
    Some(serde_json::to_string(&ReaderReply::from(outcome)).unwrap_or_default())
}
