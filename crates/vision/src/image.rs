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

    /// An image from rows of red, green and blue bytes. There is none if the bytes do not fill
    /// that size exactly, or if it is empty.
    pub fn from_rgb(width: usize, height: usize, rgb: &[u8]) -> Option<Self> {
        let fits = width.checked_mul(height)?.checked_mul(3)? == rgb.len() && !rgb.is_empty();
        fits.then(|| Self { width, height, pixels: rgb.as_chunks().0.to_vec() })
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
