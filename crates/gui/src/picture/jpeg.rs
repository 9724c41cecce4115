//! The form in which a picture is stored.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;

/// A picture of screen size, or the words for why there is none.
pub(super) type Decoded = Result<RgbImage, String>;

pub(super) fn encode(image: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 88)
        .encode_image(image)
        .expect("a picture of screen size fits a JPEG");
    bytes
}
