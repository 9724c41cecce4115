//! Building the tables that a cache lacks, within the limits of a search.

use std::sync::Mutex;

use super::TableError;
use super::cache::{Check, TableCache, lock};
use super::spec::{TableSpec, distinct, total_bytes};
use crate::search::Search;
use crate::{Building, Limit, machine};

/// How many of these tables can be built at a time within the memory limit.
pub(crate) fn concurrency(specs: &[&dyn TableSpec], search: &Search<'_>) -> usize {
    let spare = search.memory_limit().saturating_sub(total_bytes(specs));
    (spare / working_bytes(specs)).min(specs.len() as u64) as usize
}

fn working_bytes(specs: &[&dyn TableSpec]) -> u64 {
    specs.iter().map(|spec| spec.working_bytes() as u64).max().unwrap_or(1)
}

/// Builds the tables that are not in memory, side by side. If they are large, the monitor is told.
pub(crate) fn make(
    cache: &TableCache,
    specs: &[&dyn TableSpec],
    search: &Search<'_>,
    are_large: bool,
    check: Check<'_>,
) -> Result<(), Limit> {
    let _turn = cache.take_turn(check)?;
    let jobs = distinct(specs, |spec| cache.get(spec).is_none());
    let done = Mutex::new(vec![0.0; jobs.len()]);
    let on_progress = |job: usize, share: f32| {
        if are_large {
            let mut done = lock(&done);
            done[job] = share;
            search.options.monitor.report().building = Some(progress(search, &jobs, &done));
        }
        check()
    };
    let threads = concurrency(specs, search).min(search.threads()).min(jobs.len());
    let working = threads as u64 * working_bytes(specs);
    cache.make_room(specs, search.memory_limit().saturating_sub(working));
    let end = machine::do_jobs(jobs.len(), threads, &|job| {
        cache.insert(jobs[job], jobs[job].build(&|share| on_progress(job, share))?);
        Ok(())
    });
    search.options.monitor.report().building = None;
    end
}

/// Sees to it that these tables are there and whole.
pub(super) fn ensure(
    cache: &TableCache,
    specs: &[&dyn TableSpec],
    search: &Search<'_>,
) -> Result<(), TableError> {
    if concurrency(specs, search) == 0 {
        return Err(Limit::Memory.into());
    }
    // What is in memory says nothing about the state of its file.
    cache.unload_stored(specs);
    cache.load(specs, search.memory_limit(), &|| search.threads(), &|| search.tick(0))?;
    if cache.missing_bytes(specs) > 0 {
        cache.check_folder()?;
    }
    make(cache, specs, search, true, &|| search.tick(0))?;
    cache.save(specs)
}

fn progress(search: &Search<'_>, jobs: &[&dyn TableSpec], done: &[f32]) -> Building {
    let weights = jobs.iter().map(|job| job.bytes() as f32);
    let finished: f32 = weights.clone().zip(done).map(|(weight, done)| weight * done).sum();
    Building {
        name: format!("{} {}s", search.board.size(), search.metric),
        done: finished / weights.sum::<f32>(),
    }
}
