//! What a solution adds to the board: each block's letter, and the few moves after the next.

use ratatui::style::Style;
use wiggleroom_art::{Colour, position_after};
use wiggleroom_core::{Move, Size};

use super::canvas::add;
use super::face::arrow;
use super::painter::Painter;
use crate::colours::rgb;
use crate::page::{bold, ink};

/// So many moves are drawn after the next.
const FURTHER: usize = 2;

impl Painter<'_> {
    /// With one row to a cell every block has its letter already, and there is no room for more.
    pub(super) fn ahead(&mut self) {
        let Some((moves, place)) = self.situation.upcoming.filter(|_| self.fit.gutter() > 0) else {
            return;
        };
        for id in self.board.ids().filter(|_| !self.board.has_tiles()) {
            let (block, colour) = (&self.board[id], self.scene.colour(id));
            let corner = self.fit.pixel_of(block.position() + block.shape()[0]);
            let style = bold(self.scene.ink_on(colour)).bg(rgb(colour));
            self.canvas.write(add(corner, [0, corner[1] & 1]), block.label(), style);
        }
        let has_room = self.fit.pitch()[0] >= 6;
        for index in (1..moves.len().min(1 + FURTHER)).rev().filter(|_| has_room) {
            let faded = self.palette.floor.mix(Colour::WHITE, 1.0 - 0.2 * index as f32);
            let style = ink(faded).bg(rgb(self.palette.floor));
            self.later_move(&moves[..=index], place + index + 1, style);
        }
    }

    /// The last of these moves, as its number and a hollow arrow at the foot of the cell that its
    /// block will begin with by then.
    fn later_move(&mut self, moves: &[Move], number: usize, style: Style) {
        let Some((one, before)) = moves.split_last() else { return };
        let id = one.last().block;
        let cell = position_after(self.board, id, before) + self.board[id].shape()[0];
        let [width, height] = self.fit.span(Size::new(1, 1));
        let words = format!("{number}{}", arrow(one.first().direction, false));
        let at = add(self.fit.pixel_of(cell), [width - words.chars().count() as i32, height - 1]);
        self.canvas.write(at, &words, style);
    }
}
