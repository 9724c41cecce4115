//! What is on a block's face: its label or its eyes, the sign of its lane, and its arrow.

use wiggleroom_art::Colour;
use wiggleroom_core::{BlockId, Direction, Move};
use wiggleroom_play::{Hint, Pieces};

use super::canvas::add;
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
pub(super) struct Piece {
    pub(super) id: BlockId,
    pub(super) outline: Outline,
    pub(super) corner: Pixel,
    pub(super) colour: Colour,
    /// The rectangle of its face that its marks go in: all of it, or one cell of an odd shape.
    pub(super) heart: Pixel,
    pub(super) heart_size: Pixel,
}

impl Piece {
    pub(super) fn middle(&self) -> Pixel {
        add(add(self.corner, self.heart), [self.heart_size[0] / 2, (self.heart_size[1] - 1) / 2])
    }
}

impl Painter<'_> {
    /// A tile's label, the big block's face, or the name of a block that has a place to go. A car
    /// needs none, unless there is no colour to tell the wanted one by.
    pub(super) fn emblem(&mut self, piece: &Piece, brackets: Option<[&str; 2]>) {
        let (board, ink, room) = (self.board, self.scene.ink_on(piece.colour), piece.heart_size);
        let is_wanted = board.is_wanted(piece.id);
        let mut lane = lane(&board[piece.id]).filter(|_| self.pieces == Pieces::Blocks);
        let name = self.emblems.name(board, piece.id);
        let carved = self.scene.carved_name(piece.id);
        let (words, sprite, needed) = match self.pieces {
            _ if carved.is_some() => ("", None, [1; 2]),
            Pieces::Cars if is_wanted && self.depth == Depth::None => ("★", None, [1; 2]),
            Pieces::Cars => ("", None, [1; 2]),
            Pieces::Tiles if self.scene.is_face_down() => ("", None, [1; 2]),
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
        let width = match (carved, sprite.filter(|_| scale > 0)) {
            (Some(name), _) => self.carve(piece, name),
            (None, Some(sprite)) => {
                2 + sprite.draw(&mut self.canvas, add(piece.corner, piece.heart), room, scale)
            }
            (None, None) => {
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
    pub(super) fn arrow_of(&self, id: BlockId) -> Option<(Direction, bool)> {
        let (pointed, direction, is_free) = match (&self.situation.hint, self.situation.pointed) {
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
    pub(super) fn arrow(&mut self, piece: &Piece, direction: Direction, is_free: bool) {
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
