//! The marks of a hint by the method: a colour for each tile of the aim, and the place that it is
//! to go to, outlined in that colour and named.

use wiggleroom_core::{BlockId, Cell, Direction};

use crate::shape::{add, point, towards};
use crate::{Colour, Palette, Rect, Scene, Shape};

/// They stand out on ivory, teal and wood alike, and on the dark floor between tiles.
const COLOURS: [Colour; 3] = [Colour::hex(0xff4fa8), Colour::hex(0x3d9bff), Colour::hex(0xffb81f)];

/// In pixels.
const SMALL_CELL: f32 = 45.0;

/// The colour of a tile that is among the marks.
pub fn aim_colour(marks: &[(BlockId, Option<Cell>)], tile: BlockId) -> Option<Colour> {
    marks.iter().zip(COLOURS).find(|(mark, _)| mark.0 == tile).map(|(_, colour)| colour)
}

impl Scene<'_> {
    /// The places that marked tiles have yet to reach, and a bolder ring where tiles are small.
    pub fn places(&self, marks: &[(BlockId, Option<Cell>)]) -> Vec<Shape> {
        let (mut shapes, times) = (Vec::new(), self.magnification().min(1.6));
        for (&(tile, place), colour) in marks.iter().zip(COLOURS) {
            // Among a hundred small tiles, a ring in the gutter would be overlooked.
            if self.pixels < SMALL_CELL {
                let rect = Rect::of_cell(self.board[tile].position()).grown(0.04);
                shapes.push(Shape::frame(rect, 0.2, 0.15, colour));
            }
            let Some(place) = place.filter(|&place| place != self.board[tile].position()) else {
                continue;
            };
            // The last three stand in each other's places, where outlines would be a tangle.
            if marks.len() < 3 {
                shapes.extend(Direction::ALL.map(|side| corner(place, side, 0.05 * times, colour)));
            }
            let label = self.board[tile].label();
            let min = add(point(place), [0.05, 0.02]);
            let size = [(0.19 + 0.1 * label.len() as f32) * times, 0.29 * times];
            let (badge, radius) = (Rect { min, max: add(min, size) }, 0.145 * times);
            shapes.push(Shape::rect(badge.grown(0.013), radius + 0.013, Palette::LIGHT.ink));
            shapes.push(Shape::rect(badge, radius, colour));
            shapes.push(Shape::text(badge.centre(), 0.19 * times, label, Palette::DARK.floor));
        }
        shapes
    }
}

/// The corner of a cell's outline that lies to the right of one side.
fn corner(cell: Cell, side: Direction, width: f32, colour: Colour) -> Shape {
    const BEND: [[f32; 2]; 5] =
        [[0.36, 0.17], [0.36, 0.3], [0.343, 0.343], [0.3, 0.36], [0.17, 0.36]];
    let centre = add(Rect::of_cell(cell).centre(), [0.0, -0.03]);
    Shape::line(BEND.map(|[ahead, aside]| towards(centre, side, ahead, aside)), width, colour)
}
