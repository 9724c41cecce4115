//! Watching a search from another thread, and cancelling it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A handle on a running search. Its clones all refer to the same one.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    progress: Mutex<Progress>,
}

/// How far a search has come.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// How many positions it has expanded.
    pub nodes: u64,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// The length of the best solution so far.
    pub best: Option<u32>,
    /// The large table that is being built, if one is.
    pub building: Option<Building>,
}

/// A lookup table under construction.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Building {
    /// What it is for, such as `4x4 steps`.
    pub name: String,
    /// How much is done, from 0 to 1.
    pub done: f32,
}

impl Monitor {
    /// Asks the search to stop and answer with what it has. A cancelled monitor stays so.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// How far the latest search has come.
    pub fn progress(&self) -> Progress {
        Progress { nodes: self.0.nodes.load(Relaxed), ..self.report().clone() }
    }

    pub(crate) fn report(&self) -> MutexGuard<'_, Progress> {
        self.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn report_nodes(&self, nodes: u64) {
        self.0.nodes.store(nodes, Relaxed);
    }
}
