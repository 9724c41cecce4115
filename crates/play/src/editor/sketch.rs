//! One state of the puzzle in the editor.

use serde::{Deserialize, Serialize};
use wiggleroom_core::text::ReadError;
use wiggleroom_core::{Board, Cell};

use crate::exact::ExactBoard;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub(super) board: Board,
    pub(super) has_goal: bool,
    pub(super) vacancies: Vec<Vacancy>,
}

impl From<Board> for Sketch {
    fn from(board: Board) -> Self {
        Self { board, has_goal: true, vacancies: Vec::new() }
    }
}

impl Sketch {
    /// Its blocks and its floor. A board must have a goal, so while the sketch
    /// [has none](Self::has_goal), this has a stand-in, which is not to be shown.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether any of its blocks has a goal.
    pub fn has_goal(&self) -> bool {
        self.has_goal
    }

    pub(crate) fn written(&self) -> WrittenSketch {
        let Self { has_goal, vacancies, .. } = self.clone();
        WrittenSketch { board: ExactBoard::of(&self.board), has_goal, vacancies }
    }
}

/// A sketch as it is stored.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrittenSketch {
    #[serde(flatten)]
    board: ExactBoard,
    has_goal: bool,
    vacancies: Vec<Vacancy>,
}

impl WrittenSketch {
    pub(crate) fn read(&self) -> Result<Sketch, ReadError> {
        let (has_goal, vacancies) = (self.has_goal, self.vacancies.clone());
        Ok(Sketch { board: self.board.read()?, has_goal, vacancies })
    }
}
