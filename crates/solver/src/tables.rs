//! The lookup tables that tile searches share.

use std::path::PathBuf;

/// Where lookup tables are kept. Its clones share the tables that are loaded.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    folder: Option<PathBuf>,
}

impl Tables {
    /// Tables that are cached as files in this folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// The folder that they are cached in.
    pub fn folder(&self) -> Option<&std::path::Path> {
        self.folder.as_deref()
    }
}
