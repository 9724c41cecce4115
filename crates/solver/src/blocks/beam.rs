//! Short solutions of trays that are too large to prove: beam search, ever wider.
//!
//! A beam keeps only so many positions of each [layer](layers). They are chosen by [niche], so that
//! the search follows each gain of the wanted block, and still has other ways to it when that leads
//! nowhere. Where large blocks must first make way, a search of [subgoals] takes turns with the
//! beams. Each thread runs searches of its own, and they share only the best solution.

mod back_pointers;
mod heuristic;
mod layers;
mod meter;
mod niche;
mod objective;
mod occupancy;
mod placements;
mod restarts;
mod selection;
mod step;
mod subgoals;
mod waypoint;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Tray;
use crate::budget::Budget;
use crate::search::Search;
use crate::{Limit, machine};
use meter::Meter;
use objective::Objective;
use placements::Placements;
use restarts::Restarts;

/// The beams of one puzzle.
pub(super) struct Beams<'a> {
    search: &'a Search<'a>,
    placements: Placements<'a>,
    goal: Objective,
    /// Each thread has dice of its own, so none repeats another's work.
    seeds: AtomicU64,
}

impl<'a> Beams<'a> {
    /// There are none for a very large tray, or where the floor alone rules out a solution.
    pub(super) fn of(search: &'a Search<'a>, tray: &'a Tray) -> Option<Self> {
        let placements = Placements::of(tray)?;
        let goal = Objective::goal(&placements)?;
        goal.lead(|slot| placements.start[slot])?;
        Some(Self { search, placements, goal, seeds: AtomicU64::new(0) })
    }

    /// Searches until there is a solution, or the budget is spent.
    pub(super) fn find(&self, budget: Budget) {
        self.on_threads(budget, &|restarts| restarts.find());
    }

    /// Offers shorter solutions than the best, until the budget is spent or the lower bound is met.
    pub(super) fn improve(&self, budget: Budget) {
        self.on_threads(budget, &|restarts| restarts.improve());
    }

    /// Offers what two beams find within so many bytes. Neither sees the other's solution, so the
    /// result is the same on any number of threads.
    pub(super) fn try_width(&self, width: usize, budget: Budget, memory: u64) {
        let search = self.search;
        let beams = [1.0, 0.6].map(|greed| {
            let part = search.part(search.board, search.metric, None);
            if search.best_length().is_some() {
                part.offer(&search.best_steps());
            }
            (part, self.seeds.fetch_add(1, Relaxed), greed)
        });
        let run = |turn: usize| {
            let (part, seed, greed) = &beams[turn];
            let meter = Meter::new(part, budget, memory / 2, *seed);
            // A limit that stops one beam leaves the other its turn.
            self.restarts(meter).beam_from(&[], width, *greed).ok();
            Ok(())
        };
        machine::do_jobs(beams.len(), search.threads(), &run).ok();
        for (part, ..) in beams.iter().filter(|(part, ..)| part.best_length().is_some()) {
            search.offer(&part.best_steps());
        }
    }

    /// Whatever limit stops a thread, the next engine meets it again or has room of its own.
    fn on_threads(
        &self,
        budget: Budget,
        work: &(dyn Fn(&mut Restarts<'_>) -> Result<(), Limit> + Sync),
    ) {
        // With no time limit the answer must not depend on which thread is the quicker.
        let threads = self.search.time_left().map_or(1, |_| self.search.threads());
        let memory = self.search.memory_limit() / threads as u64;
        machine::on_threads(threads, || {
            let meter = Meter::new(self.search, budget, memory, self.seeds.fetch_add(1, Relaxed));
            work(&mut self.restarts(meter)).ok()
        });
    }

    fn restarts<'b>(&'b self, meter: Meter<'b>) -> Restarts<'b> {
        Restarts { placements: &self.placements, goal: &self.goal, meter }
    }
}
