//! A decoded image, which is cheap to hand on.

use std::fmt;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use wiggleroom_vision::Image;

/// A picture on the tiles is stored with its game, so it is no larger than a screen needs.
const LONGEST_STORED_SIDE: u32 = 1400;

/// An opaque image, no larger than the reader can use. Its clones share it, and only they are equal.
#[derive(Clone)]
pub struct Pixels(Arc<RgbImage>);

impl Pixels {
    /// From rows of red, green and blue bytes, unless they do not fill that size or it is empty.
    pub fn from_rgb(width: u32, height: u32, rgb: Vec<u8>) -> Option<Self> {
        let image = RgbImage::from_raw(width, height, rgb).filter(|image| !image.is_empty())?;
        Some(Self(Arc::new(shrunk(&image, Image::USEFUL_SIDE as u32).unwrap_or(image))))
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    /// Its rows of red, green and blue bytes.
    pub fn rgb(&self) -> &[u8] {
        &self.0
    }

    /// The JPEG file that a game stores, to show it on its tiles.
    pub fn to_picture(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 88)
            .encode_image(shrunk(&self.0, LONGEST_STORED_SIDE).as_ref().unwrap_or(&self.0))
            .expect("a picture of screen size fits a JPEG");
        bytes
    }

    pub(super) fn for_reader(&self) -> Option<Image> {
        let [width, height] = self.size();
        Image::from_rgb(width, height, self.rgb())
    }
}

/// A smaller copy, if a side is longer than this.
fn shrunk(image: &RgbImage, longest: u32) -> Option<RgbImage> {
    let own = image.width().max(image.height());
    let side = |side: u32| (u64::from(side) * u64::from(longest)).div_ceil(own.into()) as u32;
    (own > longest).then(|| imageops::thumbnail(image, side(image.width()), side(image.height())))
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pixels({}x{})", self.0.width(), self.0.height())
    }
}
