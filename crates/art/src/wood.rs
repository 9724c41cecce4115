//! The wooden look: how each thing is cut from its wood.
//!
//! | in `wood/` | what it draws |
//! |---|---|
//! | `frame.rs` | the tray: four mitred rails round a floor, the exit, and walls |
//! | `carving.rs` | blocks and tiles, and what is written on them |

mod carving;
mod frame;

use wiggleroom_core::BlockId;

use crate::grain::chance;
use crate::piece::Piece;
use crate::pieces::Pieces;
use crate::shape::add;
use crate::timber::{lit, shaded};
use crate::{Colour, Grain, Point, Scene, Shape};

/// How much of a slab's side shows below its face.
const DEPTH: f32 = 0.065;
const INSET: Point = [0.022, 0.022 + DEPTH / 2.0];
const RADIUS: f32 = 0.085;
const BEVEL: f32 = 0.04;
/// The cells across a sheet of veneer.
const VENEER: f32 = 4.5;

impl Scene<'_> {
    /// Where on the sheet a block was cut. That follows from its label, so it never changes; and
    /// tiles that lie face down are all cut alike, or their grain would tell them apart.
    fn cut(&self, id: BlockId) -> [f32; 3] {
        let label = if self.is_face_down() { "" } else { self.board[id].label() };
        let seed = label.bytes().fold(7_u32, |seed, byte| seed.wrapping_mul(131) ^ u32::from(byte));
        [0, 1, 2].map(|part| chance(seed.wrapping_mul(3).wrapping_add(part)))
    }

    /// The grain of a block at this position, which runs along it.
    pub(crate) fn grain_of(&self, id: BlockId, position: Point) -> Grain {
        let ([x, y, _], size) = (self.cut(id), self.board[id].size());
        let is_upright = size.height >= size.width && self.cast.pieces != Pieces::Tiles;
        Grain { origin: add(position, [VENEER * x, VENEER * y]), side: VENEER, is_upright }
    }

    /// Whether each block has its bevel and its grain. Hundreds of them would take most of a frame.
    pub(crate) fn is_finely_cut(&self) -> bool {
        self.pixels >= 20.0 && self.board.blocks().len() < 150
    }
}

/// A slab's side, and over it a face with a bevel that is lit from the top left.
fn slab(piece: &Piece, position: Point, colour: Colour, shapes: &mut Vec<Shape>) {
    let (face, within) = (face_of(position), |more: f32| add(INSET, [more; 2]));
    piece.fill(add(face, [0.0, DEPTH]), INSET, RADIUS, shaded(colour, 0.44), shapes);
    piece.fill(face, INSET, RADIUS, shaded(colour, 0.2), shapes);
    piece.fill(
        add(face, [-BEVEL / 2.0; 2]),
        within(BEVEL / 2.0),
        RADIUS,
        lit(colour, 0.42),
        shapes,
    );
    piece.fill(face, within(BEVEL), RADIUS - BEVEL / 2.0, colour, shapes);
}

fn face_of(position: Point) -> Point {
    add(position, [0.0, -DEPTH / 2.0])
}
