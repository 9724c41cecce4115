//! Getting hold of tables: from memory, or from the folder.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use super::spec::{Table, TableSpec, distinct};
use super::{TableError, file};
use crate::Limit;

/// Says whether to go on.
pub(super) type Check<'a> = &'a (dyn Fn() -> Result<(), Limit> + Sync);

#[derive(Default)]
pub(crate) struct TableCache {
    folder: Option<PathBuf>,
    entries: Mutex<Entries>,
    /// Held while tables are read or built, so that searches do not repeat each other's work.
    busy: Mutex<()>,
}

/// All by the names of tables.
#[derive(Default)]
struct Entries {
    held: HashMap<String, Table>,
    /// Files that failed their check and could not be removed.
    damaged: HashSet<String>,
    /// How many positions have been searched for want of a table.
    demand: HashMap<String, u64>,
}

impl TableCache {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// These tables, if all are in memory.
    pub(crate) fn held(&self, specs: &[&dyn TableSpec]) -> Option<Vec<Table>> {
        specs.iter().map(|&spec| self.get(spec)).collect()
    }

    /// Those that would have to be built, each once.
    pub(crate) fn lacking<'a>(&self, specs: &[&'a dyn TableSpec]) -> Vec<&'a dyn TableSpec> {
        distinct(specs, |spec| self.get(spec).is_none() && !self.is_stored(spec))
    }

    /// Adds to the positions that were searched for want of a table, and gives the total.
    pub(crate) fn add_demand(&self, spec: &dyn TableSpec, nodes: u64) -> u64 {
        let mut entries = self.entries();
        let total = entries.demand.entry(spec.name()).or_default();
        *total += nodes;
        *total
    }

    /// Reads those that are in the folder. A damaged file is removed, to be built again.
    pub(crate) fn load(&self, specs: &[&dyn TableSpec], check: Check<'_>) -> Result<(), Limit> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let _turn = self.take_turn(check)?;
        for spec in distinct(specs, |one| self.get(one).is_none() && self.is_stored(one)) {
            let name = spec.name();
            if let Some(table) = file::read(folder, &name, spec.bytes(), check)? {
                self.insert(spec, table);
            } else {
                log::warn!("the table {name} is damaged or of another version, and is not used");
                if std::fs::remove_file(file::path(folder, &name)).is_err() {
                    self.entries().damaged.insert(name);
                }
            }
        }
        Ok(())
    }

    /// Writes those that are in memory and not yet in the folder.
    pub(crate) fn save(&self, specs: &[&dyn TableSpec]) -> Result<(), TableError> {
        let Some(folder) = self.folder() else { return Ok(()) };
        for spec in distinct(specs, |spec| !self.is_stored(spec)) {
            let (name, Some(table)) = (spec.name(), self.get(spec)) else { continue };
            file::write(folder, &name, &table)
                .map_err(|cause| TableError::File { path: file::path(folder, &name), cause })?;
            self.entries().damaged.remove(&name);
        }
        Ok(())
    }

    /// The length of the files that [`ensure`](super::build::ensure) would add.
    pub(super) fn missing_bytes(&self, specs: &[&dyn TableSpec]) -> u64 {
        let missing = match self.folder {
            Some(_) => distinct(specs, |spec| !self.is_stored(spec)),
            None => self.lacking(specs),
        };
        missing.iter().map(|spec| file::length(&spec.name(), spec.bytes())).sum()
    }

    pub(super) fn forget_all(&self) {
        *self.entries() = Entries::default();
    }

    pub(super) fn insert(&self, spec: &dyn TableSpec, table: Vec<u8>) {
        self.entries().held.insert(spec.name(), Arc::new(table));
    }

    /// Drops from memory those that have a file.
    pub(super) fn unload_stored(&self, specs: &[&dyn TableSpec]) {
        for spec in distinct(specs, |spec| self.is_stored(spec)) {
            self.entries().held.remove(&spec.name());
        }
    }

    pub(super) fn get(&self, spec: &dyn TableSpec) -> Option<Table> {
        self.entries().held.get(&spec.name()).cloned()
    }

    /// Whether there is a file of the right length. Reading it will tell if it is whole.
    fn is_stored(&self, spec: &dyn TableSpec) -> bool {
        let name = spec.name();
        let file = self.folder().and_then(|folder| file::path(folder, &name).metadata().ok());
        file.is_some_and(|file| file.len() == file::length(&name, spec.bytes()))
            && !self.entries().damaged.contains(&name)
    }

    /// Waits for other searches to finish with the cache, but not past a limit.
    pub(super) fn take_turn(&self, check: Check<'_>) -> Result<MutexGuard<'_, ()>, Limit> {
        loop {
            match self.busy.try_lock() {
                Ok(turn) => return Ok(turn),
                Err(TryLockError::Poisoned(turn)) => return Ok(turn.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
            check()?;
        }
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        lock(&self.entries)
    }
}

impl fmt::Debug for TableCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableCache").field("folder", &self.folder).finish_non_exhaustive()
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
