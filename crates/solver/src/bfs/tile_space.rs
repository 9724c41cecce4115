//! Small tile boards with one gap, packed into one word: a few bits for each cell, which hold the
//! code of its tile. Equal tiles have one code, and the gap has 0.

use wiggleroom_core::{BlockId, Board, Cell, Direction, Floor, Metric, Move, Step};

use super::StateSpace;

pub(crate) struct TileSpace {
    puzzle: Board,
    /// The cells that are not fixed.
    cells: Vec<Cell>,
    /// For each tile, its code.
    codes: Vec<u64>,
    /// How many bits a cell has, and the lowest bit of each.
    bits: usize,
    lowest: u64,
    /// For the highest bit of each cell and for each direction, the first bits of the cells from
    /// there to the edge.
    lines: Vec<[Vec<usize>; 4]>,
    /// The one position that is solved.
    pub(crate) solved: [u64; 1],
}

impl TileSpace {
    /// So many cells always fit.
    pub(crate) const CELLS: usize = 16;

    /// The space of a board that pushes runs, and has at most [`Self::CELLS`] cells.
    pub(crate) fn new(board: &Board) -> Self {
        Self::try_new(board).expect("four bits for each cell fit a word")
    }

    /// The space of a board, if it pushes runs and one word holds it.
    pub(crate) fn try_new(board: &Board) -> Option<Self> {
        if !board.pushes_runs() {
            return None;
        }
        let mut count = 0;
        let code = |id| {
            count += u64::from(board.first_alike(id) == id);
            count
        };
        let codes: Vec<u64> = board.ids().map(code).collect();
        let bits = count.ilog2() as usize + 1;
        let cells: Vec<Cell> =
            board.size().cells().filter(|&cell| board.floor(cell) != Floor::Wall).collect();
        if cells.len() * bits > 64 {
            return None;
        }
        let line = |cell, direction: Direction| {
            let line = std::iter::successors(Some(cell), |&at| Some(at + direction.offset()));
            line.skip(1).map_while(|cell| Some(bits * cells.binary_search(&cell).ok()?)).collect()
        };
        let lines_of = |bit| Direction::ALL.map(|way| line(cells[bit / bits], way));
        let lines = (0..cells.len() * bits).map(lines_of).collect();
        let lowest = (0..cells.len()).map(|cell| 1 << (cell * bits)).sum();
        let mut space =
            Self { puzzle: board.clone(), cells, codes, bits, lowest, lines, solved: [0] };
        space.solved = space.pack(|id| board.target(id));
        Some(space)
    }

    fn pack(&self, cell_of: impl Fn(BlockId) -> Option<Cell>) -> [u64; 1] {
        let part = |id: BlockId| {
            Some(self.codes[id.0] << (self.bits * self.cells.binary_search(&cell_of(id)?).ok()?))
        };
        [self.puzzle.ids().filter_map(part).sum()]
    }

    /// The highest bit of the cell that holds 0. Taking 1 from every cell borrows first from there.
    #[inline]
    fn gap(&self, word: u64) -> usize {
        let highest = self.lowest << (self.bits - 1);
        (word.wrapping_sub(self.lowest) & !word & highest).trailing_zeros() as usize
    }

    #[inline]
    fn code_at(&self, word: u64, first_bit: usize) -> u64 {
        word >> first_bit & !(u64::MAX << self.bits)
    }
}

impl StateSpace for TileSpace {
    type Key = [u64; 1];

    fn key(&self, board: &Board) -> Self::Key {
        self.pack(|id| Some(board[id].position()))
    }

    fn board(&self, &[word]: &Self::Key) -> Board {
        // Codes rise with the tiles' ids, and the gap comes before them all.
        let mut order: Vec<usize> = (0..self.cells.len()).collect();
        tiny_sort::stable::sort_by_key(&mut order, |&cell| self.code_at(word, self.bits * cell));
        let positions: Vec<Cell> = order[1..].iter().map(|&cell| self.cells[cell]).collect();
        self.puzzle.arranged(&positions).expect("a key holds each tile once")
    }

    fn is_goal(&self, key: &Self::Key) -> bool {
        *key == self.solved
    }

    #[inline]
    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        let reach = if metric == Metric::Step { 1 } else { usize::MAX };
        let start = self.gap(key[0]);
        for line in &self.lines[start] {
            let (mut word, mut gap) = (key[0], start + 1 - self.bits);
            for (&cell, steps) in line.iter().take(reach).zip(1..) {
                let tile = self.code_at(word, cell);
                word ^= tile << cell | tile << gap;
                gap = cell;
                visit([word], steps);
            }
        }
    }

    fn steps_through(&self, board: &Board, _: Metric, keys: &[Self::Key]) -> Vec<Step> {
        let mut board = board.clone();
        let mut steps = Vec::new();
        for &[word] in &keys[1..] {
            let tile = board.block_at(self.cells[self.gap(word) / self.bits]);
            let run = tile.and_then(|tile| Move::run_to_gap(&board, tile));
            let run = run.filter(|run| run.apply(&mut board).is_ok());
            steps.extend(run.expect("neighbours are one push apart").steps());
        }
        steps
    }
}
