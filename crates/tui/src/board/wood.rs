//! What the wooden look adds to a block: its grain, its name, and Cao Cao's gold border.

use wiggleroom_art::{Colour, Palette};
use wiggleroom_core::BlockId;

use super::canvas::{add, pixels_in};
use super::face::Piece;
use super::fit::Pixel;
use super::painter::Painter;
use crate::colours::Depth;
use crate::page::width_of;

/// A ring touches its block, and warm or pale colours would be lost on wood.
pub(super) const HINTED: Colour = Colour::hex(0x1fc77e);
pub(super) const CHOSEN: Colour = Colour::hex(0x3d9bff);

impl Painter<'_> {
    /// A pixel of a face, with faint fibres that run along the block, where there are colours
    /// enough. They go by its shape alone, so they give no tile away.
    pub(super) fn grained(&self, id: BlockId, pixel: Pixel, colour: Colour) -> Colour {
        const FIBRES: [f32; 7] = [0.0, 0.025, 0.0, 0.01, 0.0, 0.03, 0.015];
        if !self.scene.is_wood() || self.depth < Depth::Full {
            return colour;
        }
        let size = self.board[id].size();
        let across = pixel[usize::from(size.width > size.height)];
        self.scene.shaded(colour, FIBRES[across.unsigned_abs() as usize % FIBRES.len()])
    }

    /// Writes a name, downwards on an upright block, and says how many columns it took.
    pub(super) fn carve(&mut self, piece: &Piece, name: &str) -> i32 {
        let (size, room) = (self.board[piece.id].size(), piece.heart_size);
        let is_wanted = self.board.is_wanted(piece.id);
        let ink = if is_wanted { Palette::GOLD } else { self.scene.ink_on(piece.colour) };
        if is_wanted && self.depth >= Depth::Indexed && room[0].min(room[1]) >= 10 {
            let is_edge =
                |pixel: &Pixel| (0..2).any(|axis| [1, room[axis] - 2].contains(&pixel[axis]));
            for pixel in pixels_in([0, 0], room, -1).filter(is_edge) {
                self.canvas.set(add(piece.corner, pixel), piece.colour.mix(ink, 0.7));
            }
        }
        let characters: Vec<String> = name.chars().map(String::from).collect();
        if let [first, second] = &characters[..]
            && size.height > size.width
        {
            let apart = if room[1] >= 12 { 2 } else { 0 };
            self.canvas.write_centred(add(piece.middle(), [0, -2]), first, ink);
            self.canvas.write_centred(add(piece.middle(), [0, apart]), second, ink);
            return width_of(first).into();
        }
        let words = characters.join(if room[0] >= 9 { " " } else { "" });
        self.canvas.write_centred(piece.middle(), &words, ink);
        width_of(&words).into()
    }
}
