//! What a board can do, for those who draw, count or solve it. No rule depends on this file.

use super::{Board, Floor};
use crate::{Axis, BlockId, Cell, Counts, Kind, Metric, Move, Step};

impl Board {
    /// The family that it belongs to.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether its blocks are tiles: each is one cell, shows its label and has a place in the goal.
    pub fn has_tiles(&self) -> bool {
        self.kind.has_tiles()
    }

    /// Whether it has tiles and only one gap. A tile then pushes those between it and the gap, and
    /// a move is written as a direction alone. On any other board a move is one block's.
    pub fn pushes_runs(&self) -> bool {
        self.kind.pushes_runs()
    }

    /// Whether it is a full rectangle of the numbers from 1 and one gap. Only such a board has a
    /// parity, named goals and fair deals; see [`tiles`](crate::tiles).
    pub fn is_permutation(&self) -> bool {
        self.kind == Kind::Tiles
    }

    /// Whether it keeps Rush Hour's rules: every block is a bar that slides only along its own
    /// length, and the goal is one of them against the right edge.
    pub fn is_rush_hour(&self) -> bool {
        let keeps_lane = |id| self[id].axis().is_some() && self[id].axis() == self[id].long_axis();
        let is_way_out = |id: BlockId| {
            let column = (self.size().width - self[id].size().width) as i32;
            self[id].axis() == Some(Axis::Horizontal)
                && self.target(id) == Some(Cell::new(column, self[id].position().row))
        };
        let mut wanted = self.ids().filter(|&id| self.is_wanted(id));
        self.ids().all(keeps_lane)
            && wanted.next().is_some_and(is_way_out)
            && wanted.next().is_none()
            && self.size().cells().all(|cell| self.floor(cell) != Floor::Gate)
    }

    /// Which kind of block stands where. Two positions of one puzzle have the same form if they
    /// differ only by a swap of blocks that are [alike](Self::first_alike), so a search need visit
    /// only one of them.
    pub fn canonical_form(&self) -> Vec<(BlockId, Cell)> {
        let mut form: Vec<_> =
            self.ids().map(|id| (self.first_alike(id), self[id].position())).collect();
        form.sort_unstable();
        form
    }

    /// The metric in which figures for such a puzzle are usually published.
    pub fn default_metric(&self) -> Metric {
        Metric::default_for(self.kind)
    }

    /// Gathers steps into as few moves as they allow on this board.
    pub fn group(&self, steps: &[Step]) -> Vec<Move> {
        Move::group(self.kind, steps)
    }

    /// Counts moves that were made on this board, as [`Counts::of`] does.
    pub fn count(&self, moves: &[Move]) -> Counts {
        Counts::of(self.kind, moves)
    }
}
