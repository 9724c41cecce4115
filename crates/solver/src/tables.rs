//! The lookup tables that tile searches share.
//!
//! Small tables are built on the spot, when a search has come to need them. Large ones take
//! seconds and up to a few hundred megabytes, so they are built only by [`Tables::build`] or
//! where [`Options::build_large_tables`] allows it; but once they exist, every search uses them.

mod file;
pub(crate) mod machine;
mod memo;
mod shelf;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use wiggleroom_core::tiles::{Goal, TileError};
use wiggleroom_core::{Metric, Size};

use crate::search::Search;
use crate::{Limit, Options, tiles};
pub(crate) use memo::Memo;
pub(crate) use shelf::{Recipe, Shelf, Table, Watch};

/// Where lookup tables are kept. Its clones share the tables that are loaded.
///
/// The default has no folder: it is one store in memory for the whole process.
#[derive(Clone, Debug)]
pub struct Tables(pub(crate) Arc<Shelf>);

impl Default for Tables {
    fn default() -> Self {
        static IN_MEMORY: LazyLock<Arc<Shelf>> = LazyLock::new(Arc::default);
        Self(Arc::clone(&IN_MEMORY))
    }
}

/// A table in the cache folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableInfo {
    /// What it is for: the size, the metric and the tiles that it follows.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// The length of the file.
    pub bytes: u64,
}

/// Why tables could not be built or removed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// Boards of this size need no large tables, or are beyond the reach of any.
    #[error("there are no large tables for {0} boards in the {1} metric")]
    NoneFor(Size, Metric),
    /// The size or the goal is not that of a tile board.
    #[error(transparent)]
    Board(#[from] TileError),
    /// A limit came before the tables were finished.
    #[error(transparent)]
    Stopped(#[from] Limit),
    /// A file or the folder could not be written or removed.
    #[error("cannot change {}: {cause}", path.display())]
    #[non_exhaustive]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl Tables {
    /// Tables that are cached as files in this folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self(Arc::new(Shelf::in_folder(folder.into())))
    }

    /// The folder that they are cached in.
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder()
    }

    /// Builds the large tables for a size and a goal, unless they are there and whole. The
    /// metric, the threads, the limits and the monitor are those of the options.
    pub fn build(&self, size: Size, goal: &Goal, options: &Options) -> Result<(), TableError> {
        let solved = wiggleroom_core::tiles::solved(size, goal)?;
        let search = Search::new(&solved, options);
        let engine = tiles::with_large_tables(&solved, search.metric);
        let engine = engine.ok_or(TableError::NoneFor(size, search.metric))?;
        self.0.stock(&engine.recipes(), &search)
    }

    /// How many bytes of large tables [`build`](Self::build) would add, if any.
    pub fn missing(&self, size: Size, goal: &Goal, metric: Metric) -> Option<u64> {
        let solved = wiggleroom_core::tiles::solved(size, goal).ok()?;
        let engine = tiles::with_large_tables(&solved, metric)?;
        Some(self.0.missing_bytes(&engine.recipes())).filter(|&bytes| bytes > 0)
    }

    /// The tables in the folder, by name.
    pub fn list(&self) -> Vec<TableInfo> {
        self.folder().map(file::list).unwrap_or_default()
    }

    /// Removes every table from the folder, and says how many bytes that freed.
    pub fn clear(&self) -> Result<u64, TableError> {
        self.0.forget_all();
        let leftovers = self.folder().map_or(0, file::remove_leftovers);
        self.list().into_iter().try_fold(leftovers, |freed, TableInfo { path, bytes, .. }| {
            std::fs::remove_file(&path).map_err(|cause| TableError::File { path, cause })?;
            Ok(freed + bytes)
        })
    }
}
