//! What one folder holds. Its files never change, so each is read only once.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::files::Files;
use super::json::Unreadable;
use super::layout::Stored;
use crate::id::Id;
use crate::time::Moment;

type Parse<T> = fn(&Stored, &[u8]) -> Result<T, Unreadable>;

pub(super) struct Folder<T> {
    name: &'static str,
    pub(super) parse: Parse<T>,
    pub(super) entries: BTreeMap<Stored, Rc<T>>,
}

impl<T> Folder<T> {
    pub(super) fn new(name: &'static str, parse: Parse<T>) -> Self {
        Self { name, parse, entries: BTreeMap::new() }
    }

    /// Catches up with what other copies of the game have done, and says whether that was anything.
    pub(super) fn refresh(&mut self, files: &mut Files) -> bool {
        let Some(names) = files.list(self.name) else { return false };
        let mut listed: Vec<Stored> = names.into_iter().filter_map(Stored::parse).collect();
        listed.sort_unstable();
        if self.entries.keys().eq(&listed) {
            return false;
        }
        let known = self.entries.len();
        self.entries.retain(|file, _| listed.binary_search(file).is_ok());
        let staying = self.entries.len();
        listed.retain(|file| !self.has(file));
        for file in listed {
            if let Some(entry) = files.load(file.name(), |bytes| (self.parse)(&file, bytes)) {
                self.entries.insert(file, Rc::new(entry));
            }
        }
        staying != known || staying != self.entries.len()
    }

    pub(super) fn has(&self, file: &Stored) -> bool {
        self.entries.contains_key(file)
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Rc<T>> {
        self.entries.values()
    }

    /// Says whether the file was written.
    pub(super) fn add(&mut self, files: &mut Files, file: &Stored, text: String, entry: T) -> bool {
        self.entries.insert(file.clone(), Rc::new(entry));
        files.write(file.name(), text)
    }

    pub(super) fn retire(&mut self, files: &mut Files, file: &Stored) {
        self.entries.remove(file);
        files.retire(file.name());
    }
}

/// One state of a game or a draft. Two copies that go on from one state leave a file each.
pub(super) trait Revision {
    fn file(&self) -> &Stored;
    fn id(&self) -> &Id;
    fn played(&self) -> Moment;
    /// Whether this holds all that another state of the same thing does. Of two files, at most one
    /// may cover the other, or two copies could each delete one.
    fn covers(&self, other: &Self) -> bool;
}

impl<T: Revision> Folder<T> {
    /// The last played first.
    pub(super) fn latest(&self) -> Vec<Rc<T>> {
        let mut all: Vec<Rc<T>> = self.values().cloned().collect();
        tiny_sort::stable::sort_by_key(&mut all, |one| std::cmp::Reverse(one.played()));
        all
    }

    /// A file's name begins with its id, so the states of one thing stand together.
    pub(super) fn states_of(&self, id: &Id) -> impl Iterator<Item = &Rc<T>> + use<'_, T> {
        let (first, id) = (Stored::new(self.name, format!("{id}-")), id.clone());
        self.entries
            .range(first..)
            .map(|(_, state)| state)
            .take_while(move |state| *state.id() == id)
    }

    /// Whether another file holds all that this one does.
    pub(super) fn is_covered(&self, one: &T) -> bool {
        self.states_of(one.id()).any(|other| other.covers(one))
    }

    /// As [`refresh`](Self::refresh), and deletes the states that others cover.
    pub(super) fn refresh_revisions(&mut self, files: &mut Files) {
        self.refresh(files);
        let covered: Vec<_> = self.values().filter(|one| self.is_covered(one)).cloned().collect();
        covered.iter().for_each(|one| self.retire(files, one.file()));
    }
}
