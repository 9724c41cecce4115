//! What can be done to a puzzle in the editor, and why it may be refused.

use wiggleroom_core::tiles::{Goal, TileError};
use wiggleroom_core::{Board, BoardError, Cell, Kind, Size};

use crate::messages::Worded;
use crate::say;
use crate::start::StartError;

/// What a stroke over a block puzzle's cells does. On a tile board every stroke swaps two tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// From an empty cell, draws a new block. From a block, moves it.
    #[default]
    Block,
    /// Builds walls, or takes them down.
    Wall,
    /// Lays gates, or takes them up.
    Gate,
    /// Drags a block's target to where it should end. A tap names a block in the goal, or not.
    Goal,
    /// Clears the cells. No other tool takes a block away.
    Erase,
}

impl Tool {
    /// All of them.
    pub const ALL: [Self; 5] = [Self::Block, Self::Wall, Self::Gate, Self::Goal, Self::Erase];

    /// What it is called.
    pub fn name(self) -> String {
        match self {
            Self::Block => say!("tool-block"),
            Self::Wall => say!("tool-wall"),
            Self::Gate => say!("tool-gate"),
            Self::Goal => say!("tool-goal"),
            Self::Erase => say!("tool-erase"),
        }
    }

    /// How to use it on this kind of puzzle.
    pub fn help(self, kind: Kind) -> String {
        match self {
            _ if kind == Kind::Tiles => say!("tool-swap-help"),
            Self::Block => say!("tool-block-help"),
            Self::Wall => say!("tool-wall-help"),
            Self::Gate => say!("tool-gate-help"),
            Self::Goal => say!("tool-goal-help"),
            Self::Erase => say!("tool-erase-help"),
        }
    }
}

/// A change to the puzzle in the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Uses a tool on some cells, from the first to the last.
    Stroke(Tool, Vec<Cell>),
    /// Changes the size. A tray keeps what still fits; tiles begin again in order.
    Resize(Size),
    /// Begins again with an empty tray, or with tiles in order.
    Clear(Kind),
    /// Shuffles the tiles.
    Shuffle,
    /// Sets the tiles' goal.
    Goal(Goal),
    /// Replaces the puzzle by the one in a text.
    Text(String),
    /// Replaces the puzzle by this one.
    Board(Board),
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
    /// It would leave the goal without a block.
    LastGoal,
    /// The Goal tool was used on an empty cell.
    NoBlockThere,
    /// The edit is only for tile boards.
    NeedsTiles,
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
            Self::LastGoal => say!("edit-last-goal"),
            Self::NoBlockThere => say!("edit-no-block-there"),
            Self::NeedsTiles => say!("edit-needs-tiles"),
        }
    }
}
