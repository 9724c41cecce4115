//! The game's clock. It is told the time and never reads it, so tests can set the pace.

use std::time::Duration;

/// A stopwatch. `now` is any time that never runs backwards.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub(crate) fn stopped_at(time: Duration) -> Self {
        Self { banked: time, running_since: None }
    }

    /// Has it run from now on, or stand.
    pub(crate) fn set_running(&mut self, runs: bool, now: Duration) {
        if runs != self.is_running() {
            *self = Self { banked: self.time(now), running_since: runs.then_some(now) };
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn has_run(&self) -> bool {
        self.is_running() || !self.banked.is_zero()
    }

    pub(crate) fn time(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.banked.saturating_add(running)
    }
}
