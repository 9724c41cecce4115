//! One block's lane: the stops that the floor lets it reach, and its field in a key.

use wiggleroom_core::{Axis, BlockId, Board, Cell, Direction, Step};

pub(super) struct Lane {
    pub(super) id: BlockId,
    pub(super) is_wanted: bool,
    /// The way in which its stops are numbered, and the block's position at the first.
    forwards: Direction,
    first: Cell,
    stops: Vec<Stop>,
    /// Every cell that the block may ever cover.
    pub(super) reach: u64,
    /// Where its field begins in a key, and the field's bits as seen from there.
    shift: u32,
    mask: u64,
    /// Its part of the first position's key.
    pub(super) start: u64,
}

struct Stop {
    cells: u64,
    /// The cells that a step back and a step on need free: all, at an end of the lane.
    needs: [u64; 2],
}

impl Lane {
    /// The lanes of all the blocks, if each has one, and if cells and keys fit in words.
    pub(super) fn all(board: &Board) -> Option<Vec<Self>> {
        if board.size().area() > 64 {
            return None;
        }
        let mut shift = 0;
        let lane = |id| {
            let lane = Self::new(board, id, shift)?;
            shift += lane.mask.count_ones();
            (shift < 64).then_some(lane)
        };
        board.ids().map(lane).collect()
    }

    fn new(board: &Board, id: BlockId, shift: u32) -> Option<Self> {
        let block = &board[id];
        let forwards = match block.axis()? {
            Axis::Horizontal => Direction::Right,
            Axis::Vertical => Direction::Down,
        };
        let along = |from: Cell, way: Direction| {
            let fits = |&at: &Cell| block.cells_at(at).all(|cell| board.lets_pass(id, cell));
            std::iter::successors(Some(from), move |at| Some(at.neighbour(way))).take_while(fits)
        };
        let first = along(block.position(), forwards.opposite()).last()?;
        let bit = |cell| board.size().index_of(cell).map(|index| 1u64 << index);
        let cells: Vec<u64> =
            along(first, forwards).map(|at| block.cells_at(at).filter_map(bit).sum()).collect();
        let stop = |stop: usize| {
            let needs = |next: usize| cells.get(next).map_or(!0, |next| next & !cells[stop]);
            Stop { cells: cells[stop], needs: [stop.wrapping_sub(1), stop + 1].map(needs) }
        };
        Some(Self {
            id,
            is_wanted: board.is_wanted(id),
            forwards,
            first,
            stops: (0..cells.len()).map(stop).collect(),
            reach: cells.iter().fold(0, |reach, cells| reach | cells),
            shift,
            mask: cells.len().next_power_of_two() as u64 - 1,
            start: u64::from(first.distance(block.position())) << shift,
        })
    }

    /// Its bits in a key, and what they are with the block at a position, if that is in the lane.
    pub(super) fn code_at(&self, position: Cell) -> Option<(u64, u64)> {
        let positions =
            std::iter::successors(Some(self.first), |at| Some(at.neighbour(self.forwards)));
        let stop = positions.take(self.stops.len()).position(|at| at == position)?;
        Some((self.mask << self.shift, self.moved(0, stop)))
    }

    #[inline]
    pub(super) fn stop(&self, key: u64) -> usize {
        (key >> self.shift & self.mask) as usize
    }

    /// The key with this block at another stop.
    #[inline]
    pub(super) fn moved(&self, key: u64, stop: usize) -> u64 {
        key & !(self.mask << self.shift) | (stop as u64) << self.shift
    }

    #[inline]
    pub(super) fn cells(&self, stop: usize) -> u64 {
        self.stops[stop].cells
    }

    #[inline]
    pub(super) fn can_step(&self, key: u64, covered: u64) -> bool {
        let [back, on] = self.stops[self.stop(key)].needs;
        (back & covered == 0) | (on & covered == 0)
    }

    /// Whether there is such a stop, and other blocks leave room at it.
    #[inline]
    pub(super) fn is_free(&self, stop: usize, others: u64) -> bool {
        self.stops.get(stop).is_some_and(|stop| stop.cells & others == 0)
    }

    /// The steps that its block makes between two keys.
    pub(super) fn steps(&self, from: u64, to: u64) -> impl Iterator<Item = Step> {
        let (from, to) = (self.stop(from), self.stop(to));
        let direction = if from < to { self.forwards } else { self.forwards.opposite() };
        std::iter::repeat_n(Step::new(self.id, direction), from.abs_diff(to))
    }
}
