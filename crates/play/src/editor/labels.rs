//! A tile board taken apart: what each cell shows at the start, and at the goal.

use std::collections::HashSet;

use wiggleroom_core::tiles::{self, FIXED, GAP, TileError};
use wiggleroom_core::{Board, Size};

/// Both lists are in reading order. They hold the same labels, and are fixed in the same cells.
pub(super) struct Labels {
    pub(super) size: Size,
    pub(super) start: Vec<String>,
    pub(super) goal: Vec<String>,
}

pub(super) fn is_tile(label: &str) -> bool {
    ![GAP, FIXED].contains(&label)
}

impl Labels {
    pub(super) fn of(board: &Board) -> Self {
        let [start, goal] = [tiles::labels(board), tiles::goal_labels(board)]
            .map(|labels| labels.into_iter().map(String::from).collect());
        Self { size: board.size(), start, goal }
    }

    pub(super) fn at_goal(self) -> Self {
        Self { start: self.goal.clone(), ..self }
    }

    pub(super) fn board(&self) -> Result<Board, TileError> {
        let [start, goal] = [&self.start, &self.goal]
            .map(|labels| labels.iter().map(String::as_str).collect::<Vec<_>>());
        tiles::labelled(self.size, &start, &goal)
    }

    /// The lowest number that no tile has.
    pub(super) fn unused_number(&self) -> usize {
        let used: HashSet<usize> = self.start.iter().flat_map(|label| label.parse()).collect();
        (1..).find(|number| !used.contains(number)).unwrap_or_default()
    }

    /// Gives a cell another label, and with it the one of its like in the goal that is nearest to
    /// `home` in reading order.
    pub(super) fn relabel(&mut self, cell: usize, label: String, home: usize) {
        if let Some(place) = nearest(&self.goal, &self.start[cell], home) {
            (self.start[cell], self.goal[place]) = (label.clone(), label);
        }
    }

    /// Fixes a cell. The tile that belongs there goes, so that the rest of the goal stays as it
    /// is; where a gap belongs, the tile that stands there goes instead.
    pub(super) fn fix(&mut self, cell: usize) {
        let (kept, changed) = match self.goal[cell] == GAP {
            true => (&self.start, &mut self.goal),
            false => (&self.goal, &mut self.start),
        };
        if let Some(place) = nearest(changed, &kept[cell], cell) {
            changed.swap(cell, place);
        }
        (self.start[cell], self.goal[cell]) = (FIXED.into(), FIXED.into());
    }
}

fn nearest(labels: &[String], label: &str, to: usize) -> Option<usize> {
    (0..labels.len()).filter(|&place| labels[place] == label).min_by_key(|place| place.abs_diff(to))
}
