//! The lookup tables that tile searches share.

mod file;

use std::io;
use std::path::{Path, PathBuf};

use wiggleroom_core::tiles::{Goal, TileError};
use wiggleroom_core::{Metric, Size};

use crate::{Limit, Options};

/// Where lookup tables are kept. Its clones share the tables that are loaded.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    folder: Option<PathBuf>,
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
        Self { folder: Some(folder.into()) }
    }

    /// The folder that they are cached in.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Builds the large tables for a size and a goal, unless they are there and whole. The
    /// metric, the threads, the limits and the monitor are those of the options.
    pub fn build(&self, size: Size, goal: &Goal, options: &Options) -> Result<(), TableError> {
        wiggleroom_core::tiles::solved(size, goal)?;
        Err(TableError::NoneFor(size, options.metric.unwrap_or(Metric::Step)))
    }

    /// How many bytes of large tables [`build`](Self::build) would add, if any.
    pub fn missing(&self, _size: Size, _goal: &Goal, _metric: Metric) -> Option<u64> {
        None
    }

    /// The tables in the folder, by name.
    pub fn list(&self) -> Vec<TableInfo> {
        self.folder().map(file::list).unwrap_or_default()
    }

    /// Removes every table from the folder, and says how many bytes that freed.
    pub fn clear(&self) -> Result<u64, TableError> {
        self.list().into_iter().try_fold(0, |freed, TableInfo { path, bytes, .. }| {
            std::fs::remove_file(&path).map_err(|cause| TableError::File { path, cause })?;
            Ok(freed + bytes)
        })
    }
}
