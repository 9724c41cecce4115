//! The folders in which the program keeps things on this machine.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use wiggleroom_solver::Tables;

use super::disk::{UNFINISHED, read_file, write_atomically, write_quickly};
use super::layout::{FOLDERS, RECORDS};
use super::store::Store;
use crate::say;

/// Where games in progress, records, settings, own levels and lookup tables are kept.
#[derive(Clone, Debug)]
pub struct Home {
    data: Option<PathBuf>,
    cache: Option<PathBuf>,
}

impl Home {
    /// `WIGGLEROOM_HOME` if it is set, and otherwise the system's folders for data and caches.
    pub fn locate() -> Self {
        if let Some(folder) = env::var_os("WIGGLEROOM_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(Path::new(&folder));
        }
        let system = etcetera::base_strategy::choose_native_strategy().ok();
        Self {
            data: system.as_ref().map(|system| system.data_dir().join("wiggleroom")),
            cache: system.as_ref().map(|system| system.cache_dir().join("wiggleroom")),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self { data: Some(folder.into()), cache: Some(folder.join("cache")) }
    }

    /// The solver's lookup tables, cached here.
    pub fn tables(&self) -> Tables {
        self.cache.as_ref().map_or_else(Tables::default, Tables::in_folder)
    }

    /// Removes what was half written when the program was killed. Recent files are spared, since
    /// another copy may be writing them now.
    pub(crate) fn sweep_up(&self) {
        let is_old = |time: std::time::SystemTime| {
            time.elapsed().is_ok_and(|age| age > Duration::from_secs(600))
        };
        let inner = self.data.iter().flat_map(|data| FOLDERS.map(|folder| data.join(folder)));
        let folders = inner.chain(self.data.clone());
        for file in folders.flat_map(fs::read_dir).flatten().flatten() {
            if file.file_name().to_string_lossy().starts_with(UNFINISHED)
                && file.metadata().and_then(|about| about.modified()).is_ok_and(is_old)
            {
                let _ = fs::remove_file(file.path());
            }
        }
    }

    /// The path of a file, with its folder made.
    fn room_for(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, say!("no-home-folder"));
        Ok(self.data.as_ref().ok_or_else(missing)?.join(name))
    }
}

/// Turns "it is not there" into nothing, and keeps other errors.
fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

impl Store for Home {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(self.path(name).and_then(|path| read_file(&path)))
    }

    fn write(&self, name: &str, contents: &str) -> io::Result<()> {
        write_atomically(&self.room_for(name)?, contents.as_bytes())
    }

    /// Waiting for the disk after each of many records would take minutes. They replace nothing,
    /// and after a power cut the backup still has them.
    fn write_all(&self, files: &[(String, String)]) -> io::Result<()> {
        files.iter().try_for_each(|(name, contents)| match name.starts_with(RECORDS) {
            true => write_quickly(&self.room_for(name)?, contents.as_bytes()),
            false => self.write(name, contents),
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.path(name)?)).map(drop)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.path(name)?, self.path(new_name)?)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = if_present(self.path(folder).and_then(fs::read_dir))?.into_iter().flatten();
        files.map(|file| Ok(format!("{folder}/{}", file?.file_name().to_string_lossy()))).collect()
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.into(), |path| path.display().to_string())
    }
}
