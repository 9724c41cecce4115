//! One block, of any shape, drawn as one piece: a face over a darker side.

use wiggleroom_art::{Colour, Palette, aim_colour};
use wiggleroom_core::{Axis, Block, BlockId, Cell, Size};
use wiggleroom_play::Pieces;

use super::canvas::{add, pixels_in};
use super::car::Car;
use super::emblems::lane;
use super::face::Piece;
use super::fit::Pixel;
use super::outline::Outline;
use super::painter::Painter;
use super::wood;
use crate::colours::Depth;

/// The cell of a shape that is nearest to its centre of mass.
fn central_cell(block: &Block) -> Cell {
    let cells = block.shape();
    let (sum, count) =
        (cells.iter().fold(Cell::default(), |sum, &cell| sum + cell), cells.len() as i32);
    let off_centre = |cell: &Cell| Cell::new(cell.column * count, cell.row * count).distance(sum);
    cells.iter().copied().min_by_key(off_centre).unwrap_or_default()
}

impl Painter<'_> {
    pub(super) fn block(&mut self, id: BlockId) {
        let piece = self.piece(id);
        let is_hinted = self.situation.hint.as_ref().is_some_and(|hint| hint.block() == id);
        let ring =
            match (is_hinted && self.situation.marks.is_empty(), self.situation.chosen == Some(id))
            {
                _ if let Some(colour) = aim_colour(self.situation.marks, id) => {
                    Some((colour, ["(", ")"]))
                }
                (true, _) if self.scene.is_wood() => Some((wood::HINTED, ["(", ")"])),
                (false, true) if self.scene.is_wood() => Some((wood::CHOSEN, ["[", "]"])),
                (true, _) if self.scene.colour(id) == self.palette.goal => {
                    Some((Colour::WHITE, ["(", ")"]))
                }
                (true, _) => Some((Palette::DARK.accent, ["(", ")"])),
                (false, true) => Some((Colour::WHITE, ["[", "]"])),
                (false, false) => None,
            };
        if self.fit.gutter() == 0 {
            self.flat_body(&piece, ring.map(|(colour, _)| colour));
        } else {
            self.body(&piece, ring.map(|(colour, _)| colour));
            self.rails(&piece);
            self.emblem(&piece, ring.map(|(_, brackets)| brackets));
        }
        if let Some((direction, is_free)) = self.arrow_of(id) {
            self.arrow(&piece, direction, is_free);
        }
    }

    /// How many pixels of a block's height are its side. A car is seen from straight above.
    pub(super) fn thickness(&self) -> i32 {
        let has_side = self.pieces != Pieces::Cars;
        i32::from(has_side) * self.fit.gutter() * (1 + self.fit.pitch()[1] / 20)
    }

    fn piece(&self, id: BlockId) -> Piece {
        let (block, fit) = (&self.board[id], self.fit);
        let is_lit = self.situation.pointed.is_some_and(|(pointed, _, is_free)| {
            pointed == id && (is_free || !self.board.pushes_runs())
        });
        let colour = self.scene.colour(id).lighter(if is_lit { 0.16 } else { 0.0 });
        let offset = self
            .situation
            .motion
            .map_or([0.0; 2], |(motion, now)| motion.offset(id, block, self.exit, now));
        let shift = [0, 1].map(|axis| (offset[axis] * fit.pitch()[axis] as f32).round() as i32);
        let (heart, heart_size) = match block.shape().len() < block.size().area() {
            true => (central_cell(block), Size::new(1, 1)),
            false => (Cell::default(), block.size()),
        };
        Piece {
            id,
            outline: Outline::of(fit, block),
            corner: add(fit.pixel_of(block.position()), shift),
            colour,
            heart: fit.pixel_of(heart),
            heart_size: add(fit.span(heart_size), [0, -self.thickness()]),
        }
    }

    fn body(&mut self, Piece { id, outline, corner, colour, .. }: &Piece, ring: Option<Colour>) {
        let car = (self.pieces == Pieces::Cars)
            .then(|| Car::new(&self.board[*id], outline.size, *colour, self.board.is_wanted(*id)));
        let (is_shaded, is_large) = (self.depth >= Depth::Indexed, self.fit.pitch()[1] >= 6);
        // Without colour a ring would only join the block to its neighbours.
        let ring = ring.filter(|_| self.depth > Depth::None);
        for pixel in pixels_in([0, 0], outline.size, 1) {
            let place = add(*corner, pixel);
            if !outline.covers(pixel) {
                if let Some(ring) = ring.filter(|_| outline.touches(pixel)) {
                    self.canvas.set(place, ring);
                }
                continue;
            }
            if let Some(car) = &car {
                car.colour(pixel).into_iter().for_each(|colour| self.canvas.set(place, colour));
                continue;
            }
            let is_side = !outline.covers(add(pixel, [0, self.thickness()]));
            let mut shade = match is_side && is_shaded {
                true => self.scene.shaded(*colour, 0.3),
                false => self.grained(*id, pixel, *colour),
            };
            if self.depth == Depth::Full && is_large && outline.is_corner(pixel) {
                shade = shade.mix(self.canvas.get(place).unwrap_or(self.palette.floor), 0.22);
            }
            self.canvas.set(place, shade);
        }
    }

    /// A block that keeps to a lane has two grooves along it, where there is room and colour.
    fn rails(&mut self, piece: &Piece) {
        let lane = self.board[piece.id].axis().filter(|_| self.pieces == Pieces::Blocks);
        let Some(along) = lane.map(|axis| usize::from(axis == Axis::Vertical)) else { return };
        let (size, across) = (piece.heart_size, 1 - along);
        let groove = self.scene.shaded(piece.colour, 0.18);
        let is_groove = |pixel: &Pixel| [1, size[across] - 2].contains(&pixel[across]);
        if self.depth >= Depth::Indexed && size[across] >= 6 {
            for pixel in pixels_in([0, 0], size, -1).filter(is_groove) {
                self.canvas.set(add(add(piece.corner, piece.heart), pixel), groove);
            }
        }
    }

    /// With one row to a cell there are no gutters. Tiles are chequered, and blocks lettered.
    fn flat_body(&mut self, piece: &Piece, ring: Option<Colour>) {
        let block = &self.board[piece.id];
        let is_odd = (block.position().column + block.position().row) % 2 == 1;
        let colour = match (ring, self.depth) {
            (Some(_), _) if self.board.has_tiles() && !self.scene.is_wood() => Palette::AMBER,
            (Some(ring), _) => ring,
            _ if !is_odd || self.board.is_wanted(piece.id) && block.shape().len() > 1 => {
                piece.colour
            }
            (_, Depth::None) => self.palette.floor,
            _ => self.scene.shaded(piece.colour, 0.17),
        };
        let pitch = self.fit.pitch();
        // Without colour, a blank tile could be taken for the gap.
        let label = if self.scene.is_face_down() { "·" } else { block.label() };
        let words = [label, lane(block).unwrap_or_default()].concat();
        for &cell in block.shape() {
            let corner = add(piece.corner, self.fit.pixel_of(cell));
            pixels_in(corner, pitch, 0).for_each(|pixel| self.canvas.set(pixel, colour));
            self.canvas.write_centred(add(corner, [pitch[0] / 2, 0]), &words, colour.ink());
            if ring.is_some() {
                self.canvas.underline_last();
            }
        }
    }
}
