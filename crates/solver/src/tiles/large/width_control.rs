//! Choosing the width of each layer so that an attempt ends just before the time does.

use std::time::Duration;

use web_time::Instant;

use super::stages::NextLayer;
use crate::Limit;
use crate::search::Search;

/// A narrower beam wanders so much that it is no quicker.
pub(super) const LEAST_WIDTH: usize = 4;
/// The clock is read after this many positions.
const NODES_PER_TICK: usize = 512;

/// What an attempt is allowed and expected.
#[derive(Clone, Copy, Default)]
pub(super) struct Schedule {
    pub(super) widest: usize,
    /// The length of the path that it goes on from.
    pub(super) start: usize,
    /// About how long the whole solution will be.
    pub(super) length: usize,
}

pub(super) struct WidthControl<'a> {
    search: &'a Search<'a>,
    /// The time that is kept back for handing in a solution.
    reserve: Duration,
    schedule: Schedule,
    width: usize,
    /// The seconds that the positions so far took, and how many they were.
    seconds: f64,
    nodes: f64,
    ticked: Instant,
    nodes_since_tick: usize,
}

impl<'a> WidthControl<'a> {
    pub(super) fn new(search: &'a Search<'a>, reserve: Duration) -> Self {
        let (schedule, ticked) = (Schedule::default(), Instant::now());
        // A guess, which counts for as much as a millisecond of measuring.
        let (seconds, nodes) = (1e-3, 5000.0);
        Self { search, reserve, schedule, width: 0, seconds, nodes, ticked, nodes_since_tick: 0 }
    }

    /// Counts the positions expanded since the last tick, and says whether there is time for more.
    pub(super) fn tick(&mut self) -> Result<(), Limit> {
        let nodes = std::mem::take(&mut self.nodes_since_tick);
        let now = Instant::now();
        self.seconds += (now - std::mem::replace(&mut self.ticked, now)).as_secs_f64();
        self.nodes += nodes as f64;
        self.search.tick(nodes as u64)?;
        if self.affordable_nodes() > 0.0 { Ok(()) } else { Err(Limit::Time) }
    }

    /// How many more positions there is time for.
    pub(super) fn affordable_nodes(&self) -> f64 {
        let usable = |left: Duration| left.saturating_sub(self.reserve).as_secs_f64();
        self.search.time_left().map_or(f64::INFINITY, usable) * self.nodes / self.seconds
    }

    /// The width that was last asked for.
    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn begin(&mut self, schedule: Schedule) {
        self.schedule = schedule;
        self.width = self.width_at(schedule.start);
    }

    /// What should follow a layer that is this deep and this wide.
    pub(super) fn next_layer(&mut self, depth: usize, width: usize) -> NextLayer {
        self.nodes_since_tick += width;
        if width == 0 || self.nodes_since_tick >= NODES_PER_TICK {
            let length = self.schedule.start + depth;
            let is_beaten = self.search.best_length().is_some_and(|best| best as usize <= length);
            match self.tick() {
                _ if is_beaten || self.search.is_proved() => return NextLayer::GiveUp,
                Err(Limit::Time) => return NextLayer::Hurry,
                Err(_) => return NextLayer::GiveUp,
                Ok(()) => self.width = self.width_at(length),
            }
        }
        NextLayer::Width(self.width)
    }

    fn width_at(&self, length: usize) -> usize {
        let to_spare = 2 + (self.schedule.length - self.schedule.start) / 30;
        let layers = self.schedule.length.saturating_sub(length) + to_spare;
        ((self.affordable_nodes() / layers as f64) as usize)
            .min(self.schedule.widest)
            .max(LEAST_WIDTH)
    }
}
