//! Where a board lies in the image that it was read from, and what is still to be checked on it.

use serde::{Deserialize, Serialize};
use wiggleroom_core::{Cell, Size};
use wiggleroom_vision::{Assumption, Corners};

use crate::id::Id;
use crate::{names, say};

/// It is stored with a draft, so that no doubt is forgotten in a reload. The image is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tracing {
    /// The outer corners of the board's cells.
    pub corners: Corners,
    /// The column and the row of each, in reading order.
    doubtful: Vec<[i32; 2]>,
    /// What the image does not show, and was taken for granted.
    pub assumptions: Vec<Assumption>,
    /// The stored picture that a picture puzzle makes when it is finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) picture: Option<Id>,
}

impl Tracing {
    /// With nothing to check.
    pub fn at(corners: Corners) -> Self {
        Self { corners, doubtful: Vec::new(), assumptions: Vec::new(), picture: None }
    }

    /// The cells that may have been misread, in reading order.
    pub fn doubtful(&self) -> impl Iterator<Item = Cell> {
        self.doubtful.iter().map(|&[column, row]| Cell::new(column, row))
    }

    /// Whether a cell is one of those.
    pub fn doubts(&self, cell: Cell) -> bool {
        self.doubtful.contains(&[cell.column, cell.row])
    }

    /// The same with just these cells of a board in doubt.
    pub fn doubting(self, size: Size, is_doubtful: impl Fn(Cell) -> bool) -> Self {
        let cells = size.cells().filter(|&cell| is_doubtful(cell));
        Self { doubtful: cells.map(|cell| [cell.column, cell.row]).collect(), ..self }
    }

    /// A clause on each assumption.
    pub(crate) fn assumed(&self) -> impl Iterator<Item = String> {
        self.assumptions.iter().map(|assumption| match assumption {
            Assumption::BlockToFree => say!("assumed-block-to-free"),
            Assumption::Exit => say!("assumed-exit"),
            Assumption::GapFirst => say!("assumed-gap-first"),
            Assumption::Size => say!("assumed-size"),
        })
    }

    /// A clause on the doubtful cells and on each assumption, for where the image is not on show.
    pub fn notes(&self) -> Vec<String> {
        let cells = self.doubtful().map(names::cell);
        let cells = cells.reduce(|one, other| say!("cell-and-cell", one = one, other = other));
        let count = self.doubtful.len();
        let doubt = cells.map(|cells| say!("doubtful-cells", count = count, cells = cells));
        doubt.into_iter().chain(self.assumed()).collect()
    }
}
