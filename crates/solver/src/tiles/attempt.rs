//! An attempt at a proof by iterative deepening, IDA* (Korf, "Depth-first iterative-deepening",
//! 1985): look for a solution of the least length that is possible, then of the next, and so on.
//! Each length that fails raises the lower bound, and the first that succeeds is the shortest.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;
use wiggleroom_core::Metric;

use super::puzzle::Puzzle;
use super::upper_bound;
use crate::Limit;
use crate::search::Search;

/// After a round that took this long, the next is worth trying to skip.
const LONG_ROUND: Duration = Duration::from_millis(500);

/// Why an attempt ended without a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The whole search must stop, or the attempt's share of the time is over.
    Limit(Limit),
    /// It has expanded as many positions as it was allowed.
    Nodes,
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// The proving engines' turn at a puzzle.
pub(super) struct Attempt<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) puzzle: &'a Puzzle,
    /// The time that it must leave to others.
    reserve: Duration,
    node_limit: u64,
    nodes: AtomicU64,
    /// Those from before the present count.
    earlier_nodes: u64,
}

impl<'a> Attempt<'a> {
    /// An attempt that may use this share of the time that is left.
    pub(super) fn new(search: &'a Search<'a>, puzzle: &'a Puzzle, share: f64) -> Self {
        let reserve = search.time_left().unwrap_or_default().mul_f64(1.0 - share);
        Self {
            search,
            puzzle,
            reserve,
            node_limit: u64::MAX,
            nodes: AtomicU64::new(0),
            earlier_nodes: 0,
        }
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        self.search.time_left().map(|left| left.saturating_sub(self.reserve))
    }

    /// Starts a new count of expanded positions, which may run up to `node_limit`.
    pub(super) fn allow(&mut self, node_limit: u64) {
        self.earlier_nodes = self.all_nodes();
        (self.node_limit, self.nodes) = (node_limit, AtomicU64::new(0));
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn all_nodes(&self) -> u64 {
        self.earlier_nodes + self.nodes()
    }

    /// Says whether there is time to go on.
    pub(super) fn check(&self) -> Result<(), Limit> {
        self.search.tick(0)?;
        if self.time_left() == Some(Duration::ZERO) { Err(Limit::Time) } else { Ok(()) }
    }

    /// Counts expanded positions and says whether to go on.
    pub(super) fn tick(&self, nodes: u64) -> Result<(), Halt> {
        self.search.tick(nodes)?;
        self.check()?;
        let before = self.nodes.fetch_add(nodes, Relaxed);
        if before > self.node_limit { Err(Halt::Nodes) } else { Ok(()) }
    }

    /// Tries each length from `estimate`, a true lower bound, until the search holds a shortest
    /// solution. `depth_first` gives the gap's stops along a solution of the length, if there is
    /// one.
    pub(super) fn deepen(
        &self,
        estimate: u32,
        mut depth_first: impl FnMut(u32) -> Result<Option<Vec<usize>>, Halt>,
    ) -> Result<(), Halt> {
        // The gap changes colour on a chessboard with each step, so every other length is out.
        let stride = if self.search.metric == Metric::Step { 2 } else { 1 };
        let known = self.search.lower_bound().saturating_sub(estimate);
        let mut length = estimate + known.next_multiple_of(stride);
        let mut last_round = Duration::ZERO;
        loop {
            self.search.raise_lower_bound(length);
            if last_round >= LONG_ROUND && !self.search.is_proved() {
                let time = (last_round / 4).min(self.time_left().unwrap_or(Duration::MAX));
                upper_bound::between_rounds(self.search, time);
            }
            if self.search.is_proved() {
                return Ok(());
            }
            let started = Instant::now();
            if let Some(stops) = depth_first(length)? {
                self.puzzle.offer(self.search, &stops);
                return Ok(());
            }
            (length, last_round) = (length + stride, started.elapsed());
        }
    }
}
