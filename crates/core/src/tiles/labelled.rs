//! Tile boards of every sort, from what each cell shows: also with several gaps, equal tiles,
//! letters or fixed cells.

use std::collections::BTreeMap;

use super::error::TileError;
use super::goal::Goal;
use super::numbering;
use crate::{Block, Board, Cell, Floor, Grid, Kind, Size};

/// What a cell without a tile shows.
pub const GAP: &str = "0";
/// What a cell shows that no tile can enter.
pub const FIXED: &str = "#";

/// The tile board whose cells show these labels, in reading order, and must come to show the goal's.
///
/// A label is a number of up to five digits, a letter, [`GAP`] or [`FIXED`]. Tiles with one label
/// are alike. Each number once and one gap make the same board as [`board`](super::board) does.
///
/// ```
/// use wiggleroom_core::{Size, tiles};
///
/// let board = tiles::labelled(Size::new(2, 2), &["T", "O", "0", "T"], &["T", "O", "T", "0"])?;
/// assert!(board.pushes_runs() && !board.is_permutation());
/// # Ok::<(), tiles::TileError>(())
/// ```
pub fn labelled(size: Size, start: &[&str], goal: &[&str]) -> Result<Board, TileError> {
    if let Some((start, goal)) = permutation(start).zip(permutation(goal)) {
        return numbering::board(size, &start, &Goal::Position(goal));
    }
    let fits = |side| (2..=Board::MAX_SIDE).contains(&side);
    if !(fits(size.width) && fits(size.height)) {
        return Err(TileError::PatternSize(size));
    }
    let from = cells_by_label(size, start)?;
    let to = cells_by_label(size, goal).map_err(|error| TileError::Goal(Box::new(error)))?;
    if let Some(index) = (0..size.area()).find(|&at| (start[at] == FIXED) != (goal[at] == FIXED)) {
        return Err(TileError::FixedMoves(size.cell_at(index)));
    }
    let count = |cells: &Cells<'_>, key| cells.get(key).map_or(0, Vec::len);
    if let Some(key) = from.keys().chain(to.keys()).find(|key| count(&from, key) != count(&to, key))
    {
        let (label, start, goal) = (key.1.into(), count(&from, key), count(&to, key));
        return Err(TileError::OtherTiles { label, start, goal });
    }
    let kind = match start.iter().filter(|&&label| label == GAP).count() {
        _ if from.is_empty() => return Err(TileError::NoTile),
        0 => return Err(TileError::NoGap),
        1 => Kind::PatternTiles,
        _ => Kind::LooseTiles,
    };
    let blocks = from
        .iter()
        .flat_map(|((_, label), cells)| cells.iter().map(|&cell| Block::new(label, [cell])));
    let is_fixed = |cell| size.index_of(cell).is_some_and(|index| start[index] == FIXED);
    let floor = Grid::from_fn(size, |cell| if is_fixed(cell) { Floor::Wall } else { Floor::Open });
    Ok(Board::of_tiles(kind, floor, blocks.collect(), to.into_values().flatten()))
}

/// What each cell of a tile board shows, in reading order.
pub fn labels(board: &Board) -> Vec<&str> {
    let label = |cell| board.block_at(cell).map_or(bare(board, cell), |id| board[id].label());
    board.size().cells().map(label).collect()
}

/// What each cell of a tile board shows at the goal, in reading order.
pub fn goal_labels(board: &Board) -> Vec<&str> {
    let mut labels = Grid::from_fn(board.size(), |cell| bare(board, cell));
    for id in board.ids() {
        if let Some(target) = board.target(id) {
            labels[target] = board[id].label();
        }
    }
    labels.values().to_vec()
}

fn bare(board: &Board, cell: Cell) -> &'static str {
    if board.floor(cell) == Floor::Wall { FIXED } else { GAP }
}

/// Each label's cells. A label comes with its length, so that numbers sort by their value.
type Cells<'a> = BTreeMap<(usize, &'a str), Vec<Cell>>;

fn cells_by_label<'a>(size: Size, labels: &[&'a str]) -> Result<Cells<'a>, TileError> {
    if labels.len() != size.area() {
        return Err(TileError::Count(size, labels.len()));
    }
    let mut cells = Cells::new();
    for (cell, &label) in size.cells().zip(labels).filter(|(_, it)| ![GAP, FIXED].contains(it)) {
        if number(label).is_none() && !label.parse().is_ok_and(Board::is_label) {
            return Err(TileError::Label(label.chars().take(20).collect()));
        }
        cells.entry((label.len(), label)).or_default().push(cell);
    }
    Ok(cells)
}

/// The number that a label is, as we would write it.
fn number(label: &str) -> Option<usize> {
    let is_plain = label == GAP || label.len() <= 5 && !label.starts_with(['0', '+']);
    label.parse().ok().filter(|_| is_plain)
}

/// The labels as numbers, if they are those from 0, each once.
fn permutation(labels: &[&str]) -> Option<Vec<usize>> {
    let mut is_free = vec![true; labels.len()];
    let take = |label: &&str| {
        let number = number(label)?;
        std::mem::take(is_free.get_mut(number)?).then_some(number)
    };
    labels.iter().map(take).collect()
}
