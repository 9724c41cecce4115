//! Short solutions of trays that are too large for a sweep, with no proof: beam search, ever wider.
//!
//! A beam keeps only so many positions of each [layer](layers). They are chosen by [niche], so that
//! the search follows each gain of the wanted block, and still has other ways to it when that leads
//! nowhere. Where large blocks must first make way, a search of [subgoals] takes turns with the
//! beams. Each thread runs searches of its own, and they share only the best solution.

mod aim;
mod back_pointers;
mod heuristic;
mod layers;
mod meter;
mod niche;
mod occupancy;
mod placements;
mod selection;
mod step;
mod subgoals;
mod waypoint;
mod worker;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::Tray;
use crate::budget::Budget;
use crate::search::Search;
use crate::{Limit, machine};
use aim::Aim;
use meter::Meter;
use placements::Placements;
use worker::Worker;

/// The beams of one puzzle.
pub(super) struct Beams<'a> {
    search: &'a Search<'a>,
    placements: Placements<'a>,
    goal: Aim,
    /// Each worker has dice of its own, so none repeats another's work.
    seeds: AtomicU64,
}

impl<'a> Beams<'a> {
    /// There are none for a very large tray, or where the floor alone rules out a solution.
    pub(super) fn of(search: &'a Search<'a>, tray: &'a Tray) -> Option<Self> {
        let placements = Placements::of(tray)?;
        let goal = Aim::goal(&placements)?;
        goal.lead(|slot| placements.start[slot])?;
        Some(Self { search, placements, goal, seeds: AtomicU64::new(0) })
    }

    /// Searches until there is a solution, or the budget is spent.
    pub(super) fn find(&self, budget: Budget) {
        self.on_threads(budget, &|worker| worker.find());
    }

    /// Offers shorter solutions than the best, until the budget is spent or the lower bound is met.
    pub(super) fn improve(&self, budget: Budget) {
        self.on_threads(budget, &|worker| worker.improve());
    }

    /// Offers what two beams find within so many bytes. Neither sees the other's solution, so the
    /// result is the same on any number of threads.
    pub(super) fn try_width(&self, width: usize, budget: Budget, memory: u64) {
        let (search, turns) = (self.search, AtomicUsize::new(0));
        let beams = [1.0, 0.6].map(|greed| {
            let part = search.part(search.board, search.metric, None);
            if search.best_length().is_some() {
                part.offer(&search.best_steps());
            }
            (part, self.seeds.fetch_add(1, Relaxed), greed)
        });
        machine::on_threads(search.threads().min(beams.len()), || {
            while let Some((part, seed, greed)) = beams.get(turns.fetch_add(1, Relaxed)) {
                let meter = Meter::new(part, budget, memory / 2, *seed);
                self.worker(meter).beam_from(&[], width, *greed).ok();
            }
        });
        for (part, ..) in beams.iter().filter(|(part, ..)| part.best_length().is_some()) {
            search.offer(&part.best_steps());
        }
    }

    /// Whatever limit stops a worker, the next engine meets it again or has room of its own.
    fn on_threads(
        &self,
        budget: Budget,
        work: &(dyn Fn(&mut Worker<'_>) -> Result<(), Limit> + Sync),
    ) {
        // With no time limit the answer must not depend on which thread is the quicker.
        let threads = self.search.time_left().map_or(1, |_| self.search.threads());
        let memory = self.search.memory_limit() / threads as u64;
        machine::on_threads(threads, || {
            let meter = Meter::new(self.search, budget, memory, self.seeds.fetch_add(1, Relaxed));
            work(&mut self.worker(meter)).ok()
        });
    }

    fn worker<'b>(&'b self, meter: Meter<'b>) -> Worker<'b> {
        Worker { placements: &self.placements, goal: &self.goal, meter }
    }
}
