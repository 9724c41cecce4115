//! The editor's tools for block puzzles.

use wiggleroom_core::{Block, BlockId, Board, BoardError, Cell, Floor, Grid, Size};

use super::edit::{EditError, Tool};
use super::sketch::{Sketch, Vacancy};

type Edited = Result<Sketch, EditError>;

/// A board taken apart. It may be nonsense until it is put together again.
struct Parts {
    floor: Grid<Floor>,
    /// Each block, with its target if it has one.
    blocks: Vec<(Block, Option<Cell>)>,
    vacancies: Vec<Vacancy>,
}

impl Parts {
    fn of(sketch: &Sketch, size: Size) -> Self {
        let Sketch { board, has_goal, vacancies } = sketch;
        let floor =
            |cell| if board.size().contains(cell) { board.floor(cell) } else { Floor::Open };
        let part = |id| (board[id].clone(), board.target(id).filter(|_| *has_goal));
        let blocks = board.ids().map(part).collect();
        Self { floor: Grid::from_fn(size, floor), blocks, vacancies: vacancies.clone() }
    }

    /// Takes away the blocks that cover any such cell. Their goals wait for them.
    fn lift(&mut self, is_lifted: impl Fn(Cell) -> bool) {
        let lifted = self.blocks.extract_if(.., |(block, _)| block.cells().any(&is_lifted));
        let vacancy = |(block, target): (Block, _)| Some(Vacancy::new(block.shape(), target?));
        self.vacancies.extend(lifted.filter_map(vacancy));
    }

    fn lay(&mut self, cells: &[Cell], floor: Floor) {
        for &cell in cells {
            self.floor[cell] = floor;
        }
    }

    /// Draws a block over the cells that hang together with the first. They are all free.
    fn add(&mut self, free: &[Cell]) {
        let mut cells: Vec<Cell> = free.iter().copied().take(1).collect();
        while let Some(&next) = free.iter().find(|cell| {
            !cells.contains(cell) && cells.iter().any(|other| other.distance(**cell) == 1)
        }) {
            cells.push(next);
        }
        let is_free = |label: &String| self.blocks.iter().all(|(block, _)| block.label() != label);
        let label = Board::labels().map(String::from).find(is_free).unwrap_or_default();
        let block = Block::new(&label, cells);
        let target = |vacancy: &Vacancy| {
            let fits =
                |target: &Cell| block.cells_at(*target).all(|at| self.floor.get(at).is_some());
            vacancy.target_for(block.shape()).filter(fits)
        };
        let waiting = self.vacancies.iter().rposition(|vacancy| target(vacancy).is_some());
        let target = waiting.and_then(|index| target(&self.vacancies[index]));
        waiting.inspect(|&index| drop(self.vacancies.remove(index)));
        self.blocks.push((block, target));
    }

    fn has_goal(&self) -> bool {
        self.blocks.iter().any(|(_, target)| target.is_some())
    }

    fn assemble(mut self) -> Edited {
        let has_goal = self.has_goal();
        self.blocks.sort_by(|a, b| a.0.label().cmp(b.0.label()));
        let (block, target) = self.blocks.first_mut().ok_or(EditError::LastBlock)?;
        if !has_goal {
            *target = Some(block.position());
        }
        let (blocks, targets): (Vec<Block>, Vec<Option<Cell>>) = self.blocks.into_iter().unzip();
        let goal =
            targets.into_iter().enumerate().filter_map(|(id, target)| Some((BlockId(id), target?)));
        let board = Board::new(self.floor, blocks, goal)?;
        Ok(Sketch { board, has_goal, vacancies: self.vacancies })
    }
}

/// A tray with only a square block at the top middle, bound for the bottom middle.
pub(super) fn cleared(size: Size) -> Edited {
    let side = size.width.min(size.height).min(2);
    let start = Cell::new((size.width - side) as i32 / 2, 0);
    let block = Block::new("A", Size::new(side, side).cells()).placed_at(start);
    let target = Cell::new(start.column, (size.height - side) as i32);
    let blocks = vec![(block, Some(target))];
    Parts { floor: Grid::filled(size, Floor::Open), blocks, vacancies: Vec::new() }.assemble()
}

/// Blocks that no longer fit are lifted, and targets are pushed inside.
pub(super) fn resized(sketch: &Sketch, size: Size) -> Edited {
    if size.width.max(size.height) > Board::MAX_SIDE {
        return Err(BoardError::Size(size).into());
    }
    let mut parts = Parts::of(sketch, size);
    parts.lift(|cell| !size.contains(cell));
    for (block, target) in &mut parts.blocks {
        if let Some(target) = target {
            target.column = target.column.min((size.width - block.size().width) as i32);
            target.row = target.row.min((size.height - block.size().height) as i32);
        }
    }
    parts.assemble()
}

pub(super) fn stroked(sketch: &Sketch, tool: Tool, cells: &[Cell]) -> Edited {
    let board = &sketch.board;
    let mut cells: Vec<Cell> =
        cells.iter().copied().filter(|&cell| board.size().contains(cell)).collect();
    let Some((&first, &last)) = cells.first().zip(cells.last()) else { return Ok(sketch.clone()) };
    let mut parts = Parts::of(sketch, board.size());
    if tool != Tool::Erase {
        cells.retain(|&cell| board.block_at(cell).is_none());
    }
    match (tool, board.block_at(first)) {
        (Tool::Block, Some(id)) => {
            parts.blocks[id.0].0 = board[id].placed_at(board[id].position() + last - first)
        }
        (Tool::Block, None) => {
            cells.retain(|&cell| cell == first || board.floor(cell) == Floor::Open);
            parts.add(&cells);
        }
        (Tool::Wall | Tool::Gate, _) => {
            let floor = if tool == Tool::Wall { Floor::Wall } else { Floor::Gate };
            parts.lay(&cells, if board.floor(first) == floor { Floor::Open } else { floor });
        }
        (Tool::Erase, _) => {
            parts.lift(|cell| cells.contains(&cell));
            parts.lay(&cells, Floor::Open);
        }
        (Tool::Goal, None) => return Err(EditError::NoBlockThere),
        (Tool::Goal, Some(id)) if first == last && parts.blocks[id.0].1.is_some() => {
            parts.blocks[id.0].1 = None;
            if !parts.has_goal() {
                return Err(EditError::LastGoal);
            }
        }
        (Tool::Goal, Some(id)) => {
            parts.blocks[id.0].1 = Some(board[id].position() + last - first);
            parts.vacancies.clear();
        }
    }
    parts.assemble()
}
