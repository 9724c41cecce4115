//! Searching without holding up a frame.
//!
//! A session hands one [`Job`] at a time to a [`Worker`], and later picks up the [`Reply`]. Both
//! are plain text and numbers, so that they can cross to a browser's worker as JSON. Wherever
//! they end up, a [`JobRunner`] does the work.

mod job;
mod runner;
#[cfg(not(target_family = "wasm"))]
mod thread;
mod unmade;

pub(crate) use job::{Finding, ReplyKind};
pub use job::{Job, Reply, Worker};
pub use runner::{JobRunner, OnTheSpot};
#[cfg(not(target_family = "wasm"))]
pub use thread::Thread;
