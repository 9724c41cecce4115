//! Boards as picture files, in the game's own look.

mod animation;
mod raster;
mod svg;

pub use animation::{MOST_MOVES, TooManyMoves, gif};
pub use svg::svg;
use wiggleroom_core::Board;

use crate::{Rect, Scene, Style};

/// A board as a PNG file.
pub fn png(board: &Board, style: Style) -> Vec<u8> {
    let scene = Scene::new(board, style);
    let mut raster = raster::Raster::new(Sheet::of(&scene, 1000.0), style.palette.page);
    raster.paint(&scene.still());
    raster.png()
}

/// The paper that a board is drawn on.
#[derive(Clone, Copy, Debug)]
struct Sheet {
    /// What it shows, in cells.
    view: Rect,
    /// The pixels in the side of a cell.
    scale: f32,
}

impl Sheet {
    /// A sheet whose longer side has about this many pixels, or more if numbers need them.
    fn of(scene: &Scene<'_>, pixels: f32) -> Self {
        const SMALLEST_CELL: f32 = 24.0;
        let view = scene.bounds().grown(scene.rim_width());
        let [width, height] = view.size();
        Self { view, scale: (pixels / width.max(height)).max(SMALLEST_CELL).round() }
    }

    fn pixels(self) -> [u32; 2] {
        self.view.size().map(|side| (side * self.scale).round() as u32)
    }
}
