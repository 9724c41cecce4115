//! What a search hands back.

use std::time::Duration;

use wiggleroom_core::{Metric, Move};

use crate::stage::Stage;

/// The result of [`solve`](crate::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How the search ended.
    pub outcome: Outcome,
    /// The metric that lengths and the bound are in.
    pub metric: Metric,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// How many positions were expanded.
    pub nodes: u64,
    /// How long it took.
    pub elapsed: Duration,
    /// The stages of a solution by the [human method](crate::human). A search has none.
    pub stages: Vec<Stage>,
}

impl Answer {
    /// The solution, if the puzzle was solved.
    pub fn solution(&self) -> Option<&Solution> {
        match &self.outcome {
            Outcome::Solved(solution) => Some(solution),
            Outcome::Unsolvable | Outcome::Stopped { .. } => None,
        }
    }
}

/// The three ways in which a search ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Here is a way to the goal.
    Solved(Solution),
    /// It is proved that there is none.
    Unsolvable,
    /// A limit came before any solution or, where only the shortest will do, before the proof.
    #[non_exhaustive]
    Stopped {
        /// The limit.
        limit: Limit,
        /// The best solution by then, which is not proved shortest.
        best: Option<Solution>,
    },
}

/// Moves that have been replayed through the rules, and reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves.
    pub moves: Vec<Move>,
    /// Their length in the metric that was asked for.
    pub length: u32,
    /// Whether it is proved that none is shorter.
    pub optimal: bool,
}

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// [`Options::time_limit`](crate::Options::time_limit) ran out.
    #[error("the time limit was reached")]
    Time,
    /// It would have needed more than [`Options::memory_limit`](crate::Options::memory_limit).
    #[error("the memory limit was reached")]
    Memory,
    /// [`Monitor::cancel`](crate::Monitor::cancel) was called.
    #[error("the search was interrupted")]
    Cancelled,
}
