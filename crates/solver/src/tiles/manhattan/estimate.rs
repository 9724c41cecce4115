//! A board that knows the fewest steps that its tiles must still make along each axis.

use wiggleroom_core::{Cell, Size};

use crate::tiles::puzzle::Puzzle;

/// The index of the horizontal axis in a pair of figures. The vertical one is 1.
pub(super) const ACROSS: usize = 0;

/// A column and a row.
pub(super) type Place = [u8; 2];

/// The home of the gap is in no line, so that it conflicts with nothing.
const NOWHERE: Place = [u8::MAX; 2];

pub(super) struct Estimator {
    /// The width and the height.
    pub(super) sides: [usize; 2],
    pub(super) gap: Place,
    /// For each axis, the steps along it that are still needed.
    pub(super) needed: [u32; 2],
    homes: Vec<Place>,
    /// For each axis and each line across it, the tiles that must leave the line and return.
    conflicts: [Vec<u32>; 2],
    scratch: Vec<u8>,
}

/// What it takes to undo a step.
#[derive(Clone, Copy)]
pub(super) struct Undo {
    gap: Place,
    axis: usize,
    needed: u32,
    conflicts: u32,
}

impl Estimator {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let Size { width, height } = puzzle.size;
        let place = |cell| {
            let Cell { column, row } = puzzle.size.cell_at(cell);
            [column as u8, row as u8]
        };
        let mut estimator = Self {
            sides: [width, height],
            gap: place(puzzle.gap),
            needed: [0; 2],
            homes: puzzle.homes.iter().map(|&home| place(home)).collect(),
            conflicts: [Vec::new(), Vec::new()],
            scratch: Vec::new(),
        };
        estimator.homes[puzzle.gap] = NOWHERE;
        for axis in 0..2 {
            let lines = 0..estimator.sides[axis] as u8;
            estimator.conflicts[axis] =
                lines.map(|line| estimator.count_conflicts(axis, line)).collect();
            let tiles = estimator.homes.iter().enumerate().filter(|&(cell, _)| cell != puzzle.gap);
            let manhattan = tiles.map(|(cell, home)| place(cell)[axis].abs_diff(home[axis]));
            estimator.needed[axis] = manhattan.map(u32::from).sum::<u32>()
                + 2 * estimator.conflicts[axis].iter().sum::<u32>();
        }
        estimator
    }

    pub(super) fn cell(&self, [column, row]: Place) -> usize {
        usize::from(row) * self.sides[ACROSS] + usize::from(column)
    }

    /// Moves the gap to the cell next to it along this axis.
    #[inline]
    pub(super) fn step(&mut self, axis: usize, to: Place) -> Undo {
        let gap = self.gap;
        let home = self.move_gap(to)[axis];
        let line = usize::from(home);
        let undo =
            Undo { gap, axis, needed: self.needed[axis], conflicts: self.conflicts[axis][line] };
        self.needed[axis] += u32::from(gap[axis].abs_diff(home));
        self.needed[axis] -= u32::from(to[axis].abs_diff(home));
        if home == gap[axis] || home == to[axis] {
            let conflicts = self.count_conflicts(axis, home);
            self.needed[axis] = self.needed[axis] + 2 * conflicts - 2 * undo.conflicts;
            self.conflicts[axis][line] = conflicts;
        }
        undo
    }

    #[inline]
    pub(super) fn undo(&mut self, undo: Undo) {
        let home = self.move_gap(undo.gap)[undo.axis];
        self.needed[undo.axis] = undo.needed;
        self.conflicts[undo.axis][usize::from(home)] = undo.conflicts;
    }

    /// Returns the home of the tile that moves.
    fn move_gap(&mut self, to: Place) -> Place {
        let (emptied, filled) = (self.cell(to), self.cell(self.gap));
        self.homes[filled] = std::mem::replace(&mut self.homes[emptied], NOWHERE);
        self.gap = to;
        self.homes[filled]
    }

    /// Tiles cannot pass each other within a line. Of those that are in their home line, the
    /// longest series that is already in order may stay, and the rest must step out and back.
    /// Counting each pair that is out of order instead would count too many.
    fn count_conflicts(&mut self, axis: usize, line: u8) -> u32 {
        let along = 1 - axis;
        let mut in_line = 0;
        // `scratch[n]` is the least home on which a series of `n + 1` tiles in order can end.
        self.scratch.clear();
        for offset in 0..self.sides[along] as u8 {
            let place = if axis == ACROSS { [line, offset] } else { [offset, line] };
            let home = self.homes[self.cell(place)];
            if home[axis] == line {
                in_line += 1;
                match self.scratch.iter().rposition(|&end| end < home[along]).map_or(0, |n| n + 1) {
                    length if length == self.scratch.len() => self.scratch.push(home[along]),
                    length => self.scratch[length] = home[along],
                }
            }
        }
        in_line - self.scratch.len() as u32
    }
}
