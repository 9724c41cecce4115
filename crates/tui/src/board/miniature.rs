//! A board that is too large for its preview: a dot of colour for each cell, or for every few.

use ratatui::layout::Rect;
use wiggleroom_art::{Scene, Style};
use wiggleroom_core::{Board, Cell, Floor};

use crate::colours::rgb;
use crate::page::{Page, centred};

/// Draws at the top of an area, and says how many rows it took.
pub(super) fn draw(page: &mut Page<'_>, area: Rect, board: &Board, style: Style) -> u16 {
    let (size, scene, palette) = (board.size(), Scene::new(board, style), page.palette);
    let (width, height) = (size.width as f32, size.height as f32);
    let scale = (f32::from(area.width) / width).min(2.0 * f32::from(area.height) / height);
    let scale = if scale > 1.0 { scale.floor() } else { scale };
    let (columns, rows) = ((width * scale).ceil(), (height * scale / 2.0).ceil());
    let picture = Rect { y: area.y, ..centred(area, columns as u16, rows as u16) };
    let colour = |x: u16, y: u16| {
        let cell = Cell::new((f32::from(x) / scale) as i32, (f32::from(y) / scale) as i32);
        rgb(match board.block_at(cell) {
            _ if !size.contains(cell) => palette.card,
            // Shades tell neighbours of one colour apart.
            Some(id) => scene.colour(id).darker(0.09 * (id.0 % 4) as f32),
            None if board.floor(cell) == Floor::Wall => palette.rim,
            None => palette.floor,
        })
    };
    for position in picture.positions() {
        let (x, y) = (position.x - picture.x, 2 * (position.y - picture.y));
        page.buffer[position].set_char('▀').set_fg(colour(x, y)).set_bg(colour(x, y + 1));
    }
    picture.height
}
