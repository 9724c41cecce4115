//! Drawing a board. A character is two pixels, one above the other, so pixels are about square.
//!
//! | in `board/` | what it does |
//! |---|---|
//! | `fit.rs` | sizes the board to the terminal, and finds the cell under the pointer |
//! | `canvas.rs` | pixels, and letters over them |
//! | `painter.rs` | what the parts below share |
//! | `tray.rs` | the rim, the exit, walls, gates and the goal |
//! | `piece.rs` | a block of any shape, its ring and its arrow |
//! | `sprites.rs` | large digits and the big block's face |
//! | `miniature.rs` | a board too large for its preview, in plain dots |
//! | `motion.rs` | glides, nudges and the way out |

mod canvas;
mod fit;
mod miniature;
mod motion;
mod painter;
mod piece;
mod sprites;
mod tray;

pub(crate) use fit::Fit;
pub(crate) use motion::Motion;
pub(crate) use painter::Look;
use painter::Painter;
use ratatui::layout::Rect;
use wiggleroom_art::{Palette, Scene};
use wiggleroom_core::Board;
use wiggleroom_play::Settings;

use crate::page::Page;

pub(crate) fn draw(page: &mut Page<'_>, fit: Fit, board: &Board, look: &Look<'_>) {
    let (palette, depth) = (page.palette, page.depth);
    let scene = Scene::new(board, look.settings.style(palette));
    let canvas = tray::empty(page, fit);
    let mut painter = Painter { canvas, fit, board, scene, look, palette, depth };
    painter.floor();
    board.ids().for_each(|id| painter.block(id));
    painter.goal_letters();
    painter.canvas.show(page.buffer);
}

/// Draws a board at the top of an area, however small, and says how many rows it took.
pub(crate) fn draw_preview(
    page: &mut Page<'_>,
    area: Rect,
    board: &Board,
    settings: Settings,
) -> u16 {
    let Some(fit) = Fit::within(board, area) else {
        return miniature::draw(page, area, board, settings.style(page.palette));
    };
    draw(page, fit.moved_to(fit.area().x, area.y), board, &Look::plain(settings));
    fit.area().height
}

/// The tray with nothing on it but a word.
pub(crate) fn draw_covered(page: &mut Page<'_>, fit: Fit, word: &str) {
    let mut canvas = tray::empty(page, fit);
    let [width, height] = fit.extent();
    canvas.write_centred([width / 2, height / 2], word, Palette::IVORY);
    canvas.show(page.buffer);
}
