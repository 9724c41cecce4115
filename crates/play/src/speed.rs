//! Speed solving: its events, averages and splits.
//!
//! | in `speed/` | what it holds |
//! |---|---|
//! | `trial.rs` | the events: what is solved, and how |
//! | `attempt.rs`, `leg.rs` | how far a game has come in its event, and each board that it has solved |
//! | `averages.rs` | results, and their averages with DNFs |
//! | `stages.rs`, `splits.rs` | the parts of a solve, and the time that each took and usually takes |

pub(crate) mod attempt;
pub(crate) mod averages;
pub(crate) mod leg;
pub(crate) mod splits;
pub(crate) mod stages;
pub(crate) mod trial;

pub use averages::{Average, Performance};
pub use trial::{Discipline, Trial};
