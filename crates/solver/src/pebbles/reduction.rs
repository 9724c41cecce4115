//! Reduction on any biconnected floor: fill the last ear, never touch it again, and go on with the
//! smaller floor. An ear is filled as a stack is, by pushing its pebbles in at one end (Surynek, "A
//! Novel Approach to Path Planning for Multiple Robots in Bi-connected Graphs", 2009). It is quick
//! and cannot fail, but its solutions are several times too long.

use std::collections::HashMap;

use super::assignment::Assignment;
use super::ears::{Ears, inner};
use super::plan::{Failure, Plan};
use super::puzzle::Puzzle;
use super::ring;

pub(super) struct Reducer<'a> {
    puzzle: &'a Puzzle,
    pub(super) plan: &'a mut Plan,
    ears: Ears,
    pub(super) assignment: Assignment,
    /// The cells that are still to be solved.
    pub(super) is_free: Vec<bool>,
    /// The last two homes of equal pebbles to be filled. Until then, swapping them makes up for any
    /// other swap of equal pebbles' homes.
    twins: Option<[usize; 2]>,
}

impl<'a> Reducer<'a> {
    /// The goal must have a gap at the ears' origin.
    pub(super) fn new(
        puzzle: &'a Puzzle,
        plan: &'a mut Plan,
        cells: &[usize],
        ears: Ears,
    ) -> Result<Self, Failure> {
        let assignment = Assignment::new(puzzle, plan, cells, ears.origin)?;
        let order = ears.square.iter().chain(ears.paths.iter().flat_map(|ear| inner(ear)));
        let mut firsts = HashMap::new();
        let twins = (order.filter(|&&cell| cell != ears.origin))
            .find_map(|&cell| Some([firsts.insert(plan.goal.labels[cell], cell)?, cell]));
        Ok(Self { puzzle, plan, ears, assignment, is_free: puzzle.graph.set_of(cells), twins })
    }

    /// Chooses the homes anew, after others have moved the pebbles.
    pub(super) fn reassign(&mut self) -> Result<(), Failure> {
        let cells: Vec<usize> = (0..self.is_free.len()).filter(|&at| self.is_free[at]).collect();
        self.assignment = Assignment::new(self.puzzle, self.plan, &cells, self.ears.origin)?;
        Ok(())
    }

    /// Goes on to the first ear that is not right, and fills it. Says whether there was one.
    pub(super) fn fill_next(&mut self) -> bool {
        while let Some(ear) = self.ears.paths.pop() {
            if self.fill(ear) {
                return true;
            }
        }
        false
    }

    /// Fills all that is left.
    pub(super) fn finish(mut self) -> Result<(), Failure> {
        while self.fill_next() {
            if self.plan.is_too_long() {
                return Err(Failure::Undecided);
            }
        }
        if self.plan.meets_on(&self.ears.square) {
            return Ok(());
        }
        ring::solve(&self.puzzle.graph, self.plan, &self.ears.square)
    }

    /// Fills an ear, and says whether that took any step.
    fn fill(&mut self, mut ear: Vec<usize>) -> bool {
        let (graph, before) = (&self.puzzle.graph, self.plan.length());
        let cells = inner(&ear).to_vec();
        let way_out =
            graph.path(self.assignment.gap(), &|at| self.is_free[at], &|at| !cells.contains(&at));
        self.walk(&way_out.expect("an ear has ends"));
        cells.iter().for_each(|&cell| self.is_free[cell] = false);
        self.twins.take_if(|twins| twins.iter().any(|twin| cells.contains(twin)));
        if self.plan.meets_on(&cells) {
            cells.iter().for_each(|&cell| self.claim(cell, cell));
        }
        if cells.iter().all(|&cell| self.assignment.homes[cell] == cell) {
            return self.plan.length() != before;
        }
        let way_in = |entry, home| self.puzzle.distance(entry, self.assignment.places[home]);
        if way_in(ear[ear.len() - 1], cells[0]) < way_in(ear[0], cells[cells.len() - 1]) {
            ear.reverse();
        }
        for &home in inner(&ear).iter().rev() {
            let (labels, gap) = (&self.plan.start.labels, self.assignment.gap());
            let is_equal = |at| labels[at] == self.plan.goal.labels[home] && at != gap;
            let has_equal =
                self.puzzle.cells[usize::from(self.plan.goal.labels[home])][0].len() > 1;
            if let Some(path) = self
                .twins
                .filter(|_| has_equal)
                .and_then(|_| graph.path(ear[0], &|at| self.is_free[at], &is_equal))
            {
                self.claim(path[path.len() - 1], home);
            }
            self.free_from(&ear, home);
            self.push(&ear, self.assignment.places[home]);
        }
        true
    }

    /// Gives a home to the pebble on a cell, which has the right label, if parity allows.
    fn claim(&mut self, cell: usize, home: usize) {
        let assignment = &mut self.assignment;
        if let Some([one, other]) = self.twins.filter(|_| assignment.homes[cell] != home) {
            assignment.exchange(cell, assignment.places[home]);
            assignment.exchange(assignment.places[one], assignment.places[other]);
        }
    }

    /// If the pebble with this home is inside the ear, pushes it out at the far end, and those that
    /// were behind it back to where they stood.
    fn free_from(&mut self, ear: &[usize], home: usize) {
        let place = self.assignment.places[home];
        let pushes =
            inner(ear).iter().rev().position(|&at| at == place).map_or(0, |ahead| ahead + 1);
        let backwards: Vec<usize> = ear.iter().rev().copied().collect();
        for way in [ear, &backwards] {
            for _ in 0..pushes {
                let Assignment { homes, origin, .. } = &self.assignment;
                let will_do = |at: usize| homes[at] != *origin && homes[at] != home;
                let path = self.puzzle.graph.path(way[0], &|at| self.is_free[at], &will_do);
                self.push(way, path.and_then(|mut path| path.pop()).expect("there are others"));
            }
        }
    }

    /// Pushes the pebble on a cell into an ear, so that one falls out of it.
    fn push(&mut self, ear: &[usize], pebble: usize) {
        let path = self.puzzle.graph.path_to(ear[0], &|at| self.is_free[at], pebble);
        for pair in path.expect("the pebble is outside the ear").windows(2).rev() {
            self.walk_around(pair[1], pair[0]);
            self.walk(pair);
        }
        self.walk_around(ear[0], ear[ear.len() - 1]);
        self.walk(&ear.iter().rev().copied().collect::<Vec<_>>());
    }

    fn walk_around(&mut self, pebble: usize, to: usize) {
        let may_enter = |at| self.is_free[at] && at != pebble;
        let path = self.puzzle.graph.path_to(self.assignment.gap(), &may_enter, to);
        self.walk(&path.expect("no one cell cuts a biconnected floor"));
    }

    fn walk(&mut self, path: &[usize]) {
        path.windows(2)
            .for_each(|pair| self.assignment.step(&mut self.plan.start, pair[0], pair[1]));
    }
}
