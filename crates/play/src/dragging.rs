//! The way that a dragged block takes after the pointer.

use std::collections::VecDeque;

use wiggleroom_core::{BlockId, Board, Cell, Direction, Grid};

/// The shortest way for one block to the reachable position nearest to the wanted one.
///
/// It searches positions, and not copies of the board, which on a large tray would take seconds.
/// The board still has the last word, as each step is played.
pub(crate) fn way_towards(board: &Board, id: BlockId, wanted: Cell) -> Vec<Direction> {
    let (block, size) = (&board[id], board.size());
    let start = block.position();
    // However far outside the tray the pointer is, the same position is nearest to it.
    let wanted = Cell::new(
        wanted.column.clamp(0, (size.width - block.size().width) as i32),
        wanted.row.clamp(0, (size.height - block.size().height) as i32),
    );
    let has_room =
        |cell| board.lets_pass(id, cell) && board.block_at(cell).is_none_or(|other| other == id);
    let mut came_by: Grid<Option<Direction>> = Grid::filled(size, None);
    let (mut best, mut queue) = (start, VecDeque::from([start]));
    while best != wanted
        && let Some(here) = queue.pop_front()
    {
        for direction in Direction::ALL.into_iter().filter(|&way| block.can_slide(way)) {
            let next = here.neighbour(direction);
            if next != start && came_by.get(next) == Some(&None) {
                came_by[next] = Some(direction);
                if block.cells_at(next).all(has_room) {
                    best = if next.distance(wanted) < best.distance(wanted) { next } else { best };
                    queue.push_back(next);
                }
            }
        }
    }
    let mut way = Vec::new();
    while let Some(direction) = came_by[best] {
        way.push(direction);
        best = best.neighbour(direction.opposite());
    }
    way.reverse();
    way
}
