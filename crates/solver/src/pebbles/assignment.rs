//! A home of its own for each pebble and gap of a component, which makes it a permutation.
//!
//! One gap does the work, and any others are pushed about as if they were pebbles. The floor is
//! bipartite, so the working gap reaches just those orders whose parity is that of its distance
//! from home, unless the component is a cycle (Wilson, "Graph Puzzles, Homotopy, and the
//! Alternating Group", 1974).

use std::collections::BTreeMap;

use super::graph::NOWHERE;
use super::label::{GAP, Label};
use super::matching::{EXACT, partners};
use super::plan::{End, Failure, Plan};
use super::puzzle::Puzzle;

#[derive(Clone)]
pub(super) struct Assignment {
    /// For each cell, the home of what stands on it; and for each home, that cell.
    pub(super) homes: Vec<usize>,
    pub(super) places: Vec<usize>,
    /// The home of the working gap.
    pub(super) origin: usize,
}

/// For each label on some cells, those that have it at the start and at the goal.
pub(super) fn by_label(plan: &Plan, cells: &[usize]) -> BTreeMap<Label, [Vec<usize>; 2]> {
    let mut groups: BTreeMap<Label, [Vec<usize>; 2]> = BTreeMap::new();
    for (which, end) in [&plan.start, &plan.goal].into_iter().enumerate() {
        cells
            .iter()
            .for_each(|&cell| groups.entry(end.labels[cell]).or_default()[which].push(cell));
    }
    groups
}

impl Assignment {
    /// Near homes for all on these cells, which are in reading order. To get the parity right it
    /// may make one step.
    pub(super) fn new(
        puzzle: &Puzzle,
        plan: &mut Plan,
        cells: &[usize],
        origin: usize,
    ) -> Result<Self, Failure> {
        let nowhere = vec![NOWHERE; puzzle.start.len()];
        let mut assignment = Self { homes: nowhere.clone(), places: nowhere, origin };
        // Many short ways cost less than one long one, for which the gap must keep going round.
        let cost = |from, to| puzzle.distance(from, to).pow(2);
        let groups = by_label(plan, cells);
        for [from, to] in groups.values() {
            if from.len() != to.len() {
                return Err(Failure::Unsolvable);
            }
            for (&cell, home) in from.iter().zip(partners(from, to, &cost)) {
                (assignment.homes[cell], assignment.places[home]) = (home, cell);
            }
        }
        if assignment.is_solvable(puzzle, cells) {
            return Ok(assignment);
        }
        let gap = assignment.gap();
        if let Some(&spare) = groups[&GAP][0].iter().find(|&&cell| cell != gap) {
            let is_other = |&at: &usize| at != gap && assignment.homes[at] != NOWHERE;
            let beside = puzzle.graph.neighbours(spare).find(is_other).ok_or(Failure::Undecided)?;
            assignment.step(&mut plan.start, spare, beside);
            return Ok(assignment);
        }
        let homes = &assignment.homes;
        let pairs = groups.values().flat_map(|[from, _]| {
            let from = &from[..from.len().min(EXACT)];
            (0..from.len())
                .flat_map(move |one| from[..one].iter().map(move |&other| (from[one], other)))
        });
        let loss =
            |one, other| i64::from(cost(one, homes[other])) - i64::from(cost(one, homes[one]));
        let cheapest = pairs.min_by_key(|&(one, other)| loss(one, other) + loss(other, one));
        let (one, other) = cheapest.ok_or(Failure::Unsolvable)?;
        assignment.exchange(one, other);
        Ok(assignment)
    }

    /// Where the working gap is.
    pub(super) fn gap(&self) -> usize {
        self.places[self.origin]
    }

    /// Whether the parity is right.
    pub(super) fn is_solvable(&self, puzzle: &Puzzle, cells: &[usize]) -> bool {
        let (mut homes, mut swaps) = (self.homes.clone(), 0);
        for &cell in cells {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        swaps % 2 == puzzle.distance(self.gap(), self.origin) % 2
    }

    /// Gives what stands on each of two cells the other's home.
    pub(super) fn exchange(&mut self, one: usize, other: usize) {
        self.homes.swap(one, other);
        (self.places[self.homes[one]], self.places[self.homes[other]]) = (one, other);
    }

    /// Swaps a gap with its neighbour.
    pub(super) fn step(&mut self, end: &mut End, gap: usize, neighbour: usize) {
        end.swap(gap, neighbour);
        self.exchange(gap, neighbour);
    }
}
