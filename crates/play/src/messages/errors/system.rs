//! The commonest of the system's refusals, which it words only in English.

use std::io::{self, ErrorKind};

use super::facts::as_it_is;
use crate::messages::Worded;
use crate::say;

impl Worded for io::Error {
    fn worded(&self) -> String {
        // An error with no number is one of ours, and in a player's words already.
        match self.raw_os_error().map(|_| self.kind()) {
            Some(ErrorKind::NotFound | ErrorKind::NotADirectory) => say!("file-not-found"),
            Some(ErrorKind::IsADirectory) => say!("file-is-folder"),
            Some(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem) => {
                say!("file-forbidden")
            }
            Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => say!("file-disk-full"),
            _ => as_it_is(self),
        }
    }
}
