//! Getting hold of tables: from memory, or from the folder.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use super::spec::{Table, TableSpec, distinct, total_bytes};
use super::{TableError, file};
use crate::{Limit, machine};

/// Reading no more than this is not worth starting threads for.
const BYTES_ALONE: u64 = 16 << 20;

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
    /// How many positions have been searched for want of a tier, by its first table and its length.
    demand: HashMap<(String, usize), u64>,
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

    /// The bytes of all that are in memory.
    pub(crate) fn held_bytes(&self) -> u64 {
        self.entries().held.values().map(|table| table.len() as u64).sum()
    }

    /// Those that would have to be built, each once.
    pub(crate) fn lacking<'a>(&self, specs: &[&'a dyn TableSpec]) -> Vec<&'a dyn TableSpec> {
        distinct(specs, |spec| self.get(spec).is_none() && !self.is_stored(spec))
    }

    /// The bytes of those that are not in memory.
    pub(crate) fn unloaded_bytes(&self, specs: &[&dyn TableSpec]) -> u64 {
        total_bytes(&distinct(specs, |spec| self.get(spec).is_none()))
    }

    /// Adds to the positions that were searched for want of some tables, and gives the total.
    pub(crate) fn add_demand(&self, specs: &[&dyn TableSpec], nodes: u64) -> u64 {
        // Two tiers may begin with the same table, but then one has more.
        let key = (specs[0].name(), specs.len());
        let mut entries = self.entries();
        let total = entries.demand.entry(key).or_default();
        *total += nodes;
        *total
    }

    /// Reads those that are in the folder. A damaged file is removed, to be built again.
    pub(crate) fn load(
        &self,
        specs: &[&dyn TableSpec],
        memory: u64,
        threads: &dyn Fn() -> usize,
        check: Check<'_>,
    ) -> Result<(), Limit> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let _turn = self.take_turn(check)?;
        self.make_room(specs, memory);
        let jobs = distinct(specs, |spec| self.get(spec).is_none() && self.is_stored(spec));
        let is_worth_threads = total_bytes(&jobs) > BYTES_ALONE;
        machine::do_jobs(jobs.len(), if is_worth_threads { threads() } else { 1 }, &|job| {
            let spec = jobs[job];
            match file::read(folder, &spec.name(), spec.bytes(), check)? {
                Some(table) => self.insert(spec, table),
                None => self.discard(folder, spec.name()),
            }
            Ok(())
        })
    }

    fn discard(&self, folder: &Path, name: String) {
        log::warn!("the table {name} is damaged or of another version, and is not used");
        if std::fs::remove_file(file::path(folder, &name)).is_err() {
            self.entries().damaged.insert(name);
        }
    }

    /// Drops all other tables from memory, if together with these they would exceed the limit.
    pub(super) fn make_room(&self, specs: &[&dyn TableSpec], limit: u64) {
        let names: Vec<String> = specs.iter().map(|spec| spec.name()).collect();
        let (needed, held) = (total_bytes(specs), &mut self.entries().held);
        let others = held.iter().filter(|(name, _)| !names.contains(name));
        if needed + others.map(|(_, table)| table.len() as u64).sum::<u64>() > limit {
            held.retain(|name, _| names.contains(name));
        }
    }

    /// Fails if there is a folder that takes no files: better to hear of that before a wait than
    /// after it.
    pub(super) fn check_folder(&self) -> Result<(), TableError> {
        let Some(folder) = self.folder() else { return Ok(()) };
        file::try_writing(folder).map_err(|cause| TableError::File { path: folder.into(), cause })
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
    pub(crate) fn unload_stored(&self, specs: &[&dyn TableSpec]) {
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
