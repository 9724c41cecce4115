//! A share of one search's work and time, for an engine that others may have to follow.

use std::time::Duration;

use crate::Limit;
use crate::search::Search;

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// How many bytes of positions the engine may make, which measures work in the same way on
    /// every machine. Past that it gives up as if out of memory.
    pub(crate) effort: u64,
    /// How much of the time limit it must leave.
    pub(crate) spare: Duration,
}

impl Budget {
    pub(crate) const ALL: Self = Self { effort: u64::MAX, spare: Duration::ZERO };

    /// So much effort, and at most this part of the time that is left.
    pub(crate) fn share(search: &Search<'_>, effort: u64, part: f32) -> Self {
        let left = search.time_left().unwrap_or_default();
        Self { effort, spare: left.min(Duration::from_secs(1 << 30)).mul_f32(1.0 - part) }
    }

    /// How long it may still take, if there is a time limit.
    pub(crate) fn time_left(self, search: &Search<'_>) -> Option<Duration> {
        search.time_left().map(|left| left.saturating_sub(self.spare))
    }

    /// Says whether to go on, after so much effort.
    pub(crate) fn check(self, search: &Search<'_>, effort: u64) -> Result<(), Limit> {
        if effort > self.effort {
            Err(Limit::Memory)
        } else if search.time_left().is_some_and(|left| left < self.spare) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }
}
