//! The work of one thread's beams, held against their limits.

use std::time::Duration;

use wiggleroom_core::Dice;

use crate::Limit;
use crate::budget::Budget;
use crate::search::Search;

/// The [effort](Budget::effort) that expanding one position stands for.
const EFFORT: u64 = 64;

/// The clock is read once in so many positions.
const BETWEEN_CHECKS: u64 = 256;

pub(super) struct Meter<'a> {
    pub(super) search: &'a Search<'a>,
    budget: Budget,
    /// How many bytes the next beam may take.
    pub(super) memory: u64,
    /// Whether any solution ends its work, whichever thread finds it.
    pub(super) wants_first: bool,
    pub(super) dice: Dice,
    pub(super) expanded: u64,
    reported: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(search: &'a Search<'a>, budget: Budget, memory: u64, seed: u64) -> Self {
        let dice = Dice::new(seed);
        Self { search, budget, memory, wants_first: false, dice, expanded: 0, reported: 0 }
    }

    /// Counts expanded positions, and says whether to go on.
    pub(super) fn count(&mut self, positions: usize) -> Result<(), Limit> {
        self.expanded += positions as u64;
        if self.expanded - self.reported < BETWEEN_CHECKS { Ok(()) } else { self.check() }
    }

    pub(super) fn check(&mut self) -> Result<(), Limit> {
        self.search.tick(self.expanded - std::mem::replace(&mut self.reported, self.expanded))?;
        if self.wants_first && self.search.best_length().is_some() {
            return Err(Limit::Cancelled);
        }
        self.budget.check(self.search, self.expanded * EFFORT)
    }

    pub(super) fn hold(&self, bytes: u64) -> Result<(), Limit> {
        if bytes > self.memory { Err(Limit::Memory) } else { Ok(()) }
    }

    /// How many more positions the budget allows, at the rate that it has kept up for so long.
    pub(super) fn positions_left(&self, elapsed: Duration) -> u64 {
        let by_effort = (self.budget.effort / EFFORT).saturating_sub(self.expanded);
        let by_time =
            |left| (Duration::div_duration_f64(left, elapsed) * self.expanded as f64) as u64;
        self.budget.time_left(self.search).map_or(u64::MAX, by_time).min(by_effort)
    }
}
