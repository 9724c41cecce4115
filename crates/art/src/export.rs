//! Boards as picture files, in the game's own look.

mod animation;
mod raster;
mod sheet;
mod svg;
mod typeface;
mod wood;

pub use animation::{MOST_MOVES, TooManyMoves, gif};
pub use svg::{small_svg, svg};
use wiggleroom_core::Board;

use crate::{Scene, Style};
use sheet::Sheet;

/// A board as a PNG file.
pub fn png(board: &Board, style: Style) -> Vec<u8> {
    let scene = Scene::new(board, style);
    let sheet = Sheet::of(&scene, 1000.0..=2700.0);
    let mut raster = raster::Raster::new(sheet, style.palette.page);
    raster.paint(&scene.at_scale(sheet.scale).still());
    raster.png()
}
