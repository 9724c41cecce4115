//! Arrows: the one that follows the pointer, and the one that shows a move.

use wiggleroom_core::{Block, Board, Cell, Direction, Move};

use crate::blocks::heart;
use crate::shape::{add, arc, point, towards};
use crate::{Colour, Palette, Point, Rect, Shape};

const DARK: Colour = Palette::LIGHT.ink;

pub(crate) fn chevron(
    tip: Point,
    direction: Direction,
    size: f32,
    width: f32,
    colour: Colour,
) -> Shape {
    Shape::line(
        [towards(tip, direction, -size, -size), tip, towards(tip, direction, -size, size)],
        width,
        colour,
    )
}

/// The hover arrow on a block that is drawn at `position`, with the pointer in `cell`. Where the
/// way is free it is bright; where it is not, it is dim and struck through.
pub fn arrow(
    block: &Block,
    position: Point,
    cell: Cell,
    direction: Direction,
    is_free: bool,
) -> Vec<Shape> {
    let size = block.size();
    let place = if block.shape().len() == size.area() {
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
    let at = |ahead, aside| towards(centre, direction, ahead, aside);
    let (disc, ink) =
        if is_free { (Colour::WHITE, DARK) } else { (DARK.faded(0.5), Colour::hex(0xd9d5e2)) };
    let mut shapes = vec![
        Shape::disc(centre, 0.25, disc),
        Shape::line([at(-0.13, 0.0), at(0.13, 0.0)], 0.05, ink),
        chevron(at(0.13, 0.0), direction, 0.11, 0.05, ink),
    ];
    if !is_free {
        let stroke = [add(centre, [-0.16, 0.16]), add(centre, [0.16, -0.16])];
        shapes.push(Shape::line(
            arc(centre, 0.235, 0.0, 2.0)
                .chain(arc(centre, 0.235, 2.0, 4.0).skip(1))
                .collect::<Vec<_>>(),
            0.035,
            Colour::WHITE,
        ));
        shapes.push(Shape::line(stroke, 0.035, Colour::WHITE));
    }
    shapes
}

/// An arrow along the way that a move would take on this board.
pub fn path(board: &Board, way: &Move) -> Vec<Shape> {
    let last = way.last();
    let block = &board[last.block];
    let mut points = vec![add(point(block.position()), heart(block))];
    for step in way.steps().iter().filter(|step| step.block == last.block) {
        points.push(towards(points[points.len() - 1], step.direction, 1.0, 0.0));
    }
    // It starts a little way along, to leave the block's number or face in view.
    points[0] = towards(points[0], way.first().direction, 0.34, 0.0);
    let tip = points[points.len() - 1];
    let stroke = |width, colour| {
        [
            Shape::line(points.clone(), width, colour),
            chevron(tip, last.direction, 0.17, width, colour),
        ]
    };
    [stroke(0.14, DARK), stroke(0.08, Colour::WHITE)].concat()
}
