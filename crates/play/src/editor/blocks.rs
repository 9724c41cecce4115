//! The editor's tools for block puzzles.

use wiggleroom_core::{Block, BlockId, Board, Cell, Floor, Grid, Size};

use super::{Edited, Tool};

/// A board taken apart. It may be nonsense until it is put together again.
struct Parts {
    floor: Grid<Floor>,
    /// Each block, with its target if it has one.
    blocks: Vec<(Block, Option<Cell>)>,
}

impl Parts {
    fn of(board: &Board, size: Size) -> Self {
        let floor =
            |cell| if board.size().contains(cell) { board.floor(cell) } else { Floor::Open };
        let blocks = board.ids().map(|id| (board[id].clone(), board.target(id))).collect();
        Self { floor: Grid::from_fn(size, floor), blocks }
    }

    /// Takes away the blocks that cover any of the cells.
    fn lift(&mut self, cells: &[Cell]) {
        self.blocks.retain(|(block, _)| !block.cells().any(|cell| cells.contains(&cell)));
    }

    fn lay(&mut self, cells: &[Cell], floor: Floor) {
        for &cell in cells {
            self.floor[cell] = floor;
        }
    }

    fn add(&mut self, cells: &[Cell]) {
        let is_free = |label: &String| self.blocks.iter().all(|(block, _)| block.label() != label);
        let label = Board::labels().map(String::from).find(is_free).unwrap_or_default();
        self.blocks.push((Block::new(&label, cells.iter().copied()), None));
    }

    /// A board needs a goal, so if none is left the largest block is named where it stands.
    fn assemble(mut self) -> Edited {
        if self.blocks.iter().all(|(_, target)| target.is_none()) {
            let largest = self.blocks.iter_mut().max_by_key(|(block, _)| block.shape().len());
            let (block, target) =
                largest.ok_or("a puzzle needs a block: draw another one first")?;
            *target = Some(block.position());
        }
        self.blocks.sort_by(|a, b| a.0.label().cmp(b.0.label()));
        let (blocks, targets): (Vec<Block>, Vec<Option<Cell>>) = self.blocks.into_iter().unzip();
        let goal =
            targets.into_iter().enumerate().filter_map(|(id, target)| Some((BlockId(id), target?)));
        Ok(Board::new(self.floor, blocks, goal)?)
    }
}

/// A tray with only a square block at the top middle, bound for the bottom middle.
pub(super) fn cleared(size: Size) -> Edited {
    let side = size.width.min(size.height).min(2);
    let start = Cell::new((size.width - side) as i32 / 2, 0);
    let block = Block::new("A", Size::new(side, side).cells()).placed_at(start);
    let target = Cell::new(start.column, (size.height - side) as i32);
    Parts { floor: Grid::filled(size, Floor::Open), blocks: vec![(block, Some(target))] }.assemble()
}

/// Blocks that no longer fit are dropped, and targets are pushed inside.
pub(super) fn resized(board: &Board, size: Size) -> Edited {
    if size.width.max(size.height) > Board::MAX_SIDE {
        return Err(wiggleroom_core::BoardError::Size(size).into());
    }
    let mut parts = Parts::of(board, size);
    parts.blocks.retain(|(block, _)| block.cells().all(|cell| size.contains(cell)));
    for (block, target) in &mut parts.blocks {
        if let Some(target) = target {
            target.column = target.column.min((size.width - block.size().width) as i32);
            target.row = target.row.min((size.height - block.size().height) as i32);
        }
    }
    parts.assemble()
}

pub(super) fn stroked(board: &Board, tool: Tool, cells: &[Cell]) -> Edited {
    let cells: Vec<Cell> =
        cells.iter().copied().filter(|&cell| board.size().contains(cell)).collect();
    let Some((&first, &last)) = cells.first().zip(cells.last()) else { return Ok(board.clone()) };
    let mut parts = Parts::of(board, board.size());
    match (tool, board.block_at(first)) {
        (Tool::Block, Some(id)) => {
            parts.blocks[id.0].0 = board[id].placed_at(board[id].position() + last - first)
        }
        (Tool::Block, None) => {
            parts.lift(&cells);
            parts.add(&cells);
        }
        (Tool::Wall | Tool::Gate, _) => {
            let floor = if tool == Tool::Wall { Floor::Wall } else { Floor::Gate };
            parts.lift(&cells);
            parts.lay(&cells, if board.floor(first) == floor { Floor::Open } else { floor });
        }
        (Tool::Erase, _) => {
            parts.lift(&cells);
            parts.lay(&cells, Floor::Open);
        }
        (Tool::Goal, None) => return Err("drag a block to the place where it should end".into()),
        (Tool::Goal, Some(id)) if first == last && board.target(id).is_some() => {
            parts.blocks[id.0].1 = None;
            if parts.blocks.iter().all(|(_, target)| target.is_none()) {
                return Err("the goal needs a block: name another one first".into());
            }
        }
        (Tool::Goal, Some(id)) => parts.blocks[id.0].1 = Some(board[id].position() + last - first),
    }
    parts.assemble()
}
