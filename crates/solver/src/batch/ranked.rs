//! The distances of a plain tile board of up to nine cells, in a byte for each permutation.
//!
//! A tile is known by its home, so one table serves every goal with the gap in one place. A table
//! takes about a hundredth of a second to make, and is kept for the whole process.

use std::collections::VecDeque;
use std::sync::Arc;

use wiggleroom_core::{BlockId, Board, Direction, Metric, Size, Step};

use crate::tables::Memo;
use crate::{Options, memory};

const MOST_CELLS: usize = 9;

/// What the largest table takes while it is made.
const BYTES: u64 = 2 << 20;

const UNREACHED: u8 = u8::MAX;

/// Four bits for each cell, which hold the home of what stands there.
#[derive(Clone, Copy)]
struct Position {
    homes: u64,
    gap: usize,
}

impl Position {
    fn home(self, cell: usize) -> usize {
        (self.homes >> (4 * cell) & 15) as usize
    }

    fn with_gap_at(self, cell: usize) -> Self {
        let difference = (self.home(cell) ^ self.home(self.gap)) as u64;
        Self {
            homes: self.homes ^ difference << (4 * cell) ^ difference << (4 * self.gap),
            gap: cell,
        }
    }

    /// Its Lehmer code. Four bits for each home count the lower homes that are still to come.
    fn rank(self, cells: usize) -> usize {
        let mut lower = 0x8_7654_3210_u64;
        (0..cells - 1).fold(0, |rank, cell| {
            let shift = 4 * self.home(cell);
            let digit = (lower >> shift & 15) as usize;
            lower -= (0x1_1111_1110 << shift) & 0xf_ffff_ffff;
            rank * (cells - cell) + digit
        })
    }
}

struct Table {
    /// For each cell of the gap, the moves: the way that tiles slide, and the cells that they leave.
    moves: Vec<Vec<(Direction, Vec<usize>)>>,
    distances: Vec<u8>,
}

impl Table {
    fn new(size: Size, gap_home: usize, by_steps: bool) -> Self {
        let moves_into = |gap| {
            let mut moves = Vec::new();
            for direction in Direction::ALL {
                let (mut cell, mut run) = (gap, Vec::new());
                while let Some(index) = size.index_of(cell + direction.opposite().offset())
                    && (run.is_empty() || !by_steps)
                {
                    cell = size.cell_at(index);
                    run.push(index);
                    moves.push((direction, run.clone()));
                }
            }
            moves
        };
        let (moves, cells): (Vec<_>, _) = (size.cells().map(moves_into).collect(), size.area());
        let mut distances = vec![UNREACHED; (1..=cells).product()];
        distances[0] = 0;
        let mut queue = VecDeque::from([(Position { homes: 0x8_7654_3210, gap: gap_home }, 0)]);
        while let Some((position, distance)) = queue.pop_front() {
            for (_, run) in &moves[position.gap] {
                let next = after(position, run);
                let known = &mut distances[next.rank(cells)];
                if *known == UNREACHED {
                    *known = distance + 1;
                    queue.push_back((next, *known));
                }
            }
        }
        Self { moves, distances }
    }

    fn distance(&self, position: Position) -> u8 {
        self.distances[position.rank(self.moves.len())]
    }
}

fn after(position: Position, run: &[usize]) -> Position {
    run.iter().fold(position, |position, &cell| position.with_gap_at(cell))
}

/// Whether this board is one for such a table.
pub(super) fn suits(board: &Board, options: &Options) -> bool {
    board.is_permutation()
        && board.size().area() <= MOST_CELLS
        && options.memory_limit.unwrap_or_else(memory::default_limit) >= BYTES
}

/// A board's table, its position in that, and the tile of each home.
fn locate(board: &Board, metric: Metric) -> (Arc<Table>, Position, [Option<BlockId>; MOST_CELLS]) {
    static KNOWN: Memo<(Size, usize, bool), Table> = Memo::new();
    let (size, by_steps) = (board.size(), metric == Metric::Step);
    let (mut homes, mut tiles, mut gap_home) = (0, [None; MOST_CELLS], (0..size.area()).sum());
    let mut gap = 0;
    for (index, cell) in size.cells().enumerate() {
        let tile = board.block_at(cell);
        match tile.and_then(|tile| size.index_of(board.target(tile)?)) {
            Some(home) => {
                (tiles[home], gap_home) = (tile, gap_home - home);
                homes |= (home as u64) << (4 * index);
            }
            None => gap = index,
        }
    }
    let table = KNOWN.get((size, gap_home, by_steps), || Table::new(size, gap_home, by_steps));
    (table, Position { homes: homes | (gap_home as u64) << (4 * gap), gap }, tiles)
}

/// The length of a shortest solution, if there is one.
pub(super) fn distance(board: &Board, metric: Metric) -> Option<u32> {
    let (table, position, _) = locate(board, metric);
    Some(table.distance(position)).filter(|&distance| distance != UNREACHED).map(u32::from)
}

/// A shortest solution, if there is one. In steps it is that of
/// [`solve_canonical`](crate::solve_canonical).
pub(super) fn solution(board: &Board, metric: Metric) -> Option<Vec<Step>> {
    let (size, (table, mut position, tiles)) = (board.size(), locate(board, metric));
    let distance = Some(table.distance(position)).filter(|&distance| distance != UNREACHED)?;
    let mut steps = Vec::with_capacity(distance.into());
    for left in (0..distance).rev() {
        let leads_home = |cell: usize| {
            let home = size.cell_at(position.home(cell));
            size.cell_at(position.gap).distance(home) < size.cell_at(cell).distance(home)
        };
        let moves = table.moves[position.gap].iter();
        let mut nearer = moves.filter(|(_, run)| table.distance(after(position, run)) == left);
        let first = nearer.next().expect("each position has a neighbour that is nearer");
        let (direction, run) = match nearer.find(|(_, run)| leads_home(run[0])) {
            Some(later) if !leads_home(first.1[0]) => later,
            _ => first,
        };
        let moved = run.iter().filter_map(|&cell| tiles[position.home(cell)]);
        steps.extend(moved.map(|tile| Step::new(tile, *direction)));
        position = after(position, run);
    }
    Some(steps)
}
