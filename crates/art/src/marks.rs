//! Arrows: the one that follows the pointer, and the one that shows a move.

use wiggleroom_core::{BlockId, Cell, Direction, Move};

use crate::blocks::heart;
use crate::shape::{add, chevron, point, towards};
use crate::{Colour, Palette, Point, Rect, Scene, Shape};

const DARK: Colour = Palette::LIGHT.ink;

impl Scene<'_> {
    /// The hover arrow on a block that is drawn at `position`, with the pointer in `cell`. Where the
    /// way is free it is bright; where it is not, it is dim and struck through.
    pub fn arrow(
        &self,
        id: BlockId,
        position: Point,
        cell: Cell,
        direction: Direction,
        is_free: bool,
    ) -> Vec<Shape> {
        let (block, times) = (&self.board[id], self.magnification());
        // On a tile it keeps out of the label's way.
        let (size, is_tile) = (block.size(), self.board.has_tiles());
        let times = if is_tile { 0.52 * times } else { times };
        let place = if is_tile {
            towards(heart(block), direction, 0.32, 0.0)
        } else if block.shape().len() == size.area() {
            let length = if direction.offset().row == 0 { size.width } else { size.height };
            towards(
                heart(block),
                direction,
                (length as f32 / 2.0 - 0.36).max(0.0) * f32::from(length > 1),
                0.0,
            )
        } else {
            Rect::of_cell(cell - block.position()).centre()
        };
        let centre = add(add(position, place), [0.0, -0.03]);
        let at = |ahead: f32| towards(centre, direction, ahead * times, 0.0);
        let (disc, ink) = match is_free {
            true if is_tile => (self.style.palette.primary, Colour::WHITE),
            true => (Colour::WHITE, DARK),
            false => (DARK.faded(0.5), Colour::hex(0xd9d5e2)),
        };
        let mut shapes = vec![
            Shape::disc(centre, 0.25 * times, disc),
            Shape::line([at(-0.13), at(0.13)], 0.05 * times, ink),
            chevron(at(0.13), direction, 0.11 * times, 0.05 * times, ink),
        ];
        if !is_free {
            let (reach, width) = (0.16 * times, 0.035 * times);
            let ring = Rect { min: centre, max: centre }.grown(0.235 * times);
            shapes.push(Shape::frame(ring, 0.235 * times, width, Colour::WHITE));
            let stroke = [add(centre, [-reach, reach]), add(centre, [reach, -reach])];
            shapes.push(Shape::line(stroke, width, Colour::WHITE));
        }
        shapes
    }

    /// An arrow along the way that a move would take.
    pub fn path(&self, way: &Move) -> Vec<Shape> {
        let (last, times) = (way.last(), self.magnification());
        let block = &self.board[last.block];
        let mut points = vec![add(point(block.position()), heart(block))];
        for step in way.steps().iter().filter(|step| step.block == last.block) {
            points.push(towards(points[points.len() - 1], step.direction, 1.0, 0.0));
        }
        // It starts a little way along, to leave the block's number or face in view.
        points[0] = towards(points[0], way.first().direction, 0.34, 0.0);
        let tip = points[points.len() - 1];
        let stroke = |width: f32, colour| {
            [
                Shape::line(points.clone(), width * times, colour),
                chevron(tip, last.direction, 0.17 * times, width * times, colour),
            ]
        };
        [stroke(0.14, DARK), stroke(0.08, Colour::WHITE)].concat()
    }
}
