//! Why some numbers make no tile board.

use crate::{Board, Cell, Size};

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
    /// A board with several gaps, equal tiles or fixed cells has a side that is shorter than 2 or
    /// longer than [`Board::MAX_SIDE`].
    #[error("such a tile board is from 2x2 to {max}x{max}, and this one is {0}", max = Board::MAX_SIDE)]
    PatternSize(Size),
    /// This is neither a number nor one letter.
    #[error("{0:?} cannot be a tile's label: use a number or one letter")]
    Label(String),
    /// The board and its goal differ in how many tiles have some label.
    #[error("the board has {start} of tile {label}, but the goal has {goal}")]
    #[non_exhaustive]
    OtherTiles {
        /// The label.
        label: String,
        /// How many tiles have it on the board.
        start: usize,
        /// How many have it in the goal.
        goal: usize,
    },
    /// This cell is fixed on the board or in the goal, but not in both.
    #[error("the cell at {0} must be fixed in both the board and its goal, or in neither")]
    FixedMoves(Cell),
    /// No tile could move.
    #[error("the board has no gap")]
    NoGap,
    /// There are only gaps and fixed cells.
    #[error("the board has no tile")]
    NoTile,
    /// More distinct deals are asked for than there are.
    #[error("a {size} board has only {deals} different deals")]
    #[non_exhaustive]
    TooFewDeals {
        /// The board's size.
        size: Size,
        /// How many of its positions are solvable and not solved.
        deals: usize,
    },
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
