//! The hover arrow: which way a click on a block would move it.

use wiggleroom_core::{BlockId, Board, Direction};

/// The direction that a point on a block stands for. The point is in cells, from the board's top
/// left corner.
///
/// The block's two diagonals cut it into four triangles, one for each direction. Squeezing the
/// block into a square keeps its diagonals diagonal, and in a square the triangle is simply the
/// way in which the point is farthest from the centre.
///
/// A car or a tile has so few ways that a player means a free one: it takes the nearest of those.
/// The arrow of a block with a lane never points across it.
pub fn direction_at(board: &Board, id: BlockId, [x, y]: [f32; 2]) -> Direction {
    use Direction::{Down, Left, Right, Up};
    let block = &board[id];
    let (corner, size) = (block.position(), block.size());
    let across = (x - corner.column as f32) / size.width as f32 - 0.5;
    let down = (y - corner.row as f32) / size.height as f32 - 0.5;
    let mut ways = [(Up, -down), (Down, down), (Left, -across), (Right, across)];
    // Adding zero makes the two zeros one.
    tiny_sort::stable::sort_by(&mut ways, |one, other| (other.1 + 0.0).total_cmp(&(one.1 + 0.0)));
    let mut ways = ways.into_iter().map(|(way, _)| way).filter(|&way| block.can_slide(way));
    let has_few_ways = block.axis().is_some() || board.has_tiles();
    let free = ways.clone().find(|&way| has_few_ways && board.can_step(id, way));
    free.or(ways.next()).unwrap_or(Up)
}
