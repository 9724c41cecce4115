//! A position that can be changed and changed back, with the steps that have led to it.
//!
//! Cells are numbered in reading order with a rim of wall around them, so that every cell of the
//! tray has four neighbours. A block's *place* is the cell at its position.

use wiggleroom_core::{Block, BlockId, Board, Cell, Direction, Floor, Metric, Step};

use crate::Limit;
use crate::memory::solution::BLOCK_STEP_BYTES;
use crate::search::Search;

const WORK_PER_TICK: u64 = 1 << 16;

/// Whether a block is one cell that goes every way.
pub(super) fn is_single(block: &Block) -> bool {
    block.shape().len() == 1 && block.axis().is_none()
}

pub(super) struct Crowd<'a> {
    pub(super) search: &'a Search<'a>,
    stride: usize,
    pub(super) floor: Vec<Floor>,
    /// For each cell, its block. One more block stands for none.
    occupants: Vec<u16>,
    pub(super) places: Vec<usize>,
    /// For each block, whether it may be pushed aside for a gap. Only singles ever are.
    pub(super) is_loose: Vec<bool>,
    pub(super) gaps: usize,
    pub(super) steps: Vec<Step>,
    /// How many cells have been looked at, which measures time in the same way on every machine.
    pub(super) work: u64,
    next_tick: u64,
    memory: u64,
}

impl<'a> Crowd<'a> {
    pub(super) fn new(search: &'a Search<'a>) -> Self {
        let (board, size) = (search.board, search.board.size());
        let (stride, none) = (size.width + 1, board.blocks().len());
        let area = stride * (size.height + 2) + 1;
        let mut crowd = Self {
            search,
            stride,
            floor: vec![Floor::Wall; area],
            occupants: vec![none as u16; area],
            places: Vec::new(),
            is_loose: board.blocks().iter().map(is_single).chain([true]).collect(),
            gaps: board.gaps().count(),
            steps: Vec::new(),
            work: 0,
            next_tick: 0,
            memory: search.memory_limit(),
        };
        for cell in size.cells() {
            let index = crowd.index(cell);
            crowd.floor[index] = board.floor(cell);
            crowd.occupants[index] = board.block_at(cell).map_or(none, |id| id.0) as u16;
        }
        crowd.places = board.blocks().iter().map(|block| crowd.index(block.position())).collect();
        crowd
    }

    pub(super) fn area(&self) -> usize {
        self.floor.len()
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        self.offset(cell) + self.stride + 1
    }

    /// What to add to a place for one cell of a shape.
    #[inline]
    pub(super) fn offset(&self, cell: Cell) -> usize {
        cell.row as usize * self.stride + cell.column as usize
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.stride) as i32 - 1, (index / self.stride) as i32 - 1)
    }

    /// The neighbours of a cell, in the order of [`Direction::ALL`].
    #[inline]
    pub(super) fn around(&self, cell: usize) -> [usize; 4] {
        [cell - self.stride, cell + self.stride, cell - 1, cell + 1]
    }

    #[inline]
    pub(super) fn towards(&self, cell: usize, direction: Direction) -> usize {
        self.around(cell)[direction as usize]
    }

    /// A cell and the eight that touch it.
    pub(super) fn touching(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        [cell - self.stride, cell, cell + self.stride].into_iter().flat_map(|at| at - 1..=at + 1)
    }

    /// The cells that a block would cover at a place.
    pub(super) fn cells_at(&self, id: BlockId, place: usize) -> impl Iterator<Item = usize> {
        self.search.board[id].shape().iter().map(move |&cell| place + self.offset(cell))
    }

    #[inline]
    pub(super) fn block_at(&self, cell: usize) -> Option<BlockId> {
        Some(BlockId(self.occupants[cell].into())).filter(|id| id.0 < self.places.len())
    }

    /// Whether a cell has no block, or one that may be pushed aside.
    #[inline]
    pub(super) fn yields(&self, cell: usize) -> bool {
        self.is_loose[usize::from(self.occupants[cell])]
    }

    /// Makes a step for which there is room.
    #[inline]
    pub(super) fn step(&mut self, step: Step) {
        self.shift(step);
        self.steps.push(step);
    }

    /// Takes steps back until so many are left.
    pub(super) fn rewind(&mut self, count: usize) {
        for index in (count..self.steps.len()).rev() {
            let Step { block, direction } = self.steps[index];
            self.shift(Step { block, direction: direction.opposite() });
        }
        self.steps.truncate(count);
    }

    #[inline]
    fn shift(&mut self, Step { block, direction }: Step) {
        let from = self.places[block.0];
        let to = self.towards(from, direction);
        self.places[block.0] = to;
        self.work += 1;
        if self.is_loose[block.0] {
            return self.occupants.swap(from, to);
        }
        let shape = self.search.board[block].shape();
        for (place, occupant) in [(from, self.places.len()), (to, block.0)] {
            for &cell in shape {
                let cell = place + self.offset(cell);
                self.occupants[cell] = occupant as u16;
            }
        }
        self.work += shape.len() as u64 / 4;
    }

    /// What the steps after so many add to the length.
    pub(super) fn length_after(&self, count: usize) -> u32 {
        let is_new = |&index: &usize| {
            let (last, step) = (self.steps[..index].last(), self.steps[index]);
            match self.search.metric {
                Metric::Move => last.is_none_or(|last| last.block != step.block),
                Metric::Slide => last != Some(&step),
                _ => true,
            }
        };
        (count..self.steps.len()).filter(is_new).count() as u32
    }

    pub(super) fn board(&self) -> Board {
        let positions: Vec<Cell> = self.places.iter().map(|&place| self.cell(place)).collect();
        self.search.board.arranged(&positions).expect("each step had room")
    }

    /// What its steps leave of the memory limit.
    pub(super) fn memory_left(&self) -> u64 {
        self.memory.saturating_sub(self.steps.len() as u64 * BLOCK_STEP_BYTES)
    }

    /// Makes room for more steps, and says whether to go on while so many bytes are held elsewhere.
    pub(super) fn reserve(&mut self, steps: usize, held: usize) -> Result<(), Limit> {
        if self.work >= self.next_tick {
            self.next_tick = self.work + WORK_PER_TICK;
            self.search.tick(0)?;
        }
        if steps as u64 * BLOCK_STEP_BYTES + held as u64 > self.memory_left() {
            return Err(Limit::Memory);
        }
        self.steps.try_reserve(steps).map_err(|_| Limit::Memory)
    }
}
