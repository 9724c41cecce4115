//! The lookup tables that tile searches share.
//!
//! Small tables are built on the spot, when a search has come to need them. Large ones take
//! seconds and up to a few hundred megabytes, so they are built only by [`Tables::build`] or
//! where [`Options::build_large_tables`] allows it; but once they exist, every search that runs
//! for about as long as they take to read uses them.

pub(crate) mod build;
mod cache;
mod error;
mod file;
mod handle;
mod memo;
mod spec;

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Metric, Size};

use crate::search::Search;
use crate::{Options, tiles};
pub(crate) use cache::TableCache;
pub use error::TableError;
pub use file::TableInfo;
pub use handle::Tables;
pub(crate) use memo::Memo;
pub(crate) use spec::{OnProgress, Table, TableSpec, total_bytes};

impl Tables {
    /// Builds the large tables for a size and a goal, unless they are there and whole. The
    /// metric, the threads, the limits and the monitor are those of the options.
    pub fn build(&self, size: Size, goal: &Goal, options: &Options) -> Result<(), TableError> {
        let solved = wiggleroom_core::tiles::solved(size, goal)?;
        let search = Search::new(&solved, options);
        let engines = tiles::with_large_tables(&solved, search.metric);
        if engines.is_empty() {
            return Err(TableError::NoneFor(size, search.metric));
        }
        // Where they do not fit in memory together, one engine's make way for the next one's.
        let do_all_fit = build::concurrency(&specs(&engines), &search) > 0;
        let mut parts = engines.chunks(if do_all_fit { engines.len() } else { 1 });
        parts.try_for_each(|engines| build::ensure(&self.0, &specs(engines), &search))
    }

    /// How many bytes of large tables [`build`](Self::build) would add, if any.
    pub fn missing(&self, size: Size, goal: &Goal, metric: Metric) -> Option<u64> {
        let solved = wiggleroom_core::tiles::solved(size, goal).ok()?;
        let engines = tiles::with_large_tables(&solved, metric);
        Some(self.0.missing_bytes(&specs(&engines))).filter(|&bytes| bytes > 0)
    }
}

fn specs(engines: &[Box<dyn tiles::Engine>]) -> Vec<&dyn TableSpec> {
    engines.iter().flat_map(|engine| engine.specs()).collect()
}
