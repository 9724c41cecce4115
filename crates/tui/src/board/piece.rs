//! One block, of any shape, drawn as one piece: a face over a darker side, and its marks.

use wiggleroom_art::{Colour, Palette};
use wiggleroom_core::{Block, BlockId, Cell, Direction, Move, Size};
use wiggleroom_play::{Hint, Pieces};

use super::canvas::{add, pixels_in};
use super::car::Car;
use super::emblems::lane;
use super::fit::Pixel;
use super::outline::Outline;
use super::painter::Painter;
use super::sprites::Sprite;
use crate::colours::Depth;
use crate::page::width_of;

/// A full arrow where the way is free, and a hollow one where it is not.
pub(super) fn arrow(direction: Direction, is_free: bool) -> &'static str {
    let [hollow, full] = match direction {
        Direction::Up => ["△", "▲"],
        Direction::Down => ["▽", "▼"],
        Direction::Left => ["◁", "◄"],
        Direction::Right => ["▷", "►"],
    };
    if is_free { full } else { hollow }
}

/// A block that is being drawn.
struct Piece {
    id: BlockId,
    outline: Outline,
    corner: Pixel,
    colour: Colour,
    /// The rectangle of its face that its marks go in: all of it, or one cell of an odd shape.
    heart: Pixel,
    heart_size: Pixel,
}

