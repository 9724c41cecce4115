//! What lies ahead on a board: the moves after the next, a landmark's ghosts, and the letters by
//! which a written solution calls the blocks.

use wiggleroom_core::{BlockId, Board, Cell, Move, Step};

use crate::blocks::{heart, is_rectangle};
use crate::piece::Piece;
use crate::pieces::Pieces;
use crate::shape::{add, chevron, point, towards};
use crate::{Colour, Palette, Point, Rect, Scene, Shape};

const DARK: Colour = Palette::LIGHT.ink;

/// Of the second move, the third and the fourth.
const OPACITIES: [f32; 3] = [0.72, 0.52, 0.36];

impl Scene<'_> {
    /// Ever fainter arrows for the few moves after the first, each from where its block will stand
    /// by then, and each with its number. The first has this number.
    pub fn trail(&self, moves: &[Move], first_number: usize) -> Vec<Shape> {
        let mut arrows: Vec<Vec<Shape>> = Vec::new();
        for ((index, one), opacity) in moves.iter().enumerate().skip(1).zip(OPACITIES) {
            let from = position_after(self.board, one.last().block, &moves[..index]);
            arrows.push(self.faint_arrow(one, from, first_number + index, opacity));
        }
        arrows.into_iter().rev().flatten().collect()
    }

    /// It keeps to the right of its way, so that a move and its reverse do not cover each other.
    fn faint_arrow(&self, one: &Move, from: Cell, number: usize, opacity: f32) -> Vec<Shape> {
        const ASIDE: f32 = 0.27;
        let (first, last, times) = (one.first(), one.last(), self.magnification());
        let mut at = add(point(from), heart(&self.board[last.block]));
        let start = towards(at, first.direction, 0.24, ASIDE);
        let (mut points, mut heading) = (vec![start], first.direction);
        for step in steps_of(last.block, std::slice::from_ref(one)) {
            if step.direction != heading {
                let corner = towards(at, heading, 0.0, ASIDE);
                points.push(towards(corner, step.direction, 0.0, ASIDE));
            }
            (at, heading) = (towards(at, step.direction, 1.0, 0.0), step.direction);
        }
        let tip = towards(at, heading, -0.2, ASIDE);
        points.push(tip);
        let stroke = |width: f32, colour: Colour| {
            [
                Shape::line(points.clone(), width * times, colour),
                chevron(tip, heading, 0.085 * times, width * times, colour),
            ]
        };
        let (dark, white) = (DARK.faded(0.7 * opacity), Colour::WHITE.faded(opacity));
        let mut shapes = [stroke(0.085, dark), stroke(0.045, white)].concat();
        let (text, ink) = (number.to_string(), Colour::WHITE.mix(DARK, 0.6 * (1.0 - opacity)));
        shapes.extend(badge(
            start,
            0.9 * self.badge_size(),
            &text,
            DARK.faded(0.35 + 0.6 * opacity),
            ink,
        ));
        shapes
    }

    /// The more cells a board has, the smaller each is, and the more of it a text needs.
    fn badge_size(&self) -> f32 {
        let size = self.board.size();
        (0.038 * size.width.max(size.height) as f32).clamp(0.17, 0.4)
    }

    /// The blocks of a later position, as ghosts, but for those that have their like in place.
    pub fn ghosts(&self, later: &Board) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for id in later.ids().filter(|&id| !stands_on(self.board, later, id)) {
            let (block, colour) = (&later[id], self.colour(id));
            let (at, edge) = (point(block.position()), 0.035 * self.magnification());
            if is_rectangle(block) {
                let rect = Rect::of_cells(block.position(), block.size()).grown(-0.17);
                shapes.push(Shape::rect(rect, 0.16, colour.lighter(0.1).faded(0.72)));
                shapes.push(Shape::frame(rect, 0.16, 2.0 * edge, DARK.faded(0.45)));
                shapes.push(Shape::frame(rect, 0.16, edge, Colour::WHITE));
            } else {
                // An odd shape is made of parts that overlap, which would show through.
                let layers = [(0.15 - edge, DARK), (0.15, Colour::WHITE), (0.15 + edge, colour)];
                for (inset, colour) in layers {
                    Piece::of_block(block).fill(at, [inset; 2], 0.31 - inset, colour, &mut shapes);
                }
            }
        }
        shapes
    }

    /// The letter of a block that is drawn at this position, in its corner, unless it shows that anyway.
    pub fn tag(&self, id: BlockId, position: Point, shapes: &mut Vec<Shape>) {
        let is_lettered = self.cast.pieces == Pieces::Tiles
            || self.is_wanted(id) && self.cast.hero.is_none() && self.group(id).is_none();
        if !is_lettered && self.pixels >= 18.0 {
            let (block, size) = (&self.board[id], self.badge_size());
            let corner = add(position, point(block.shape()[0]));
            let centre = add(corner, [0.09 + 0.75 * size, 0.07 + 0.75 * size]);
            shapes.extend(badge(centre, size, block.label(), Colour::WHITE.faded(0.9), DARK));
        }
    }
}

/// Whether a board has a block, or one that is alike, just where another position has it.
pub fn stands_on(board: &Board, other: &Board, id: BlockId) -> bool {
    let there = other[id].cells().next().and_then(|cell| board.block_at(cell));
    there.is_some_and(|there| {
        board.first_alike(there) == board.first_alike(id)
            && board[there].position() == other[id].position()
    })
}

/// Where a block will stand once these moves are made.
pub fn position_after(board: &Board, block: BlockId, moves: &[Move]) -> Cell {
    steps_of(block, moves)
        .fold(board[block].position(), |cell, step| cell.neighbour(step.direction))
}

fn steps_of(block: BlockId, moves: &[Move]) -> impl Iterator<Item = &Step> {
    moves.iter().flat_map(Move::steps).filter(move |step| step.block == block)
}

/// A text of this size on a pill.
fn badge(centre: Point, size: f32, text: &str, fill: Colour, ink: Colour) -> [Shape; 2] {
    let half = [(0.33 * text.chars().count() as f32 + 0.25).max(0.75) * size, 0.75 * size];
    let rect = Rect { min: centre, max: centre }.inset(half.map(|half| -half));
    [Shape::rect(rect, half[1], fill), Shape::text(centre, size, text, ink)]
}
