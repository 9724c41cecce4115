//! Opening and saving a file by its path, where the platform has paths.

use std::fs::File;
use std::path::Path;

use super::exchange::{Arrival, Outgoing, Wanted};
use crate::messages::Worded;
use crate::say;
use crate::storage::{read_backup, read_file, write_atomically};

impl Arrival {
    /// Reads a file. Unless it was wanted as a backup, `make_out` says what its bytes hold.
    pub fn from_path(path: &Path, wanted: Wanted, make_out: impl FnOnce(Vec<u8>) -> Self) -> Self {
        let opened = match wanted {
            Wanted::Backup => {
                File::open(path).and_then(read_backup).map(|all| Self::from_backup(path, all))
            }
            _ => read_file(path).map(make_out),
        };
        opened.unwrap_or_else(|error| Self::cannot_open(path, error.worded()))
    }
}

impl Outgoing {
    /// Writes the file, and tells how that went.
    pub fn write_to(self, path: &Path) -> Arrival {
        match write_atomically(path, self.text.as_bytes()) {
            Ok(()) => Arrival::Saved(Self { path: Some(path.into()), ..self }),
            Err(error) => {
                let file = path.display().to_string();
                Arrival::Trouble(say!("cannot-save", file = file, cause = error.worded()))
            }
        }
    }
}
