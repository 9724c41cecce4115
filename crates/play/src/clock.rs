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

    pub(crate) fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub(crate) fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.time(now));
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn time(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.banked.saturating_add(running)
    }
}
