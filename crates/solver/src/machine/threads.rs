//! Sharing work out among threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Limit;

/// Runs `work` on this thread and on `threads - 1` others, or as many as the system will start.
pub(crate) fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let start = |_| std::thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).filter_map(start).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// Does the jobs numbered below `count`. Each thread takes the next one that is left, until one of
/// its own meets a limit.
pub(crate) fn do_jobs(
    count: usize,
    threads: usize,
    job: &(dyn Fn(usize) -> Result<(), Limit> + Sync),
) -> Result<(), Limit> {
    if threads.min(count) <= 1 {
        return (0..count).try_for_each(job);
    }
    let taken = AtomicUsize::new(0);
    let next = || Some(taken.fetch_add(1, Relaxed)).filter(|&number| number < count);
    let work = || std::iter::from_fn(next).try_for_each(job);
    on_threads(threads.min(count), work).into_iter().collect()
}

/// Works on every item, with its index. Each thread has an equal run of them to itself.
pub(crate) fn in_parallel<T: Send>(
    items: &mut [T],
    threads: usize,
    work: impl Fn(usize, &mut T) -> Result<(), Limit> + Sync,
) -> Result<(), Limit> {
    let portion = items.len().div_ceil(threads);
    let run = |(part, items): (usize, &mut [T])| {
        (part * portion..).zip(items).try_for_each(|(index, item)| work(index, item))
    };
    if threads == 1 {
        return run((0, items));
    }
    std::thread::scope(|scope| {
        let mut parts = items.chunks_mut(portion).enumerate();
        let own = parts.next();
        let start = |part| std::thread::Builder::new().spawn_scoped(scope, move || run(part));
        let others: Vec<_> = parts.map(start).collect();
        own.map_or(Ok(()), run)?;
        others.into_iter().try_for_each(|thread| {
            let thread = thread.map_err(|_| Limit::Memory)?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}
