//! A tray taken apart, with all its rules. It may be nonsense until it is put together again.

use std::collections::{BTreeMap, HashSet};

use wiggleroom_core::{Axis, Block, BlockId, Board, Cell, Floor, Grid, Size};

use super::edit::EditError;
use super::sketch::{Sketch, Vacancy};
use crate::{Pieces, stand_ins};

pub(super) struct Part {
    pub(super) block: Block,
    pub(super) target: Option<Cell>,
    /// Blocks with one group may stand in for each other in the goal.
    pub(super) group: Option<BlockId>,
}

impl Part {
    /// Whether it has a block's shape and lane, as one in the same group must.
    pub(super) fn looks_like(&self, block: &Block) -> bool {
        (self.block.shape(), self.block.axis()) == (block.shape(), block.axis())
    }
}

pub(super) struct Parts {
    pub(super) pieces: Pieces,
    pub(super) floor: Grid<Floor>,
    /// Until one is lifted, they are in the order of their ids.
    pub(super) blocks: Vec<Part>,
    pub(super) vacancies: Vec<Vacancy>,
}

impl Parts {
    /// An open floor with one block, which has this target.
    pub(super) fn only(pieces: Pieces, size: Size, block: Block, target: Cell) -> Self {
        let blocks = vec![Part { block, target: Some(target), group: None }];
        Self { pieces, floor: Grid::filled(size, Floor::Open), blocks, vacancies: Vec::new() }
    }

    pub(super) fn of(sketch: &Sketch, size: Size) -> Self {
        let Sketch { board, pieces, has_goal, vacancies, .. } = sketch;
        let floor =
            |cell| if board.size().contains(cell) { board.floor(cell) } else { Floor::Open };
        let stand_ins = stand_ins(board);
        let part = |id: BlockId| Part {
            block: board[id].clone(),
            target: board.target(id).filter(|_| *has_goal),
            group: stand_ins[id.0].then(|| board.first_alike(id)),
        };
        let (floor, blocks) = (Grid::from_fn(size, floor), board.ids().map(part).collect());
        Self { pieces: *pieces, floor, blocks, vacancies: vacancies.clone() }
    }

    /// Takes away the blocks that cover any such cell. A goal passes to a stand-in that has none,
    /// or else waits for its block.
    pub(super) fn lift(&mut self, is_lifted: impl Fn(Cell) -> bool) {
        let lifted = self.blocks.extract_if(.., |part| part.block.cells().any(&is_lifted));
        let lifted: Vec<Part> = lifted.collect();
        let mut spare: BTreeMap<BlockId, Vec<&mut Part>> = BTreeMap::new();
        for part in self.blocks.iter_mut().filter(|part| part.target.is_none()) {
            if let Some(group) = part.group {
                spare.entry(group).or_default().push(part);
            }
        }
        for Part { block, target, group } in lifted {
            let Some(target) = target.filter(|_| self.pieces != Pieces::Cars) else { continue };
            match group.and_then(|group| spare.get_mut(&group)?.pop()) {
                Some(heir) => heir.target = Some(target),
                None => self.vacancies.push(Vacancy::new(block.shape(), target)),
            }
        }
    }

    pub(super) fn lay(&mut self, cells: &[Cell], floor: Floor) {
        for &cell in cells {
            self.floor[cell] = floor;
        }
    }

    /// Adds a block over free cells. It takes up a goal that waits for its shape, and where all
    /// the blocks of its shape are alike, so is it.
    pub(super) fn add(&mut self, cells: impl IntoIterator<Item = Cell>, axis: Option<Axis>) {
        let taken: HashSet<&str> = self.blocks.iter().map(|part| part.block.label()).collect();
        let label = Board::labels().map(String::from).find(|label| !taken.contains(&**label));
        let block = in_lane(&Block::new(&label.unwrap_or_default(), cells), axis);
        let target = |vacancy: &Vacancy| {
            let fits =
                |target: &Cell| block.cells_at(*target).all(|at| self.floor.get(at).is_some());
            vacancy.target_for(block.shape()).filter(fits)
        };
        let waiting = self.vacancies.iter().rposition(|vacancy| target(vacancy).is_some());
        let target = waiting.and_then(|index| target(&self.vacancies[index]));
        waiting.inspect(|&index| drop(self.vacancies.remove(index)));
        let mut groups = self.blocks.iter().filter(|it| it.looks_like(&block)).map(|it| it.group);
        let group = groups.next().filter(|&first| groups.all(|other| other == first)).flatten();
        self.blocks.push(Part { block, target, group });
    }

    pub(super) fn has_goal(&self) -> bool {
        self.blocks.iter().any(|part| part.target.is_some())
    }

    pub(super) fn assemble(mut self) -> Result<Sketch, EditError> {
        let (has_goal, has_cars) = (self.has_goal(), self.pieces == Pieces::Cars);
        if self.blocks.is_empty() {
            return Err(if has_cars { EditError::LastCar } else { EditError::LastBlock });
        }
        tiny_sort::stable::sort_by(&mut self.blocks, |one, other| {
            one.block.label().cmp(other.block.label())
        });
        if !has_goal {
            self.stand_in_for_goal();
        } else if has_cars {
            let size = self.floor.size();
            for part in self.blocks.iter_mut().filter(|part| part.target.is_some()) {
                part.target = Some(way_out(&part.block, size));
            }
        }
        let mut builder = Board::builder(self.floor);
        let mut groups: BTreeMap<BlockId, Vec<BlockId>> = BTreeMap::new();
        for Part { block, target, group } in self.blocks {
            let id = builder.add(block);
            if let Some(target) = target {
                builder.target(id, target);
            }
            if let Some(group) = group.filter(|_| has_goal) {
                groups.entry(group).or_default().push(id);
            }
        }
        groups.into_values().for_each(|group| _ = builder.alike(group));
        let (board, pieces) = (builder.build()?, self.pieces);
        Ok(Sketch { board, pieces, has_goal, vacancies: self.vacancies, tracing: None })
    }

    /// A board must have a goal. A car that could be driven out keeps a car park looking like one.
    fn stand_in_for_goal(&mut self) {
        let exit = |Part { block, .. }: &Part| {
            let is_open = |cell| self.floor.get(cell) == Some(&Floor::Open);
            let is_car = self.pieces == Pieces::Cars && block.axis() == Some(Axis::Horizontal);
            let target = way_out(block, self.floor.size());
            (is_car && block.cells_at(target).all(is_open)).then_some(target)
        };
        let car = self.blocks.iter().enumerate().find_map(|(at, part)| Some((at, exit(part)?)));
        let (index, target) = car.unwrap_or((0, self.blocks[0].block.position()));
        self.blocks[index].target = Some(target);
    }
}

/// Where a car stands against the right edge.
fn way_out(car: &Block, size: Size) -> Cell {
    Cell::new(size.width as i32 - car.size().width as i32, car.position().row)
}

/// The same block with this lane, or with none.
pub(super) fn in_lane(block: &Block, axis: Option<Axis>) -> Block {
    axis.into_iter().fold(Block::new(block.label(), block.cells()), Block::along)
}
