//! Lending a puzzle to the engines for [permutations](crate::tiles), where its floor is a full
//! rectangle but for dead ends. Each pebble is given one home, and spare gaps play tiles whose
//! steps are then dropped. With one gap and few equal pebbles, the best over all assignments is a
//! shortest solution.

use std::time::Duration;

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Metric, Size};

use super::assignment::{Assignment, by_label};
use super::construct::enter;
use super::dead_ends;
use super::plan::Plan;
use super::puzzle::Puzzle;
use crate::budget::Budget;
use crate::search::{Proof, Search};
use crate::{Limit, census};

pub(super) struct Rectangle<'a> {
    puzzle: &'a Puzzle,
    cells: &'a [usize],
    size: Size,
    /// The plan with all done that lies outside the rectangle, and a near home for each pebble.
    plan: Plan,
    nearest: Assignment,
}

impl<'a> Rectangle<'a> {
    /// The rectangle of a puzzle that can be solved, if it has one.
    pub(super) fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let [region] = &puzzle.regions[..] else { return None };
        let [cells] = &region.components[..] else { return None };
        let points = &puzzle.graph.points;
        let (first, last) = (points[cells[0]], points[cells[cells.len() - 1]]);
        let size = Size::new(
            usize::try_from(last.column - first.column).ok()? + 1,
            (last.row - first.row) as usize + 1,
        );
        if !cells.iter().map(|&cell| points[cell] - first).eq(size.cells()) {
            return None;
        }
        let mut plan = Plan::new(puzzle);
        if puzzle.gaps().len() > 1 {
            dead_ends::fill(&puzzle.graph, &mut plan, region)?;
        }
        enter(puzzle, &mut plan, cells).filter(|()| plan.meets_on(&region.dead_ends))?;
        let origin = *cells.iter().rfind(|&&cell| plan.goal.is_gap(cell))?;
        let nearest = Assignment::new(puzzle, &mut plan, cells, origin).ok()?;
        Some(Self { puzzle, cells, size, plan, nearest })
    }

    /// Offers what the engines find for near homes, in so much time.
    pub(super) fn improve(&self, search: &Search<'_>, time: Duration) {
        self.solve(search, &self.nearest, Some(time), u32::MAX).ok();
    }

    /// Whether the best over all assignments is a shortest solution. A slide might run on from a
    /// dead end into the rectangle.
    pub(super) fn is_exact(&self, search: &Search<'_>) -> bool {
        let is_whole = self.cells.len() == self.puzzle.graph.cells.len();
        self.puzzle.gaps().len() == 1 && (is_whole || self.metric(search) == Metric::Step)
    }

    /// Tries every assignment, the most promising first.
    pub(super) fn prove(&self, search: &Search<'_>, budget: Budget) -> Result<Proof, Limit> {
        // Each has two lists of cells, and the list of them all is made anew from the one before.
        let bytes = 4 * size_of::<usize>() * self.puzzle.start.len();
        if census::assignments(search.board).saturating_mul(bytes as u64) > search.memory_limit() {
            return Err(Limit::Memory);
        }
        let mut all = vec![self.nearest.clone()];
        for [from, _] in by_label(&self.plan, self.cells).values() {
            for (index, &cell) in from.iter().enumerate().skip(1) {
                let swapped = |assignment: &Assignment, other| {
                    let mut assignment = assignment.clone();
                    assignment.exchange(cell, other);
                    assignment
                };
                let choices = &from[..=index];
                all = all
                    .iter()
                    .flat_map(|it| choices.iter().map(|&other| swapped(it, other)))
                    .collect();
            }
        }
        all.retain(|assignment| assignment.is_solvable(self.puzzle, self.cells));
        let far = |it: &Assignment, cell: usize| self.puzzle.distance(cell, it.homes[cell]);
        tiny_sort::stable::sort_by_key(&mut all, |it| {
            self.cells.iter().map(|&cell| far(it, cell)).sum::<u32>()
        });
        for assignment in &all {
            let outside = self.plan.length() as u32;
            let ceiling =
                search.best_length().map_or(u32::MAX, |best| best.saturating_sub(outside));
            let time = search.time_left().map(|left| left.saturating_sub(budget.spare));
            self.solve(search, assignment, time, ceiling)?;
        }
        Ok(Proof::Shortest)
    }

    fn metric(&self, search: &Search<'_>) -> Metric {
        if search.board.pushes_runs() { search.metric } else { Metric::Step }
    }

    /// Offers a solution for one assignment. It succeeds if that is a shortest one for it, or if
    /// there is none below the ceiling.
    fn solve(
        &self,
        search: &Search<'_>,
        assignment: &Assignment,
        time: Option<Duration>,
        ceiling: u32,
    ) -> Result<(), Limit> {
        let index = |cell| self.cells.partition_point(|&other| other < cell);
        let number = |home| match home {
            _ if home == assignment.origin => 0,
            _ => index(home) + usize::from(home < assignment.origin),
        };
        let numbers: Vec<usize> =
            self.cells.iter().map(|&at| number(assignment.homes[at])).collect();
        let goal = Goal::Position(self.cells.iter().copied().map(number).collect());
        let board = tiles::board(self.size, &numbers, &goal).expect("each pebble has its own home");
        let part = search.part(&board, self.metric(search), time).below(ceiling);
        let end = if board.is_solved() { Ok(Proof::Shortest) } else { crate::tiles::run(&part) };
        if board.is_solved() || part.best_length().is_some() {
            let (mut plan, mut gap) = (self.plan.clone(), assignment.gap());
            for step in part.best_steps() {
                let next = self.puzzle.graph.towards(gap, step.direction.opposite());
                plan.start.swap(std::mem::replace(&mut gap, next), next);
            }
            let hops = plan.into_hops().ok_or(Limit::Memory)?;
            search.offer(&self.puzzle.steps(search.board, &hops));
        }
        end.map(drop)
    }
}
