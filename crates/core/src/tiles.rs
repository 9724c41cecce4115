//! Tile boards: making them from numbers, their goals, their parity and fair deals.
//!
//! Numbers are listed in reading order, with 0 for the gap. Tile `n` is `BlockId(n - 1)`.
//!
//! ```
//! use wiggleroom_core::{Size, tiles::{self, Goal}};
//!
//! let board = tiles::board(Size::new(2, 2), &[2, 1, 3, 0], &Goal::Standard)?;
//! assert!(!tiles::is_solvable(&board));
//! # Ok::<(), tiles::TileError>(())
//! ```

mod deal;
mod goal;

pub use deal::{deal, deal_with_gap_home};
pub use goal::Goal;

use crate::{Block, Board, Cell, Floor, Grid, Kind, Size};

/// The longest side of a tile board.
pub const MAX_SIDE: usize = 200;

/// Why some numbers do not make a tile board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// A side is shorter than 2 or longer than [`MAX_SIDE`].
    #[error("a tile board is from 2x2 to {MAX_SIDE}x{MAX_SIDE}, and this one is {0}")]
    Size(Size),
    /// There are too few or too many numbers for the size.
    #[error("a {0} board has {area} cells, but there are {1} numbers", area = .0.area())]
    Count(Size, usize),
    /// A number stands twice or is too large, and so another is missing.
    #[error("{}", misnumbered(*.found, *.missing, *.cells))]
    #[non_exhaustive]
    Misnumbered {
        /// Where the number stands, in reading order.
        index: usize,
        /// The number.
        found: usize,
        /// The lowest number that is missing.
        missing: usize,
        /// How many cells the board has.
        cells: usize,
    },
    /// The goal has such a fault.
    #[error("in the goal, {0}")]
    Goal(Box<TileError>),
}

fn misnumbered(found: usize, missing: usize, cells: usize) -> String {
    let fault = match found {
        0 => "the gap appears twice".to_owned(),
        _ if found < cells => format!("tile {found} appears twice"),
        _ => format!("tile {found} is too high for a board of {cells} cells"),
    };
    match missing {
        0 => format!("{fault}, and the gap (0) is missing"),
        _ => format!("{fault}, and {missing} is missing"),
    }
}

/// The tile board with these numbers on it.
pub fn board(size: Size, numbers: &[usize], goal: &Goal) -> Result<Board, TileError> {
    check_size(size)?;
    let positions = cells_by_number(size, numbers)?;
    let targets = cells_by_number(size, &goal.numbers(size));
    let targets = targets.map_err(|error| TileError::Goal(Box::new(error)))?;
    let tile = |number: usize| Block::new(&number.to_string(), [positions[number]]);
    let blocks = (1..size.area()).map(tile).collect();
    let targets = targets[1..].iter().copied().map(Some).collect();
    let board = Board::assemble(Kind::Tiles, Grid::filled(size, Floor::Open), blocks, targets);
    Ok(board.expect("each tile has a cell of its own"))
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

/// The numbers on a tile board.
pub fn numbers(board: &Board) -> Vec<usize> {
    let number = |cell| board.block_at(cell).map_or(0, |id| id.0 + 1);
    board.size().cells().map(number).collect()
}

/// The numbers of a tile board's goal.
pub fn goal_numbers(board: &Board) -> Vec<usize> {
    let mut numbers = Grid::filled(board.size(), 0);
    for id in board.ids() {
        if let Some(target) = board.target(id) {
            numbers[target] = id.0 + 1;
        }
    }
    numbers.values().to_vec()
}

/// Whether a tile board can reach its goal, told without a search. Parity says nothing about a
/// block puzzle, so for one of those this is `true`.
pub fn is_solvable(board: &Board) -> bool {
    board.kind() != Kind::Tiles
        || parity_agrees(board.size(), &numbers(board), &goal_numbers(board))
}

/// The named goals that a tile board can reach. One that is impossible for its own goal was
/// often meant for another of these.
pub fn possible_goals(board: &Board) -> Vec<Goal> {
    if board.kind() != Kind::Tiles {
        return Vec::new();
    }
    let (size, numbers) = (board.size(), numbers(board));
    let is_possible = |goal: &Goal| parity_agrees(size, &numbers, &goal.numbers(size));
    Goal::NAMED.into_iter().filter(is_possible).collect()
}

/// Every step swaps the gap with a tile and moves the gap one cell. So the number of swaps that
/// sort the board and the gap's distance from home change between odd and even together. At
/// the goal both are 0; and wherever they agree, the goal can be reached (Story, 1879).
fn parity_agrees(size: Size, numbers: &[usize], goal: &[usize]) -> bool {
    let mut home = vec![0; goal.len()];
    for (index, &number) in goal.iter().enumerate() {
        home[number] = index;
    }
    let gap = numbers.iter().position(|&number| number == 0).unwrap_or(0);
    let distance = size.cell_at(gap).distance(size.cell_at(home[0]));

    let mut homes: Vec<usize> = numbers.iter().map(|&number| home[number]).collect();
    let mut swaps = 0;
    for index in 0..homes.len() {
        while homes[index] != index {
            let other = homes[index];
            homes.swap(index, other);
            swaps += 1;
        }
    }
    swaps % 2 == distance % 2
}
