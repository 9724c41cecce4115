//! The public handle on a cache of tables. The methods that need an engine are in the parent
//! module.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::{TableCache, TableError, TableInfo, file};

/// Where lookup tables are kept. Its clones share the tables that are loaded.
///
/// The default has no folder: it is one store in memory for the whole process.
#[derive(Clone, Debug)]
pub struct Tables(pub(crate) Arc<TableCache>);

impl Default for Tables {
    fn default() -> Self {
        static IN_MEMORY: LazyLock<Arc<TableCache>> = LazyLock::new(Arc::default);
        Self(Arc::clone(&IN_MEMORY))
    }
}

impl Tables {
    /// Tables that are cached as files in this folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self(Arc::new(TableCache::in_folder(folder.into())))
    }

    /// The folder that they are cached in.
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder()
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
