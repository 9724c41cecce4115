//! Drawing a board. A character is two pixels, one above the other, so pixels are about square.
//!
//! | in `board/` | what it does |
//! |---|---|
//! | `fit.rs` | sizes the board to the terminal, and finds the cell under the pointer |
//! | `canvas.rs` | pixels, and letters over them |
//! | `painter.rs` | what the parts below share |
//! | `tray.rs` | the rim, the exit, walls, gates and the goal |
//! | `outline.rs` | the pixels of a shape |
//! | `piece.rs` | a block of any shape, and its ring |
//! | `face.rs` | its label, its eyes and its arrow |
//! | `aim.rs` | where the tiles of the method's aim go |
//! | `wood.rs` | its grain and its name, in the wooden look |
//! | `ahead.rs` | the letters and the later moves of a solution |
//! | `emblems.rs` | the marks of groups and lanes |
//! | `car.rs` | a car or a lorry, seen from above |
//! | `scroll.rs` | which part of a tray shows, if the terminal cannot hold it all |
//! | `sprites.rs` | large digits and letters, and the big block's face |
//! | `miniature.rs` | a board too large for its preview, in plain dots |
//! | `motion.rs` | glides, nudges and the way out |

mod ahead;
mod aim;
mod canvas;
mod car;
mod emblems;
mod face;
mod fit;
mod miniature;
mod motion;
mod outline;
mod painter;
mod piece;
mod scroll;
mod sprites;
mod tray;
mod wood;

use emblems::Emblems;
pub(crate) use fit::Fit;
pub(crate) use motion::Motion;
use painter::Painter;
pub(crate) use painter::Situation;
use ratatui::layout::Rect;
pub(crate) use scroll::Scroll;
use wiggleroom_art::{Palette, Scene};
use wiggleroom_core::{BlockId, Board};
use wiggleroom_play::{Pieces, Settings};

use crate::page::Page;

pub(crate) fn draw(page: &mut Page<'_>, fit: Fit, board: &Board, situation: &Situation<'_>) {
    let (palette, depth) = (page.palette, page.depth);
    let mut style = situation.settings.style(palette);
    style.face_down = situation.face_down;
    let scene = Scene::new(board, style);
    let canvas = tray::empty(page, fit);
    let (pieces, exit, emblems) = (Pieces::of(board), scene.exit(), Emblems::of(board));
    let mut painter =
        Painter { canvas, fit, board, scene, pieces, exit, emblems, situation, palette, depth };
    painter.floor();
    let is_in_view = |&id: &BlockId| fit.shows(board[id].position(), board[id].size());
    board.ids().filter(is_in_view).for_each(|id| painter.block(id));
    painter.ahead();
    painter.goal_letters();
    painter.places();
    painter.canvas.show(page.buffer);
    scroll::draw_bars(page, fit);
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
    draw(page, fit.moved_to(fit.area().x, area.y), board, &Situation::plain(settings));
    fit.area().height
}

/// The tray with nothing on it but a word.
pub(crate) fn draw_covered(page: &mut Page<'_>, fit: Fit, word: &str) {
    let mut canvas = tray::empty(page, fit);
    canvas.write_centred(fit.middle(), word, Palette::IVORY);
    canvas.show(page.buffer);
}
