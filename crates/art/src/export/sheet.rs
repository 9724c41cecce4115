//! The extent and the scale of a picture.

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
    /// A sheet whose longer side has about this many pixels, or more if numbers need them.
    pub(super) fn of(scene: &Scene<'_>, pixels: f32) -> Self {
        const SMALLEST_CELL: f32 = 24.0;
        let view = scene.bounds().grown(scene.rim_width());
        let [width, height] = view.size();
        Self { view, scale: (pixels / width.max(height)).max(SMALLEST_CELL).round() }
    }

    pub(super) fn pixels(self) -> [u32; 2] {
        self.view.size().map(|side| (side * self.scale).round() as u32)
    }
}
