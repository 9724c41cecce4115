//! One block, of any shape, drawn as one piece: a face over a darker side, and its marks.

use wiggleroom_art::{Colour, Palette};
use wiggleroom_core::{Block, BlockId, Cell, Direction, Grid, Kind, Move, Size};
use wiggleroom_play::Hint;

use super::canvas::{add, pixels_in};
use super::fit::{Fit, Pixel};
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

/// The pixels of some cells, joined across the gutters between them.
pub(super) struct Outline {
    fit: Fit,
    cells: Grid<bool>,
    pub(super) size: Pixel,
}

impl Outline {
    pub(super) fn new(fit: Fit, size: Size, members: impl Iterator<Item = Cell>) -> Self {
        let mut cells = Grid::filled(size, false);
        members.for_each(|cell| cells[cell] = true);
        Self { fit, cells, size: fit.span(size) }
    }

    pub(super) fn of(fit: Fit, block: &Block) -> Self {
        Self::new(fit, block.size(), block.shape().iter().copied())
    }

    pub(super) fn covers(&self, [x, y]: Pixel) -> bool {
        let (pitch, gutter) = (self.fit.pitch(), self.fit.gutter());
        [[x, y], [x + gutter, y], [x, y + gutter], [x + gutter, y + gutter]].iter().all(|[x, y]| {
            self.cells.get(Cell::new(x.div_euclid(pitch[0]), y.div_euclid(pitch[1]))) == Some(&true)
        })
    }

    pub(super) fn touches(&self, pixel: Pixel) -> bool {
        pixels_in(pixel, [1, 1], 1).any(|near| self.covers(near))
    }

    fn is_corner(&self, [x, y]: Pixel) -> bool {
        let is_end = |before, after| !self.covers(before) || !self.covers(after);
        is_end([x - 1, y], [x + 1, y]) && is_end([x, y - 1], [x, y + 1])
    }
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
            pointed == id && (is_free || self.board.kind() == Kind::Blocks)
        });
        let colour = self.scene.colour(id).lighter(if is_lit { 0.16 } else { 0.0 });
        let offset = self
            .look
            .motion
            .map_or([0.0; 2], |(motion, now)| motion.offset(id, block, self.scene.exit(), now));
        let shift = [0, 1].map(|axis| (offset[axis] * fit.pitch()[axis] as f32).round() as i32);
        let (cells, size) = (block.shape(), block.size());
        let spread = |cell: &&Cell| cells.iter().map(|other| cell.distance(*other)).sum::<u32>();
        let (heart, heart_size) = match cells.iter().min_by_key(spread) {
            Some(&central) if cells.len() < size.area() => (central, Size::new(1, 1)),
            _ => (Cell::default(), size),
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

    fn body(&mut self, Piece { outline, corner, colour, .. }: &Piece, ring: Option<Colour>) {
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
            (Some(_), _) if self.board.kind() == Kind::Tiles => Palette::AMBER,
            (Some(ring), _) => ring,
            _ if !is_odd || self.board.target(piece.id).is_some() && block.shape().len() > 1 => {
                piece.colour
            }
            (_, Depth::None) => self.palette.floor,
            _ => piece.colour.darker(0.17),
        };
        let pitch = self.fit.pitch();
        for &cell in block.shape() {
            let corner = add(piece.corner, self.fit.pixel_of(cell));
            pixels_in(corner, pitch, 0).for_each(|pixel| self.canvas.set(pixel, colour));
            self.canvas.write_centred(add(corner, [pitch[0] / 2, 0]), block.label(), colour.ink());
            if ring.is_some() {
                self.canvas.underline_last();
            }
        }
    }

    /// A tile's number, the big block's face, or the letter of a block that has a place to go.
    fn emblem(&mut self, piece: &Piece, brackets: Option<[&str; 2]>) {
        let (board, ink) = (self.board, piece.colour.ink());
        let is_hero = self.scene.exit().is_some_and(|exit| exit.block == piece.id);
        let label = board.target(piece.id).map_or("", |_| board[piece.id].label());
        let (words, sprite, widest) = if is_hero {
            let gaze = self.arrow_of(piece.id).map(|(direction, _)| direction);
            let face = Sprite::face(gaze, board.is_solved());
            (if board.is_solved() { "^_^" } else { "o_o" }, Some(face), 1)
        } else {
            let sprite = (board.kind() == Kind::Tiles).then(|| Sprite::number(label, ink));
            (label, sprite, board.blocks().len().to_string().len())
        };
        // All tiles get digits of one size, which the longest number decides.
        let room = piece.heart_size;
        let needed = if is_hero { [12, 10] } else { [4 * widest as i32 + 1, 8] };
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
        match self.board.kind() {
            _ if pointed != id => None,
            Kind::Tiles if is_free => {
                Some((Move::run_to_gap(self.board, id)?.last().direction, true))
            }
            Kind::Tiles => None,
            _ => Some((direction, is_free)),
        }
    }

    /// The arrow stands on the face, as far out in its own direction as there is face.
    fn arrow(&mut self, piece: &Piece, direction: Direction, is_free: bool) {
        let is_tight = self.fit.pitch()[1] < 8;
        if is_tight && self.board.kind() == Kind::Tiles {
            return;
        }
        let step = [direction.offset().column, 2 * direction.offset().row];
        let inset = if is_tight { 0 } else { direction.offset().column };
        let is_on_face = |[x, y]: Pixel| {
            let (x, y) = (x - piece.corner[0], (y & !1) - piece.corner[1]);
            piece.outline.covers([x + inset, y])
                && piece.outline.covers([x, y + 1 + self.thickness()])
        };
        let mut place = piece.middle();
        while is_on_face(add(place, step)) {
            place = add(place, step);
        }
        self.canvas.write_centred(place, arrow(direction, is_free), piece.colour.ink());
    }
}
