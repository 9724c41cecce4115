//! Emptying some cells, by bringing the nearest gap to one of them after another.
//!
//! A cell that has been emptied stays so, but blocks may run through it. Where a run counts as one,
//! the gaps travel together as a snake: the block at its head goes to its tail, so that one move
//! takes them all a cell further.

use std::collections::VecDeque;

use wiggleroom_core::{Direction, Floor, Metric, Step};

use super::crowd::Crowd;
use crate::Limit;

pub(super) struct Clearer {
    /// For each cell, whether it is to be empty. Every other gap is *spare*.
    is_needed: Vec<bool>,
    /// For each cell, the number of the last search that reached it, and whence.
    marks: Vec<(u32, u16)>,
    searches: u32,
    queue: VecDeque<u16>,
    /// The way of a gap, and that of one block.
    path: Vec<usize>,
    run: Vec<usize>,
}

impl Clearer {
    pub(super) fn new(crowd: &Crowd<'_>) -> Self {
        Self {
            is_needed: vec![false; crowd.area()],
            marks: vec![(0, 0); crowd.area()],
            searches: 0,
            queue: VecDeque::new(),
            path: Vec::new(),
            run: Vec::new(),
        }
    }

    /// Empties cells that are all different and all [yield](Crowd::yields), or says that it cannot.
    /// It looks for each gap among the `nearest` cells only.
    pub(super) fn clear(
        &mut self,
        crowd: &mut Crowd<'_>,
        cells: &[usize],
        nearest: usize,
    ) -> Result<bool, Limit> {
        cells.iter().for_each(|&cell| self.is_needed[cell] = true);
        let end = self.fetch_all(crowd, cells, nearest);
        cells.iter().for_each(|&cell| self.is_needed[cell] = false);
        end
    }

    fn fetch_all(
        &mut self,
        crowd: &mut Crowd<'_>,
        cells: &[usize],
        nearest: usize,
    ) -> Result<bool, Limit> {
        let counts_steps = crowd.search.metric == Metric::Step;
        let covered = cells.iter().filter(|&&cell| crowd.block_at(cell).is_some()).count();
        for missing in (1..=covered).rev() {
            let Some(gap) = self.nearest_gap(crowd, cells, nearest) else { return Ok(false) };
            trace(&self.marks, gap, &mut self.path);
            for index in 0..self.path.len() {
                if crowd.block_at(self.path[index]).is_some() {
                    self.move_aside(
                        crowd,
                        self.path[index],
                        if counts_steps { 1 } else { missing },
                    )?;
                }
            }
        }
        Ok(true)
    }

    /// The spare gap that is cheapest to bring to one of those cells that are still covered.
    fn nearest_gap(
        &mut self,
        crowd: &mut Crowd<'_>,
        cells: &[usize],
        nearest: usize,
    ) -> Option<usize> {
        self.begin(cells.iter().copied().filter(|&cell| crowd.block_at(cell).is_some()));
        let runs_are_free = crowd.search.metric != Metric::Step;
        crowd.work += cells.len() as u64 / 4;
        for _ in 0..nearest {
            let cell = self.queue.pop_front()?;
            crowd.work += 1;
            for next in crowd.around(cell.into()) {
                if !self.reach(crowd, cell, next) {
                    continue;
                }
                match crowd.block_at(next) {
                    None if !self.is_needed[next] => return Some(next),
                    None if runs_are_free => self.queue.push_front(next as u16),
                    _ => self.queue.push_back(next as u16),
                }
            }
        }
        None
    }

    /// Runs the block on a cell past spare gaps, to the last of so many if there are enough.
    fn move_aside(&mut self, crowd: &mut Crowd<'_>, from: usize, gaps: usize) -> Result<(), Limit> {
        let id = crowd.block_at(from).expect("the cell is covered");
        let (mut last, mut found) = (from, 0);
        self.begin([from].into_iter());
        while let Some(cell) = self.queue.pop_front().filter(|_| found < gaps) {
            crowd.work += 1;
            for next in crowd.around(cell.into()) {
                if found < gaps && crowd.block_at(next).is_none() && self.reach(crowd, cell, next) {
                    self.queue.push_back(next as u16);
                    if !self.is_needed[next] {
                        (last, found) = (next, found + 1);
                    }
                }
            }
        }
        trace(&self.marks, last, &mut self.run);
        crowd.reserve(self.run.len(), 0)?;
        for pair in self.run.windows(2).rev() {
            let way = crowd.around(pair[1]).iter().position(|&next| next == pair[0]);
            crowd.step(Step::new(id, Direction::ALL[way.expect("a run goes from cell to cell")]));
        }
        Ok(())
    }

    fn begin(&mut self, sources: impl Iterator<Item = usize>) {
        self.searches += 1;
        self.queue.clear();
        for cell in sources {
            self.marks[cell] = (self.searches, cell as u16);
            self.queue.push_back(cell as u16);
        }
    }

    /// Marks a cell, if it is new and a gap may pass it.
    #[inline]
    fn reach(&mut self, crowd: &Crowd<'_>, from: u16, cell: usize) -> bool {
        let is_new = self.marks[cell].0 != self.searches
            && crowd.floor[cell] == Floor::Open
            && crowd.yields(cell);
        if is_new {
            self.marks[cell] = (self.searches, from);
        }
        is_new
    }
}

/// The cells from one that has been reached back to where the search began.
fn trace(marks: &[(u32, u16)], from: usize, path: &mut Vec<usize>) {
    let back = |&cell: &usize| Some(usize::from(marks[cell].1)).filter(|&before| before != cell);
    path.clear();
    path.extend(std::iter::successors(Some(from), back));
}
