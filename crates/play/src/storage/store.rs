//! The little that storage needs from a place that keeps files.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A place that keeps files by name: a folder, a browser's storage, or memory. A name is
/// `file` or `folder/file`.
pub trait Store {
    /// A file's contents, or nothing if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces a file whole, or not at all.
    fn write(&self, name: &str, contents: &str) -> io::Result<()>;
    /// Writes many new files, as a backup brings them.
    fn write_all(&self, files: &[(String, String)]) -> io::Result<()> {
        files.iter().try_for_each(|(name, contents)| self.write(name, contents))
    }
    /// Deletes a file. That it is gone already is no fault.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Gives a file another name.
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    /// The full names of the files in a folder.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// How to tell the player where a file is.
    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

/// A store that lasts as long as the program. Its clones share their files.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<String, String>>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned().map(String::into_bytes))
    }

    fn write(&self, name: &str, contents: &str) -> io::Result<()> {
        self.files().insert(name.into(), contents.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let contents = self.files().remove(name).ok_or(io::ErrorKind::NotFound)?;
        self.write(new_name, &contents)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let folder = format!("{folder}/");
        Ok(self.files().keys().filter(|name| name.starts_with(&folder)).cloned().collect())
    }
}
