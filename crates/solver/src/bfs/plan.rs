//! The settings of a breadth-first search.

use wiggleroom_core::Metric;

use crate::budget::Budget;

/// How a breadth-first search is to be run.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) metric: Metric,
    pub(crate) threads: usize,
    /// Whether old layers are kept, for [`Layers::depth_of`].
    pub(crate) keeps_all: bool,
    pub(crate) budget: Budget,
}

impl Plan {
    /// On one thread, forgetting old layers, for as long as it takes.
    pub(crate) fn new(metric: Metric) -> Self {
        Self { metric, threads: 1, keeps_all: false, budget: Budget::ALL }
    }
}
