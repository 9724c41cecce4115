//! Tile boards of up to 16 cells, packed into one word: four bits for the number in each cell.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Direction, Metric, Move, Size, Step};

use super::StateSpace;

pub(crate) struct TileSpace {
    size: Size,
    goal: Goal,
    /// For each cell and direction, the cells from there to the edge.
    lines: Vec<[Vec<usize>; 4]>,
    /// The one position that is solved.
    pub(crate) solved: [u64; 1],
}

impl TileSpace {
    /// The most cells that fit.
    pub(crate) const CELLS: usize = 16;

    pub(crate) fn new(board: &Board) -> Self {
        let size = board.size();
        let line = |cell, direction: Direction| {
            let cells = std::iter::successors(Some(cell), |&at| Some(at + direction.offset()));
            cells.skip(1).map_while(|cell| size.index_of(cell)).collect()
        };
        let lines = size.cells().map(|cell| Direction::ALL.map(|way| line(cell, way))).collect();
        Self { size, goal: Goal::of(board), lines, solved: pack(&tiles::goal_numbers(board)) }
    }
}

fn pack(numbers: &[usize]) -> [u64; 1] {
    [numbers.iter().rev().fold(0, |word, &number| word << 4 | number as u64)]
}

/// The first cell whose four bits are all 0.
fn gap(word: u64) -> usize {
    let filled = word | word >> 1 | word >> 2 | word >> 3;
    (!filled & 0x1111_1111_1111_1111).trailing_zeros() as usize / 4
}

impl StateSpace for TileSpace {
    type Key = [u64; 1];

    fn key(&self, board: &Board) -> Self::Key {
        pack(&tiles::numbers(board))
    }

    fn board(&self, &[word]: &Self::Key) -> Board {
        let number = |cell| (word >> (4 * cell) & 15) as usize;
        let numbers: Vec<usize> = (0..self.size.area()).map(number).collect();
        tiles::board(self.size, &numbers, &self.goal).expect("a key holds each tile once")
    }

    fn is_goal(&self, key: &Self::Key) -> bool {
        *key == self.solved
    }

    #[inline]
    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        let reach = if metric == Metric::Step { 1 } else { usize::MAX };
        let start = gap(key[0]);
        for line in &self.lines[start] {
            let (mut word, mut gap) = (key[0], start);
            for (&cell, steps) in line.iter().take(reach).zip(1..) {
                let tile = word >> (4 * cell) & 15;
                word ^= tile << (4 * cell) | tile << (4 * gap);
                gap = cell;
                visit([word], steps);
            }
        }
    }

    fn steps_through(&self, board: &Board, _: Metric, keys: &[Self::Key]) -> Vec<Step> {
        let mut board = board.clone();
        let mut steps = Vec::new();
        for &[word] in &keys[1..] {
            let tile = board.block_at(self.size.cell_at(gap(word)));
            let run = tile.and_then(|tile| Move::run_to_gap(&board, tile));
            let run = run.filter(|run| run.apply(&mut board).is_ok());
            steps.extend(run.expect("neighbours are one push apart").steps());
        }
        steps
    }
}
