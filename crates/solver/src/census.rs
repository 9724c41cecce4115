//! What can be told of a puzzle's size by counting its blocks, before any search.

use wiggleroom_core::{Board, Floor};

/// Up to so many cells, a tray of one-cell blocks is searched as any other tray is.
const SMALL_TRAY: usize = 25;

/// Whether the puzzle is one for the engine for [pebbles](crate::pebbles): a tile board that is no
/// permutation, or a larger tray of one-cell blocks that go every way and all have targets.
pub(crate) fn is_pebbles(board: &Board) -> bool {
    let is_pebble = |id| {
        board[id].shape().len() == 1 && board[id].axis().is_none() && board.target(id).is_some()
    };
    if board.has_tiles() {
        !board.is_permutation()
    } else {
        board.size().area() > SMALL_TRAY && board.ids().all(is_pebble)
    }
}

/// How many cells are not wall.
pub(crate) fn open_cells(board: &Board) -> usize {
    board.size().cells().filter(|&cell| board.floor(cell) != Floor::Wall).count()
}

/// In how many ways blocks of one cell could be laid out on the floor. It may be infinite.
pub(crate) fn layouts(board: &Board) -> f64 {
    let mut counts = group_sizes(board);
    counts.push(open_cells(board) - board.blocks().len());
    multinomial(&counts)
}

/// In how many ways the targets could be shared out among blocks that are alike.
pub(crate) fn assignments(board: &Board) -> u64 {
    let factors = group_sizes(board).into_iter().flat_map(|size| 2..=size as u64);
    factors.fold(1, u64::saturating_mul)
}

/// The number of orders of some things, of which so many are of each sort.
pub(crate) fn multinomial(counts: &[usize]) -> f64 {
    let divisors = counts.iter().flat_map(|&count| 1..=count);
    divisors
        .zip(1..)
        .fold(1.0, |orders, (divisor, factor)| orders * f64::from(factor) / divisor as f64)
}

fn group_sizes(board: &Board) -> Vec<usize> {
    let mut sizes = vec![0; board.blocks().len()];
    board.ids().for_each(|id| sizes[board.first_alike(id).0] += 1);
    sizes
}
