//! Getting hold of tables: from memory, or from the folder.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use super::spec::{Recipe, Table, distinct};
use super::{TableError, file};
use crate::Limit;

/// Says whether to go on.
pub(super) type Check<'a> = &'a (dyn Fn() -> Result<(), Limit> + Sync);

#[derive(Default)]
pub(crate) struct Shelf {
    folder: Option<PathBuf>,
    records: Mutex<Records>,
    /// Held while tables are read or built, so that searches do not repeat each other's work.
    busy: Mutex<()>,
}

/// All by the names of tables.
#[derive(Default)]
struct Records {
    held: HashMap<String, Table>,
    /// Files that failed their check and could not be removed.
    damaged: HashSet<String>,
    /// How many positions have been searched for want of a table.
    wanted: HashMap<String, u64>,
}

impl Shelf {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// These tables, if all are in memory.
    pub(crate) fn held(&self, recipes: &[&dyn Recipe]) -> Option<Vec<Table>> {
        recipes.iter().map(|&recipe| self.get(recipe)).collect()
    }

    /// Those that would have to be built, each once.
    pub(crate) fn lacking<'a>(&self, recipes: &[&'a dyn Recipe]) -> Vec<&'a dyn Recipe> {
        distinct(recipes, |recipe| self.get(recipe).is_none() && !self.is_stored(recipe))
    }

    /// Adds to the positions that were searched for want of a table, and gives the total.
    pub(crate) fn want(&self, recipe: &dyn Recipe, nodes: u64) -> u64 {
        let mut records = self.records();
        let total = records.wanted.entry(recipe.name()).or_default();
        *total += nodes;
        *total
    }

    /// Reads those that are in the folder. A damaged file is removed, to be built again.
    pub(crate) fn load(&self, recipes: &[&dyn Recipe], check: Check<'_>) -> Result<(), Limit> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let _turn = self.take_turn(check)?;
        for recipe in distinct(recipes, |one| self.get(one).is_none() && self.is_stored(one)) {
            let name = recipe.name();
            if let Some(table) = file::read(folder, &name, recipe.bytes(), check)? {
                self.insert(recipe, table);
            } else {
                log::warn!("the table {name} is damaged or of another version, and is not used");
                if std::fs::remove_file(file::path(folder, &name)).is_err() {
                    self.records().damaged.insert(name);
                }
            }
        }
        Ok(())
    }

    /// Writes those that are in memory and not yet in the folder.
    pub(crate) fn save(&self, recipes: &[&dyn Recipe]) -> Result<(), TableError> {
        let Some(folder) = self.folder() else { return Ok(()) };
        for recipe in distinct(recipes, |recipe| !self.is_stored(recipe)) {
            let (name, Some(table)) = (recipe.name(), self.get(recipe)) else { continue };
            file::write(folder, &name, &table)
                .map_err(|cause| TableError::File { path: file::path(folder, &name), cause })?;
            self.records().damaged.remove(&name);
        }
        Ok(())
    }

    /// The length of the files that [`ensure`](super::build::ensure) would add.
    pub(super) fn missing_bytes(&self, recipes: &[&dyn Recipe]) -> u64 {
        let missing = match self.folder {
            Some(_) => distinct(recipes, |recipe| !self.is_stored(recipe)),
            None => self.lacking(recipes),
        };
        missing.iter().map(|recipe| file::length(&recipe.name(), recipe.bytes())).sum()
    }

    pub(super) fn forget_all(&self) {
        *self.records() = Records::default();
    }

    pub(super) fn insert(&self, recipe: &dyn Recipe, table: Vec<u8>) {
        self.records().held.insert(recipe.name(), Arc::new(table));
    }

    /// Drops from memory those that have a file.
    pub(super) fn unload_stored(&self, recipes: &[&dyn Recipe]) {
        for recipe in distinct(recipes, |recipe| self.is_stored(recipe)) {
            self.records().held.remove(&recipe.name());
        }
    }

    pub(super) fn get(&self, recipe: &dyn Recipe) -> Option<Table> {
        self.records().held.get(&recipe.name()).cloned()
    }

    /// Whether there is a file of the right length. Reading it will tell if it is whole.
    fn is_stored(&self, recipe: &dyn Recipe) -> bool {
        let name = recipe.name();
        let file = self.folder().and_then(|folder| file::path(folder, &name).metadata().ok());
        file.is_some_and(|file| file.len() == file::length(&name, recipe.bytes()))
            && !self.records().damaged.contains(&name)
    }

    /// Waits for other searches to finish with the shelf, but not past a limit.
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

    fn records(&self) -> MutexGuard<'_, Records> {
        lock(&self.records)
    }
}

impl fmt::Debug for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shelf").field("folder", &self.folder).finish_non_exhaustive()
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
