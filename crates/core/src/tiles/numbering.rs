//! From numbers to a tile board, and back.

use super::error::{MAX_SIDE, TileError};
use super::goal::Goal;
use crate::{Block, Board, Cell, Floor, Grid, Kind, Size};

thread_local! {
    /// The tiles of boards up to 5×5, which are read by the thousand. A copy shares its model's label
    /// and shape, and so allocates nothing. Each thread has its own, or all would count on one `Arc`.
    static MODELS: Vec<Block> =
        (1..25).map(|number| Block::new(&number.to_string(), [Cell::new(0, 0)])).collect();
}

/// The tile board with these numbers on it.
pub fn board(size: Size, numbers: &[usize], goal: &Goal) -> Result<Board, TileError> {
    check_size(size)?;
    let positions = cells_by_number(size, numbers)?;
    let targets = cells_by_number(size, &goal.numbers(size));
    let targets = targets.map_err(|error| TileError::Goal(Box::new(error)))?;
    let blocks = MODELS.with(|models| {
        let tile = |number: usize| match models.get(number - 1) {
            Some(model) => model.placed_at(positions[number]),
            None => models[0].twin(&number.to_string(), positions[number]),
        };
        (1..size.area()).map(tile).collect()
    });
    let floor = Grid::filled(size, Floor::Open);
    Ok(Board::of_tiles(Kind::Tiles, floor, blocks, targets.into_iter().skip(1)))
}

/// The tile board that stands at its goal.
pub fn solved(size: Size, goal: &Goal) -> Result<Board, TileError> {
    check_size(size)?;
    board(size, &goal.numbers(size), goal)
}

fn check_size(size: Size) -> Result<(), TileError> {
    let fits = |side| (2..=MAX_SIDE).contains(&side);
    if fits(size.width) && fits(size.height) { Ok(()) } else { Err(TileError::Size(size)) }
}

/// Where each number stands, the gap first.
fn cells_by_number(size: Size, numbers: &[usize]) -> Result<Vec<Cell>, TileError> {
    let cells = size.area();
    if numbers.len() != cells {
        return Err(TileError::Count(size, numbers.len()));
    }
    let mut places = vec![None; cells];
    let mut fault = None;
    for (index, &number) in numbers.iter().enumerate() {
        match places.get_mut(number) {
            Some(place @ None) => *place = Some(size.cell_at(index)),
            _ => fault = fault.or(Some((index, number))),
        }
    }
    match fault.zip(places.iter().position(Option::is_none)) {
        Some(((index, found), missing)) => {
            Err(TileError::Misnumbered { index, found, missing, cells })
        }
        None => Ok(places.into_iter().flatten().collect()),
    }
}

/// The numbers on a board that [is a permutation](Board::is_permutation). Other tile boards have
/// [`labels`](super::labels).
pub fn numbers(board: &Board) -> Vec<usize> {
    let number = |cell| board.block_at(cell).map_or(0, |id| id.0 + 1);
    board.size().cells().map(number).collect()
}
