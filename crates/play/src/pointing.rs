//! The hover arrow: which way a click on a block would move it.

use wiggleroom_core::{Block, Direction};

/// The direction that a point on a block stands for. The point is in cells, from the board's top
/// left corner.
///
/// The block's two diagonals cut it into four triangles, one for each direction. Squeezing the
/// block into a square keeps its diagonals diagonal, and in a square the triangle is simply the
/// way in which the point is farthest from the centre.
pub fn direction_at(block: &Block, [x, y]: [f32; 2]) -> Direction {
    let (corner, size) = (block.position(), block.size());
    let across = (x - corner.column as f32) / size.width as f32 - 0.5;
    let down = (y - corner.row as f32) / size.height as f32 - 0.5;
    match (across.abs() > down.abs(), across > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
