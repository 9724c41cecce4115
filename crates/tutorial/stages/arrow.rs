use macroquad::prelude::*;

use super::{Cell, Direction, paint};

/// Where the mouse is, measured in cells.
pub fn pointer(width: i32, height: i32) -> Vec2 {
    paint::camera(width, height).screen_to_world(mouse_position().into())
}

pub fn cell_at(pointer: Vec2) -> Cell {
    Cell::new(pointer.x.floor() as i32, pointer.y.floor() as i32)
}

/// Which of a block's four triangles the pointer is in.
pub fn direction(cells: &[Cell], pointer: Vec2) -> Direction {
    let (mut top_left, mut bottom_right) = (Vec2::MAX, Vec2::MIN);
    for &cell in cells {
        top_left = top_left.min(paint::corner(cell));
        bottom_right = bottom_right.max(paint::corner(cell) + 1.0);
    }
    // Squeeze the block into a square, and measure from its centre.
    let Vec2 { x, y } = (pointer - top_left) / (bottom_right - top_left) - 0.5;
    if x.abs() > y.abs() {
        if x > 0.0 { Direction::Right } else { Direction::Left }
    } else {
        if y > 0.0 { Direction::Down } else { Direction::Up }
    }
}

/// An arrow on a block. Without a colour to fill it, it is hollow.
pub fn draw(cells: &[Cell], direction: Direction, fill: Option<Color>) {
    let ahead = paint::corner(Cell::new(0, 0).neighbour(direction));
    let base = paint::middle(cells) + ahead * 0.18;
    let (tip, side) = (base + ahead * 0.26, ahead.perp() * 0.22);
    if let Some(colour) = fill {
        draw_triangle(tip, base + side, base - side, colour);
    }
    draw_triangle_lines(tip, base + side, base - side, 0.025, paint::INK);
}
