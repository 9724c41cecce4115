//! The ways in which building or removing tables fails.

use std::io;
use std::path::PathBuf;

use wiggleroom_core::tiles::TileError;
use wiggleroom_core::{Metric, Size};

use crate::Limit;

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
