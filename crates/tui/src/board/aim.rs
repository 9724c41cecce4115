//! Where the tiles of the method's aim are to go.

use wiggleroom_art::{Palette, aim_colour};
use wiggleroom_core::Size;

use super::canvas::{add, pixels_in};
use super::painter::Painter;
use crate::page::width_of;

impl Painter<'_> {
    /// A tag in the tile's colour at the top left of each place. Where a cell has only the one row
    /// for its own label, the tag is a mere dot.
    pub(super) fn places(&mut self) {
        for &(tile, place) in self.situation.marks {
            let (Some(place), Some(colour)) = (place, aim_colour(self.situation.marks, tile))
            else {
                continue;
            };
            if place == self.board[tile].position() || !self.fit.shows(place, Size::new(1, 1)) {
                continue;
            }
            let tag = match self.fit.pitch()[1] {
                6.. => format!("»{}", self.board[tile].label()),
                _ => "»".into(),
            };
            let [x, y] = self.fit.pixel_of(place);
            let (corner, width) = ([x, y & !1], i32::from(width_of(&tag)));
            pixels_in(corner, [width, 2], 0).for_each(|pixel| self.canvas.set(pixel, colour));
            self.canvas.write_centred(add(corner, [width / 2, 0]), &tag, Palette::DARK.floor);
        }
    }
}
