//! A solution in the making. Every step can be taken back, so it grows from both ends: the goal too
//! may be moved to a position that is easier to reach.

use super::label::{GAP, Label};
use super::puzzle::{Hop, Puzzle};

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) start: End,
    pub(super) goal: End,
}

/// One end, and the hops that have led to where it now is.
#[derive(Clone)]
pub(super) struct End {
    pub(super) labels: Vec<Label>,
    hops: Vec<Hop>,
    /// How many hops may be noted. It is nothing once one has been lost for lack of memory.
    room: Option<usize>,
}

/// Why no plan was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    /// It is proved that there is none.
    Unsolvable,
    /// The method does not suit this floor, and a search must decide.
    Undecided,
    /// It would not fit in memory, though a search may find a shorter one.
    TooLong,
}

impl Plan {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let room = Some(puzzle.most_hops);
        let end = |labels: &[Label]| End { labels: labels.to_vec(), hops: Vec::new(), room };
        Self { start: end(&puzzle.start), goal: end(&puzzle.goal) }
    }

    /// Whether the two ends show the same on these cells.
    pub(super) fn meets_on(&self, cells: &[usize]) -> bool {
        cells.iter().all(|&cell| self.start.labels[cell] == self.goal.labels[cell])
    }

    /// How many hops the two ends have made.
    pub(super) fn length(&self) -> usize {
        self.start.hops.len() + self.goal.hops.len()
    }

    /// Whether it has outgrown its memory.
    pub(super) fn is_too_long(&self) -> bool {
        self.start.room.is_none() || self.goal.room.is_none()
    }

    /// The whole way, once the ends have met, unless that is too long.
    pub(super) fn into_hops(mut self) -> Option<Vec<Hop>> {
        self.goal.hops.iter().rev().for_each(|&(from, to)| self.start.note((to, from)));
        (!self.is_too_long()).then_some(self.start.hops)
    }
}

impl End {
    pub(super) fn is_gap(&self, cell: usize) -> bool {
        self.labels[cell] == GAP
    }

    /// Swaps what stands on two neighbours, of which at least one is a gap.
    pub(super) fn swap(&mut self, one: usize, other: usize) {
        match (self.is_gap(one), self.is_gap(other)) {
            (true, true) => {}
            (true, false) => self.note((other as u16, one as u16)),
            (false, _) => self.note((one as u16, other as u16)),
        }
        self.labels.swap(one, other);
    }

    /// Takes what stands on a path's first cell to its last. That is a gap, or else all the rest are.
    pub(super) fn carry(&mut self, path: &[usize]) {
        path.windows(2).for_each(|pair| self.swap(pair[0], pair[1]));
    }

    /// Takes what stands on a path's last cell to its first, in the same way.
    pub(super) fn fetch(&mut self, path: &[usize]) {
        path.windows(2).rev().for_each(|pair| self.swap(pair[0], pair[1]));
    }

    fn note(&mut self, (from, to): Hop) {
        if self.hops.pop_if(|last| *last == (to, from)).is_none() {
            self.room.take_if(|room| self.hops.len() >= *room || self.hops.try_reserve(1).is_err());
            self.hops.extend(self.room.map(|_| (from, to)));
        }
    }
}
