//! The extent and the scale of a picture.

use std::ops::RangeInclusive;

use crate::{Rect, Scene};

/// The paper that a board is drawn on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sheet {
    /// What it shows, in cells.
    pub(super) view: Rect,
    /// The pixels in the side of a cell.
    pub(super) scale: f32,
}

impl Sheet {
    /// A sheet whose longer side has about the least of these pixels, or more if numbers need them.
    pub(super) fn of(scene: &Scene<'_>, pixels: RangeInclusive<f32>) -> Self {
        const SMALLEST_CELL: f32 = 24.0;
        let view = scene.bounds().grown(scene.rim_width());
        let [width, height] = view.size();
        let [least, most] = [pixels.start(), pixels.end()].map(|side| side / width.max(height));
        Self { view, scale: SMALLEST_CELL.clamp(least, most).round() }
    }

    pub(super) fn pixels(self) -> [u32; 2] {
        self.view.size().map(|side| (side * self.scale).round() as u32)
    }
}
