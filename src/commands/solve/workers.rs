//! Doing quick jobs side by side, a thread and a share of the memory for each, with the results
//! handed on in order. It ends at the first job that is not quick.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use wiggleroom_solver::{Monitor, Options, default_memory_limit};

/// How often results are handed on, and how long one job may hold up the rest.
const GATHERING: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_millis(100);

/// There are fewer workers where more would each get less memory than this.
const LEAST_SHARE: u64 = 32 << 20;

/// The place for one job's result.
pub(super) type Slot<R> = Mutex<Option<R>>;

/// Does the job of this index within these limits, or gives up.
type Work<'a, R> = &'a (dyn Fn(usize, &mut Options) -> Option<R> + Sync);

/// Fills the empty slots, and says how many results went to `hand_on`, which counts them. Those
/// that come after a job that is not done stay in their slots.
pub(super) fn share_out<R: Send>(
    slots: &[Slot<R>],
    options: &Options,
    work: Work<'_, R>,
    hand_on: &mut dyn FnMut(Vec<R>) -> io::Result<usize>,
) -> io::Result<usize> {
    let (shares, next) = (shares(options, slots.len()), &AtomicUsize::new(0));
    let end = || next.store(slots.len(), Relaxed);
    thread::scope(|scope| {
        // Nothing is sent. The channel closes when the last worker ends.
        let (alive, workers) = mpsc::channel::<()>();
        for mut share in shares.iter().cloned() {
            let alive = alive.clone();
            // A thread that cannot be started leaves its jobs to the others, or to the caller.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let _alive = alive;
                let jobs = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for index in jobs.take_while(|&index| index < slots.len()) {
                    if lock(&slots[index]).is_none() {
                        let Some(result) = work(index, &mut share) else { return end() };
                        *lock(&slots[index]) = Some(result);
                    }
                }
            });
        }
        drop(alive);
        let cancel = || {
            end();
            shares.iter().for_each(|share| share.monitor.cancel());
        };
        let (mut done, mut last_result) = (0, Instant::now());
        loop {
            let is_over = workers.recv_timeout(GATHERING) == Err(RecvTimeoutError::Disconnected);
            let count = hand_on(take_ready(&slots[done..])).inspect_err(|_| cancel())?;
            done += count;
            if is_over {
                return Ok(done);
            } else if count > 0 {
                last_result = Instant::now();
            } else if last_result.elapsed() > PATIENCE {
                cancel();
            }
        }
    })
}

/// The results up to the first that is missing.
pub(super) fn take_ready<R>(slots: &[Slot<R>]) -> Vec<R> {
    slots.iter().map_while(|slot| lock(slot).take()).collect()
}

fn lock<R>(slot: &Slot<R>) -> MutexGuard<'_, Option<R>> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The limits of each worker.
fn shares(options: &Options, jobs: usize) -> Vec<Options> {
    let memory = options.memory_limit.unwrap_or_else(default_memory_limit);
    // Where the system has no room for a thread's arena, each of its allocations is a system call.
    let most = memory.max(LEAST_SHARE).min(default_memory_limit()) / LEAST_SHARE;
    let workers = options.threads.unwrap_or(1).min(jobs).min(most.min(256) as usize);
    let share = |_| {
        let mut share = options.clone();
        (share.threads, share.memory_limit) = (Some(1), Some(memory / workers as u64));
        (share.monitor, share.build_large_tables) = (Monitor::default(), false);
        share
    };
    (0..workers).map(share).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(threads: usize, mebibytes: u64) -> Options {
        let mut options = Options::default();
        (options.threads, options.memory_limit) = (Some(threads), Some(mebibytes << 20));
        options
    }

    #[test]
    fn the_workers_together_keep_to_the_limits() {
        let limits = |threads, mebibytes| -> Vec<_> {
            let shares = shares(&options(threads, mebibytes), 100).into_iter();
            shares.map(|it| (it.threads.unwrap(), it.memory_limit.unwrap() >> 20)).collect()
        };
        assert_eq!(limits(4, 1000), [(1, 250); 4]);
        assert_eq!(limits(4, 80), [(1, 40); 2]);
        assert_eq!(limits(4, 10), [(1, 10)]);
    }

    #[test]
    fn a_long_job_is_cancelled_and_the_results_after_it_are_kept() {
        let slots: Vec<Slot<usize>> = (0..50).map(|_| Slot::default()).collect();
        let work = |index, share: &mut Options| {
            while index == 20 && !share.monitor.is_cancelled() {
                thread::sleep(GATHERING);
            }
            (index != 20).then_some(index)
        };
        let mut results = Vec::new();
        let hand_on = &mut |more: Vec<usize>| {
            results.extend_from_slice(&more);
            Ok(more.len())
        };
        let done = share_out(&slots, &options(3, 1000), &work, hand_on).unwrap();
        // On a busy machine any job may seem long.
        assert!(done <= 20 && results.into_iter().eq(0..done));
        assert!(
            (done..).zip(&slots[done..]).all(|(at, slot)| lock(slot).is_none_or(|it| it == at))
        );
    }
}
