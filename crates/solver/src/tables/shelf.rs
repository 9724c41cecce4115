//! Getting hold of tables: from memory, from the folder, or by building them.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use super::{TableError, file, machine};
use crate::search::Search;
use crate::{Building, Limit};

/// A table is a row of bits, which only its engine can read.
pub(crate) type Table = Arc<Vec<u8>>;

/// Takes how much of a table is done, from 0 to 1, and says whether to go on.
pub(crate) type Watch<'a> = &'a dyn Fn(f32) -> Result<(), Limit>;

/// Says whether to go on.
type Check<'a> = &'a (dyn Fn() -> Result<(), Limit> + Sync);

/// How one table is made.
pub(crate) trait Recipe: Sync {
    /// Tables of one name are the same, bit for bit.
    fn name(&self) -> String;
    fn bytes(&self) -> usize;
    /// The memory that building takes besides the table.
    fn working_bytes(&self) -> usize;
    /// Roughly how long building takes on one core.
    fn cost(&self) -> Duration;
    fn build(&self, watch: Watch<'_>) -> Result<Vec<u8>, Limit>;
}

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

    /// The bytes of these tables.
    pub(crate) fn bytes(recipes: &[&dyn Recipe]) -> u64 {
        distinct(recipes, |_| true).iter().map(|recipe| recipe.bytes() as u64).sum()
    }

    /// How many of these tables can be built at a time within the memory limit.
    pub(crate) fn builders(recipes: &[&dyn Recipe], search: &Search<'_>) -> usize {
        let spare = search.memory_limit().saturating_sub(Self::bytes(recipes));
        let each = recipes.iter().map(|recipe| recipe.working_bytes() as u64).max().unwrap_or(1);
        (spare / each).min(recipes.len() as u64) as usize
    }

    /// Reads those that are in the folder. A damaged file is removed, to be built again.
    pub(crate) fn load(&self, recipes: &[&dyn Recipe], check: Check<'_>) -> Result<(), Limit> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let _turn = self.take_turn(check)?;
        for recipe in distinct(recipes, |one| self.get(one).is_none() && self.is_stored(one)) {
            let name = recipe.name();
            if let Some(table) = file::read(folder, &name, recipe.bytes(), check)? {
                self.records().held.insert(name, Arc::new(table));
            } else {
                log::warn!("the table {name} is damaged or of another version, and is not used");
                if std::fs::remove_file(file::path(folder, &name)).is_err() {
                    self.records().damaged.insert(name);
                }
            }
        }
        Ok(())
    }

    /// Builds those that are not in memory, side by side. If they are large, the monitor is told.
    pub(crate) fn make(
        &self,
        recipes: &[&dyn Recipe],
        search: &Search<'_>,
        are_large: bool,
        check: Check<'_>,
    ) -> Result<(), Limit> {
        let _turn = self.take_turn(check)?;
        let jobs = distinct(recipes, |recipe| self.get(recipe).is_none());
        let done = Mutex::new(vec![0.0; jobs.len()]);
        let watch = |job: usize, share: f32| {
            if are_large {
                let mut done = lock(&done);
                done[job] = share;
                search.options.monitor.report().building = Some(progress(search, &jobs, &done));
            }
            check()
        };
        let next = AtomicUsize::new(0);
        let threads = Self::builders(recipes, search).min(search.threads()).min(jobs.len());
        let ends = machine::on_threads(threads, || {
            loop {
                let job = next.fetch_add(1, Relaxed);
                let Some(recipe) = jobs.get(job) else { return Ok(()) };
                let table = recipe.build(&|share| watch(job, share))?;
                self.records().held.insert(recipe.name(), Arc::new(table));
            }
        });
        search.options.monitor.report().building = None;
        ends.into_iter().collect()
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

    /// Sees to it that these tables are there and whole.
    pub(super) fn stock(
        &self,
        recipes: &[&dyn Recipe],
        search: &Search<'_>,
    ) -> Result<(), TableError> {
        if Self::builders(recipes, search) == 0 {
            return Err(Limit::Memory.into());
        }
        if let Some(folder) = self.folder() {
            // Better to hear of a bad folder before the wait than after it.
            std::fs::create_dir_all(folder)
                .map_err(|cause| TableError::File { path: folder.to_owned(), cause })?;
            // What is in memory says nothing about the state of its file.
            for recipe in distinct(recipes, |recipe| self.is_stored(recipe)) {
                self.records().held.remove(&recipe.name());
            }
        }
        self.load(recipes, &|| search.tick(0))?;
        self.make(recipes, search, true, &|| search.tick(0))?;
        self.save(recipes)
    }

    /// The length of the files that [`stock`](Self::stock) would add.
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

    fn get(&self, recipe: &dyn Recipe) -> Option<Table> {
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
    fn take_turn(&self, check: Check<'_>) -> Result<MutexGuard<'_, ()>, Limit> {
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

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The recipes that pass a test. An engine may read one table in several ways, and so name it
/// several times; here it stands once.
fn distinct<'a>(
    recipes: &[&'a dyn Recipe],
    test: impl Fn(&dyn Recipe) -> bool,
) -> Vec<&'a dyn Recipe> {
    let mut names = HashSet::new();
    recipes.iter().copied().filter(|&recipe| names.insert(recipe.name()) && test(recipe)).collect()
}

fn progress(search: &Search<'_>, jobs: &[&dyn Recipe], done: &[f32]) -> Building {
    let weights = jobs.iter().map(|job| job.bytes() as f32);
    let finished: f32 = weights.clone().zip(done).map(|(weight, done)| weight * done).sum();
    Building {
        name: format!("{} {}s", search.board.size(), search.metric),
        done: finished / weights.sum::<f32>(),
    }
}
