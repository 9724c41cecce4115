//! Building the tables that a cache lacks, within the limits of a search.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::TableError;
use super::shelf::{Check, Shelf, lock};
use super::spec::{Recipe, distinct, total_bytes};
use crate::search::Search;
use crate::{Building, Limit, machine};

/// How many of these tables can be built at a time within the memory limit.
pub(crate) fn concurrency(recipes: &[&dyn Recipe], search: &Search<'_>) -> usize {
    let spare = search.memory_limit().saturating_sub(total_bytes(recipes));
    let each = recipes.iter().map(|recipe| recipe.working_bytes() as u64).max().unwrap_or(1);
    (spare / each).min(recipes.len() as u64) as usize
}

/// Builds the tables that are not in memory, side by side. If they are large, the monitor is told.
pub(crate) fn make(
    shelf: &Shelf,
    recipes: &[&dyn Recipe],
    search: &Search<'_>,
    are_large: bool,
    check: Check<'_>,
) -> Result<(), Limit> {
    let _turn = shelf.take_turn(check)?;
    let jobs = distinct(recipes, |recipe| shelf.get(recipe).is_none());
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
    let threads = concurrency(recipes, search).min(search.threads()).min(jobs.len());
    let ends = machine::on_threads(threads, || {
        loop {
            let job = next.fetch_add(1, Relaxed);
            let Some(recipe) = jobs.get(job) else { return Ok(()) };
            let table = recipe.build(&|share| watch(job, share))?;
            shelf.insert(*recipe, table);
        }
    });
    search.options.monitor.report().building = None;
    ends.into_iter().collect()
}

/// Sees to it that these tables are there and whole.
pub(super) fn ensure(
    shelf: &Shelf,
    recipes: &[&dyn Recipe],
    search: &Search<'_>,
) -> Result<(), TableError> {
    if concurrency(recipes, search) == 0 {
        return Err(Limit::Memory.into());
    }
    if let Some(folder) = shelf.folder() {
        // Better to hear of a bad folder before the wait than after it.
        std::fs::create_dir_all(folder)
            .map_err(|cause| TableError::File { path: folder.to_owned(), cause })?;
        // What is in memory says nothing about the state of its file.
        shelf.unload_stored(recipes);
    }
    shelf.load(recipes, &|| search.tick(0))?;
    make(shelf, recipes, search, true, &|| search.tick(0))?;
    shelf.save(recipes)
}

fn progress(search: &Search<'_>, jobs: &[&dyn Recipe], done: &[f32]) -> Building {
    let weights = jobs.iter().map(|job| job.bytes() as f32);
    let finished: f32 = weights.clone().zip(done).map(|(weight, done)| weight * done).sum();
    Building {
        name: format!("{} {}s", search.board.size(), search.metric),
        done: finished / weights.sum::<f32>(),
    }
}
