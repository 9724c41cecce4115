//! A true bound on the steps that are left, kept up to date hop by hop. It is the greatest of three:
//!
//! - each pebble must get to the nearest home of its label;
//! - for each label, whatever is too much on one side of a border between two rows or columns must
//!   cross it, and pebbles that have no equal must step aside to pass each other in their home line;
//! - each target that is not met needs a step.

use wiggleroom_core::Cell;

use super::label::{GAP, Label};
use super::puzzle::Puzzle;

/// On a larger board the first of them is left out, since its table would grow too large.
const TABLE_CELLS: usize = 1024;

pub(super) struct Estimate<'a> {
    puzzle: &'a Puzzle,
    pub(super) labels: Vec<Label>,
    /// For each label and cell, the distance to its nearest home.
    nearest: Vec<u16>,
    /// For each label and border, how many too many of its pebbles stand before the border. Those
    /// after each column come first, then those after each row.
    excess: Vec<i16>,
    /// For each label, its home if it has only one.
    homes: Vec<Option<Cell>>,
    /// For each column and then each row, how many pebbles must step out of it.
    conflicts: Vec<i32>,
    travel: i32,
    crossings: i32,
    unmet: i32,
}

impl<'a> Estimate<'a> {
    /// About how much memory its tables take.
    pub(super) fn bytes(puzzle: &Puzzle) -> u64 {
        let size = puzzle.graph.size;
        let nearest = if size.area() <= TABLE_CELLS { size.area() } else { 0 };
        (2 * puzzle.cells.len() * (nearest + size.width + size.height)) as u64
    }

    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let (size, points) = (puzzle.graph.size, &puzzle.graph.points);
        let lines = size.width + size.height;
        let has_table = size.area() <= TABLE_CELLS;
        let mut estimate = Self {
            puzzle,
            labels: puzzle.start.clone(),
            nearest: vec![0; if has_table { puzzle.cells.len() * size.area() } else { 0 }],
            excess: vec![0; puzzle.cells.len() * lines],
            homes: vec![None; puzzle.cells.len()],
            conflicts: vec![0; lines],
            travel: 0,
            crossings: 0,
            unmet: 0,
        };
        for (label, [from, to]) in puzzle.cells.iter().enumerate().skip(1) {
            estimate.homes[label] = (to.len() == 1).then(|| points[to[0]]);
            for &cell in puzzle.graph.cells.iter().take_while(|_| has_table) {
                let nearest = to.iter().map(|&home| puzzle.distance(cell, home)).min();
                estimate.nearest[label * size.area() + cell] = nearest.unwrap_or(0) as u16;
            }
            let (columns, rows) =
                estimate.excess[label * lines..][..lines].split_at_mut(size.width);
            for (cells, change) in [(from, 1), (to, -1)] {
                for &Cell { row, column } in cells.iter().map(|&cell| &points[cell]) {
                    let borders =
                        columns[column as usize..].iter_mut().chain(&mut rows[row as usize..]);
                    borders.for_each(|excess| *excess += change);
                }
            }
            estimate.travel += from.iter().map(|&cell| estimate.nearest(label, cell)).sum::<i32>();
            estimate.unmet +=
                to.iter().filter(|&&at| puzzle.start[at] != puzzle.goal[at]).count() as i32;
        }
        estimate.crossings = estimate.excess.iter().map(|&excess| i32::from(excess.abs())).sum();
        (0..lines).for_each(|line| estimate.count_conflicts(line));
        estimate
    }

    /// It is 0 only at the goal.
    #[inline]
    pub(super) fn steps(&self) -> u32 {
        self.travel.max(self.crossings).max(self.unmet) as u32
    }

    /// Every solution has this many steps, modulo 2.
    pub(super) fn parity(&self) -> u32 {
        self.crossings as u32 % 2
    }

    /// Moves a pebble to the gap beside it.
    #[inline]
    pub(super) fn hop(&mut self, from: usize, to: usize) {
        let Puzzle { graph, goal, .. } = self.puzzle;
        let label = std::mem::replace(&mut self.labels[from], GAP);
        self.labels[to] = label;
        self.unmet += i32::from(goal[from] == label) - i32::from(goal[to] == label);
        let label = usize::from(label);
        self.travel += self.nearest(label, to) - self.nearest(label, from);

        let is_level = graph.points[from].row == graph.points[to].row;
        let line = |at: Cell| {
            if is_level { at.column as usize } else { graph.size.width + at.row as usize }
        };
        let (left, entered) = (line(graph.points[from]), line(graph.points[to]));
        let excess = &mut self.excess[label * self.conflicts.len() + left.min(entered)];
        self.crossings -= i32::from(excess.abs());
        *excess += if left < entered { -1 } else { 1 };
        self.crossings += i32::from(excess.abs());
        if let Some(home) =
            self.homes[label].map(line).filter(|&home| home == left || home == entered)
        {
            self.count_conflicts(home);
        }
    }

    #[inline]
    fn nearest(&self, label: usize, cell: usize) -> i32 {
        self.nearest.get(label * self.labels.len() + cell).map_or(0, |&far| far.into())
    }

    /// Of the pebbles whose one home is in their line, all but the most that are in order.
    fn count_conflicts(&mut self, line: usize) {
        let size = self.puzzle.graph.size;
        let (is_row, index) = line.checked_sub(size.width).map_or((false, line), |row| (true, row));
        let (first, stride, length) = if is_row {
            (index * size.width, 1, size.width)
        } else {
            (index, size.width, size.height)
        };
        // Bit by bit, the lowest homes at which rising sequences of each length end.
        let (mut ends, mut conflicts) = (0u128, 0);
        for at in 0..length {
            let Some(Cell { row, column }) =
                self.homes[usize::from(self.labels[first + at * stride])]
            else {
                continue;
            };
            let (across, along) = if is_row { (row, column) } else { (column, row) };
            if across as usize == index {
                let higher = ends >> along << along;
                conflicts += i32::from(higher != 0);
                ends = ends ^ (higher & higher.wrapping_neg()) | 1 << along;
            }
        }
        self.crossings += 2 * (conflicts - std::mem::replace(&mut self.conflicts[line], conflicts));
    }
}
