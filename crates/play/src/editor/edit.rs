//! What can be done to a puzzle in the editor, and why it may be refused.

use wiggleroom_core::tiles::{Goal, TileError};
use wiggleroom_core::{Board, BoardError, Cell, Size};

use super::sketch::Sketch;
use super::tool::Tool;
use crate::messages::Worded;
use crate::start::StartError;
use crate::{Pieces, say};

/// A change to the puzzle in the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Uses a tool on some cells, from the first to the last.
    Stroke(Tool, Vec<Cell>),
    /// Brings the tile with this number, or with 0 a gap, to a cell. What was there takes its place.
    Number(Cell, usize),
    /// Changes the size. A tray keeps what still fits; tiles begin again in order.
    Resize(Size),
    /// Begins again with an empty tray, an empty car park or tiles in order.
    Clear(Pieces),
    /// Shuffles the tiles.
    Shuffle,
    /// Sets the tiles' goal.
    Goal(Goal),
    /// Replaces the puzzle by the one in a text.
    Text(String),
    /// Replaces the puzzle by this one.
    Board(Board),
    /// Replaces the puzzle by another reading of its image.
    Traced(Box<Sketch>),
}

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The blocks would not make a board.
    Board(BoardError),
    /// The text is no puzzle, or the puzzle cannot be played.
    Start(StartError),
    /// It would take the only block away.
    LastBlock,
    /// It would take the only car away.
    LastCar,
    /// It would leave the goal without a block.
    LastGoal,
    /// The Goal tool was used on an empty cell.
    NoBlockThere,
    /// The edit is only for tile boards.
    NeedsTiles,
    /// A named goal needs each number once, one gap and no fixed cell.
    NeedsPlainTiles,
    /// The tool works on a block, and was used on an empty cell.
    NeedsBlock,
    /// The Equal tool was used on a gap or a fixed cell.
    NeedsTwoTiles,
    /// A car was drawn over one cell.
    ShortCar,
    /// The Exit tool was used on anything but a car that lies across.
    NeedsCarAcross,
    /// No block of this shape is in the goal.
    ShapeNotWanted,
    /// No other block has this shape and lane.
    NoneAlike,
    /// No tile has the number that was typed.
    NoSuchNumber(usize),
}

impl From<BoardError> for EditError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl From<StartError> for EditError {
    fn from(error: StartError) -> Self {
        Self::Start(error)
    }
}

impl From<TileError> for EditError {
    fn from(error: TileError) -> Self {
        Self::Start(StartError::Tiles(error))
    }
}

impl Worded for EditError {
    fn worded(&self) -> String {
        match self {
            Self::Board(error) => error.worded(),
            Self::Start(error) => error.worded(),
            Self::LastBlock => say!("edit-last-block"),
            Self::LastCar => say!("edit-last-car"),
            Self::LastGoal => say!("edit-last-goal"),
            Self::NoBlockThere => say!("edit-no-block-there"),
            Self::NeedsTiles => say!("edit-needs-tiles"),
            Self::NeedsPlainTiles => say!("edit-needs-plain-tiles"),
            Self::NeedsBlock => say!("edit-needs-block"),
            Self::NeedsTwoTiles => say!("edit-needs-two-tiles"),
            Self::ShortCar => say!("edit-short-car"),
            Self::NeedsCarAcross => say!("edit-needs-car-across"),
            Self::ShapeNotWanted => say!("edit-shape-not-wanted"),
            Self::NoneAlike => say!("edit-none-alike"),
            Self::NoSuchNumber(number) => say!("edit-no-such-number", number = *number),
        }
    }
}
