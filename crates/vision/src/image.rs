//! Pixels.

use crate::corners::Corners;

/// A decoded image.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<[u8; 3]>,
}

impl Image {
    /// A longer side than this gains nothing, so a caller may scale an image down to it.
    pub const USEFUL_SIDE: usize = 2048;

    /// An image from rows of red, green, blue and alpha bytes, laid on white. There is none if
    /// the bytes do not fill that size exactly, or if it is empty.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Option<Self> {
        let fits = width.checked_mul(height)?.checked_mul(4)? == rgba.len() && !rgba.is_empty();
        let on_white = |pixel: &[u8]| {
            let shade = |channel: usize| u32::from(255 - pixel[channel]) * u32::from(pixel[3]);
            [0, 1, 2].map(|channel| 255 - (shade(channel) / 255) as u8)
        };
        fits.then(|| Self { width, height, pixels: rgba.chunks_exact(4).map(on_white).collect() })
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Its own corners.
    pub fn corners(&self) -> Corners {
        Corners::upright(0.0, 0.0, self.width as f32, self.height as f32)
    }
}
