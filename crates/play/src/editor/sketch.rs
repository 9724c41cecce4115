//! One state of the puzzle in the editor.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use wiggleroom_core::text::ReadError;
use wiggleroom_core::{Board, Cell};

use super::labels::Labels;
use super::tool::Tool;
use crate::Pieces;
use crate::exact::ExactBoard;
use crate::screenshot::Tracing;

/// The goal of a block that was erased. The next block that is drawn in its shape takes it up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Vacancy {
    shape: Vec<[i32; 2]>,
    target: [i32; 2],
}

fn pair(cell: &Cell) -> [i32; 2] {
    [cell.column, cell.row]
}

impl Vacancy {
    pub(super) fn new(shape: &[Cell], target: Cell) -> Self {
        Self { shape: shape.iter().map(pair).collect(), target: pair(&target) }
    }

    /// The target, for a block of the right shape.
    pub(super) fn target_for(&self, shape: &[Cell]) -> Option<Cell> {
        let [column, row] = self.target;
        shape.iter().map(pair).eq(self.shape.iter().copied()).then_some(Cell::new(column, row))
    }
}

/// A puzzle that may still lack its goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub(super) board: Board,
    /// A car park is one while its magenta car is missing too, so the board alone cannot tell.
    pub(super) pieces: Pieces,
    pub(super) has_goal: bool,
    pub(super) vacancies: Vec<Vacancy>,
    pub(super) tracing: Option<Tracing>,
}

impl From<Board> for Sketch {
    fn from(board: Board) -> Self {
        // Equal tiles are put in the order in which they are read back.
        let in_order = board.has_tiles().then(|| Labels::of(&board).board().ok()).flatten();
        let board = in_order.unwrap_or(board);
        Self {
            pieces: Pieces::of(&board),
            board,
            has_goal: true,
            vacancies: Vec::new(),
            tracing: None,
        }
    }
}

impl Sketch {
    /// Its blocks and its floor. A board must have a goal, so while the sketch
    /// [has none](Self::has_goal), this has a stand-in, which is not to be shown.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What to draw while a tool is in hand: for [`Tool::TileGoal`] the tiles at their goal, and
    /// otherwise [the board](Self::board).
    pub fn shown(&self, tool: Tool) -> Cow<'_, Board> {
        let is_goal = tool == Tool::TileGoal && self.board.has_tiles();
        let goal = is_goal.then(|| Labels::of(&self.board).at_goal().board().ok()).flatten();
        goal.map_or(Cow::Borrowed(&self.board), Cow::Owned)
    }

    /// Whether any of its blocks has a goal.
    pub fn has_goal(&self) -> bool {
        self.has_goal
    }

    /// If it was read from an image: where it lies there, and what is still in doubt.
    pub fn tracing(&self) -> Option<&Tracing> {
        self.tracing.as_ref()
    }

    pub(crate) fn traced(self, tracing: Tracing) -> Self {
        Self { tracing: Some(tracing), ..self }
    }

    pub(crate) fn written(&self) -> WrittenSketch {
        WrittenSketch {
            board: ExactBoard::of(&self.board),
            has_goal: self.has_goal,
            vacancies: self.vacancies.clone(),
            is_car_park: self.pieces == Pieces::Cars,
            tracing: self.tracing.clone(),
        }
    }
}

/// A sketch as it is stored.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WrittenSketch {
    #[serde(flatten)]
    board: ExactBoard,
    has_goal: bool,
    vacancies: Vec<Vacancy>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_car_park: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tracing: Option<Tracing>,
}

impl WrittenSketch {
    pub(crate) fn read(&self) -> Result<Sketch, ReadError> {
        let (has_goal, vacancies) = (self.has_goal, self.vacancies.clone());
        let board = self.board.read()?;
        let pieces = match board.has_tiles() {
            true => Pieces::Tiles,
            false if self.is_car_park => Pieces::Cars,
            false => Pieces::Blocks,
        };
        Ok(Sketch { board, pieces, has_goal, vacancies, tracing: self.tracing.clone() })
    }
}
