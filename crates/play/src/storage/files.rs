//! A store that never fails its caller: trouble becomes a notice, and what cannot be written is
//! held, read back from memory, and written when there is room.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io;

use super::json::Unreadable;
use super::layout::folder_of;
use super::store::Store;
use crate::messages::Worded;
use crate::notice::{Notice, Tone};
use crate::say;

/// Of many unreadable files, the player is told the names of this many.
const MOST_NAMED: usize = 2;

pub(super) struct Files {
    store: Box<dyn Store>,
    /// Files that could be neither read nor set aside, and so must not be written.
    spared: HashSet<String>,
    /// What could not be written, by its file's name.
    unwritten: BTreeMap<String, String>,
    /// Files that stay only until those that replace them are written.
    outdated: BTreeSet<String>,
    has_warned: bool,
    unreadable: Vec<Notice>,
    warnings: Vec<Notice>,
}

impl Files {
    pub(super) fn new(store: Box<dyn Store>) -> Self {
        let (spared, unwritten, outdated, has_warned, unreadable, warnings) = Default::default();
        Self { store, spared, unwritten, outdated, has_warned, unreadable, warnings }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = std::mem::take(&mut self.unreadable);
        if notices.len() > MOST_NAMED + 1 {
            let count = notices.drain(MOST_NAMED..).count();
            notices.push(Tone::Warning.says(say!("more-unreadable", count = count)));
        }
        notices.append(&mut self.warnings);
        notices
    }

    /// The names in a folder, or nothing if it cannot be listed.
    pub(super) fn list(&mut self, folder: &str) -> Option<Vec<String>> {
        let mut names = self.store.list(folder).map_err(|error| self.warn(folder, &error)).ok()?;
        names.retain(|name| !self.outdated.contains(name));
        names.extend(self.unwritten.keys().filter(|name| folder_of(name) == folder).cloned());
        Some(names)
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.unwritten.get(name) {
            Some(contents) => Ok(Some(contents.clone().into_bytes())),
            None => self.store.read(name),
        }
    }

    /// A file's contents, if it is there and can be read. If it cannot, the player is told once.
    pub(super) fn load<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        if self.spared.contains(name) {
            return None;
        }
        let (cause, aside) = match self.read(name).map(|bytes| Some(parse(&bytes?))) {
            Ok(None) => return None,
            Ok(Some(Ok(contents))) => return Some(contents),
            Ok(Some(Err(newer @ Unreadable::Newer(_)))) => (newer.worded(), None),
            Ok(Some(Err(damaged))) => (damaged.worded(), self.set_aside(name)),
            Err(error) => (error.worded(), None),
        };
        let file = self.store.describe(name);
        self.unreadable.push(Tone::Warning.says(match aside {
            Some(aside) => say!("unreadable-set-aside", file = file, cause = cause, aside = aside),
            None => {
                self.spared.insert(name.into());
                say!("unreadable-left", file = file, cause = cause)
            }
        }));
        None
    }

    /// As [`load`](Self::load), for a file with a fixed name. Gives the name to write it under
    /// too, which is another if the file must be spared.
    pub(super) fn load_single<T>(
        &mut self,
        name: &str,
        parse: impl Fn(&[u8]) -> Result<T, Unreadable>,
    ) -> (String, Option<T>) {
        const MOST_BESIDE: usize = 3;
        let mut name = name.to_owned();
        for _ in 0..MOST_BESIDE {
            let contents = self.load(&name, &parse);
            if !self.spared.contains(&name) {
                return (name, contents);
            }
            name = name.replacen('.', ".v1.", 1);
        }
        (name, None)
    }

    fn set_aside(&self, name: &str) -> Option<String> {
        let mut names = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        let free = names.find(|name| matches!(self.store.read(name), Ok(None)))?;
        self.store.rename(name, &free).ok().map(|()| free)
    }

    /// Says whether the file was written.
    pub(super) fn write(&mut self, name: &str, contents: String) -> bool {
        self.unwritten.remove(name);
        let written = self.store.write(name, &contents);
        log::debug!("writing {name}: {written:?}");
        if let Err(error) = &written {
            self.unwritten.insert(name.into(), contents);
            self.warn(name, error);
        }
        written.is_ok()
    }

    pub(super) fn write_all(&mut self, files: &[(String, String)]) -> io::Result<()> {
        self.store.write_all(files)
    }

    /// Deletes a file that others have replaced, as soon as those are written.
    pub(super) fn retire(&mut self, name: &str) {
        if self.unwritten.remove(name).is_none() {
            self.outdated.insert(name.into());
        }
        self.delete_outdated();
    }

    fn delete_outdated(&mut self) {
        self.outdated.retain(|name| {
            self.unwritten.keys().any(|new| folder_of(new) == folder_of(name))
                || self.store.remove(name).is_err()
        });
    }

    pub(super) fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let Some(contents) = self.unwritten.remove(name) else {
            return self.store.rename(name, new_name);
        };
        self.unwritten.insert(new_name.into(), contents);
        Ok(())
    }

    /// Writes what could not be written before, and says whether nothing is left over.
    pub(super) fn catch_up(&mut self) -> bool {
        if !self.unwritten.is_empty() {
            self.unwritten.retain(|name, contents| self.store.write(name, contents).is_err());
            self.has_warned &= !self.unwritten.is_empty();
            self.delete_outdated();
        }
        !self.is_behind()
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    fn warn(&mut self, name: &str, error: &io::Error) {
        if !std::mem::replace(&mut self.has_warned, true) {
            let (file, cause) = (self.store.describe(name), error.worded());
            self.warnings.push(Tone::Warning.says(say!("cannot-keep", file = file, cause = cause)));
        }
    }
}
