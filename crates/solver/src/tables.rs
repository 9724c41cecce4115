//! The lookup tables that tile searches share.
//!
//! Small tables are built on the spot, when a search has come to need them. Large ones take
//! seconds and up to a few hundred megabytes, so they are built only by [`Tables::build`] or
//! where [`Options::build_large_tables`] allows it; but once they exist, every search uses them.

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
        let engine = tiles::with_large_tables(&solved, search.metric);
        let engine = engine.ok_or(TableError::NoneFor(size, search.metric))?;
        build::ensure(&self.0, &engine.specs(), &search)
    }

    /// How many bytes of large tables [`build`](Self::build) would add, if any.
    pub fn missing(&self, size: Size, goal: &Goal, metric: Metric) -> Option<u64> {
        let solved = wiggleroom_core::tiles::solved(size, goal).ok()?;
        let engine = tiles::with_large_tables(&solved, metric)?;
        Some(self.0.missing_bytes(&engine.specs())).filter(|&bytes| bytes > 0)
    }
}