impl Piece {
    fn middle(&self) -> Pixel {
        add(add(self.corner, self.heart), [self.heart_size[0] / 2, (self.heart_size[1] - 1) / 2])
    }
}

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
        let is_hinted = self.look.hint.as_ref().is_some_and(|hint| hint.block() == id);
        let ring = match (is_hinted, self.look.chosen == Some(id)) {
            (true, _) if self.scene.colour(id) == Palette::MAGENTA => {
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
            self.emblem(&piece, ring.map(|(_, brackets)| brackets));
        }
        if let Some((direction, is_free)) = self.arrow_of(id) {
            self.arrow(&piece, direction, is_free);
        }
    }

    /// How many pixels of a block's height are its side.
    fn thickness(&self) -> i32 {
        self.fit.gutter() * (1 + self.fit.pitch()[1] / 20)
    }

    fn piece(&self, id: BlockId) -> Piece {
        let (block, fit) = (&self.board[id], self.fit);
        let is_lit = self.look.pointed.is_some_and(|(pointed, _, is_free)| {
            pointed == id && (is_free || !self.board.pushes_runs())
        });
        let colour = self.scene.colour(id).lighter(if is_lit { 0.16 } else { 0.0 });
        let offset = self
            .look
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
        for pixel in pixels_in([0, 0], outline.size, 1) {
            let place = add(*corner, pixel);
            if !outline.covers(pixel) {
                // Without colour a ring would only join the block to its neighbours.
                if let Some(ring) = ring.filter(|_| self.depth > Depth::None)
                    && outline.touches(pixel)
                {
                    self.canvas.set(place, ring);
                }
                continue;
            }
            if let Some(car) = &car {
                car.colour(pixel).into_iter().for_each(|colour| self.canvas.set(place, colour));
                continue;
            }
            let is_side = !outline.covers(add(pixel, [0, self.thickness()]));
            let mut shade = if is_side && is_shaded { colour.darker(0.3) } else { *colour };
            if self.depth == Depth::Full && is_large && outline.is_corner(pixel) {
                shade = shade.mix(self.canvas.get(place).unwrap_or(self.palette.floor), 0.22);
            }
            self.canvas.set(place, shade);
        }
    }

    /// With one row to a cell there are no gutters. Tiles are chequered, and blocks lettered.
    fn flat_body(&mut self, piece: &Piece, ring: Option<Colour>) {
        let block = &self.board[piece.id];
        let is_odd = (block.position().column + block.position().row) % 2 == 1;
        let colour = match (ring, self.depth) {
            (Some(_), _) if self.board.has_tiles() => Palette::AMBER,
            (Some(ring), _) => ring,
            _ if !is_odd || self.board.is_wanted(piece.id) && block.shape().len() > 1 => {
                piece.colour
            }
            (_, Depth::None) => self.palette.floor,
            _ => piece.colour.darker(0.17),
        };
        let pitch = self.fit.pitch();
        let words = [block.label(), lane(block).unwrap_or_default()].concat();
        for &cell in block.shape() {
            let corner = add(piece.corner, self.fit.pixel_of(cell));
            pixels_in(corner, pitch, 0).for_each(|pixel| self.canvas.set(pixel, colour));
            self.canvas.write_centred(add(corner, [pitch[0] / 2, 0]), &words, colour.ink());
            if ring.is_some() {
                self.canvas.underline_last();
            }
        }
    }

    /// A tile's label, the big block's face, or the name of a block that has a place to go. A car
    /// needs none, unless there is no colour to tell the magenta one by.
    fn emblem(&mut self, piece: &Piece, brackets: Option<[&str; 2]>) {
        let (board, ink, room) = (self.board, piece.colour.ink(), piece.heart_size);
        let is_wanted = board.is_wanted(piece.id);
        let mut lane = lane(&board[piece.id]).filter(|_| self.pieces == Pieces::Blocks);
        let name = self.emblems.name(board, piece.id);
        let (words, sprite, needed) = match self.pieces {
            Pieces::Cars if is_wanted && self.depth == Depth::None => ("★", None, [1; 2]),
            Pieces::Cars => ("", None, [1; 2]),
            // All tiles get letters of one size, which the widest label decides.
            Pieces::Tiles => {
                let widest = self.emblems.sprite_width;
                (&*name, widest.map(|_| Sprite::label(&name, ink)), [widest.unwrap_or(0) + 2, 8])
            }
            Pieces::Blocks if !is_wanted => (lane.take().unwrap_or_default(), None, [1; 2]),
            Pieces::Blocks if self.exit.is_none() => (&*name, None, [1; 2]),
            Pieces::Blocks => {
                let gaze = self.arrow_of(piece.id).map(|(direction, _)| direction);
                let face = Sprite::face(gaze, board.is_solved());
                (if board.is_solved() { "^_^" } else { "o_o" }, Some(face), [12, 10])
            }
        };
        let scale = (room[0] / needed[0]).min(room[1] / needed[1]);
        let width = match sprite.filter(|_| scale > 0) {
            Some(sprite) => {
                2 + sprite.draw(&mut self.canvas, add(piece.corner, piece.heart), room, scale)
            }
            None => {
                self.canvas.write_centred(piece.middle(), words, ink);
                width_of(words).max(1).into()
            }
        };
        if let Some(lane) = lane {
            let top_right = add(add(piece.corner, piece.heart), [room[0] - 1 - room[0] / 7, 0]);
            self.canvas.write_centred(top_right, lane, ink);
        }
        // Without colour, brackets stand for the ring.
        let brackets = brackets.filter(|_| self.depth == Depth::None);
        if let Some([open, close]) = brackets.filter(|_| width + 2 <= room[0]) {
            let left = add(piece.middle(), [-width / 2 - 1, 0]);
            self.canvas.write_centred(left, open, ink);
            self.canvas.write_centred(add(left, [width + 1, 0]), close, ink);
        }
    }

    /// The way of the hint, or else the way that a click would send the block under the pointer.
    fn arrow_of(&self, id: BlockId) -> Option<(Direction, bool)> {
        let (pointed, direction, is_free) = match (&self.look.hint, self.look.pointed) {
            (Some(Hint::Way(way)), _) if way.last().block == id => {
                (id, way.first().direction, true)
            }
            (_, pointed) => pointed?,
        };
        match self.board.pushes_runs() {
            _ if pointed != id => None,
            true if is_free => Some((Move::run_to_gap(self.board, id)?.last().direction, true)),
            true => None,
            false => Some((direction, is_free)),
        }
    }

    /// The arrow stands on the face, as far out in its own direction as there is face.
    fn arrow(&mut self, piece: &Piece, direction: Direction, is_free: bool) {
        let is_tight = self.fit.pitch()[1] < 8;
        if is_tight && self.board.pushes_runs() {
            return;
        }
        let step = [direction.offset().column, 2 * direction.offset().row];
        let inset = if is_tight { 0 } else { direction.offset().column };
        let is_on_face = |[x, y]: Pixel| {
            let (x, y) = (x - piece.corner[0], (y & !1) - piece.corner[1]);
            piece.outline.covers([x + inset, y])
                && piece.outline.covers([x, y + 1 + self.thickness()])
        };
        // On a small tile it would hide the label.
        if self.board.has_tiles() && !is_on_face(add(piece.middle(), step)) {
            return;
        }
        let mut place = piece.middle();
        while is_on_face(add(place, step)) {
            place = add(place, step);
        }
        self.canvas.write_centred(place, arrow(direction, is_free), piece.colour.ink());
    }
}
