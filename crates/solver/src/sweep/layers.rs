//! The breadth-first search itself: the positions at one distance, then those at the next.
//!
//! Moves can be taken back, so a layer's neighbours lie in the layer before, in itself or in the
//! next, and older layers can be forgotten (Korf and others, "Frontier Search", 2005).
//!
//! Threads need no locks. The keys are dealt into shards by their digests, and each round has two
//! halves: every thread sorts some neighbours by shard, then every thread fills its own shards.

use std::ops::Range;

use wiggleroom_core::Metric;

use super::{Key, NO_NOTE, Note, Numbering, Space};
use crate::Limit;
use crate::allowance::Allowance;
use crate::search::Search;

/// How many bytes of neighbours a thread gathers in one round: a few milliseconds of work.
const ROUND_BYTES: u64 = 2 << 20;

/// A layer with fewer positions is not worth starting threads for.
const WORTH_THREADS: usize = 2000;

/// How a sweep is to be run.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) metric: Metric,
    pub(crate) threads: usize,
    /// Whether old layers are kept, for [`Layers::depth_of`].
    pub(crate) keeps_all: bool,
    pub(crate) allowance: Allowance,
}

impl Plan {
    /// On one thread, forgetting old layers, for as long as it takes.
    pub(crate) fn new(metric: Metric) -> Self {
        Self { metric, threads: 1, keeps_all: false, allowance: Allowance::ALL }
    }
}

pub(crate) struct Layers<K> {
    plan: Plan,
    shards: Vec<Shard<K>>,
    workers: Vec<Worker<K>>,
    depth: u32,
    effort: u64,
}

struct Shard<K> {
    seen: Numbering<K, Note>,
    /// Where each layer that is still kept begins among the keys, and where the last one ends.
    bounds: Vec<usize>,
}

/// One thread's share of a layer.
struct Worker<K> {
    /// What is left to expand: shards, with the numbers of their keys.
    to_do: Vec<(usize, Range<usize>)>,
    /// The neighbours found in this round, by shard.
    found: Vec<Vec<(K, Note)>>,
}

impl<K: Key> Layers<K> {
    /// A sweep whose first layer is these keys.
    pub(crate) fn new(seeds: &[K], plan: Plan) -> Result<Self, Limit> {
        // Few shards are large ones, and those the system grows in place without leaving holes.
        let shares_evenly = plan.threads.is_power_of_two();
        let count = (if shares_evenly { 1 } else { 4 } * plan.threads).next_power_of_two();
        let shard = |_| Shard { seen: Numbering::new(), bounds: vec![0] };
        let mut shards: Vec<Shard<K>> = (0..count).map(shard).collect();
        for seed in seeds {
            let seen = &mut shards[shard_of(seed, count)].seen;
            seen.reserve(1)?;
            seen.insert(seed, NO_NOTE);
        }
        shards.iter_mut().for_each(Shard::close_layer);
        let worker = |_| Worker { to_do: Vec::new(), found: vec![Vec::new(); count] };
        let workers = (0..plan.threads).map(worker).collect();
        Ok(Self { plan, shards, workers, depth: 0, effort: 0 })
    }

    /// How far the latest layer is from the first.
    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    /// The latest layer, in an order that depends on the number of threads.
    pub(crate) fn layer(&self) -> impl Iterator<Item = &K> {
        self.shards.iter().flat_map(|shard| &shard.seen.keys()[shard.latest()])
    }

    /// How many positions the latest layer has.
    pub(crate) fn width(&self) -> usize {
        self.shards.iter().map(|shard| shard.latest().len()).sum()
    }

    /// Whether a key has been met and is still kept, if only in a layer that a limit cut short.
    pub(crate) fn contains(&self, key: &K) -> bool {
        self.shards[shard_of(key, self.shards.len())].seen.number(key).is_some()
    }

    /// How far a key is from the first layer, if it lies in one that is kept.
    pub(crate) fn depth_of(&self, key: &K) -> Option<u32> {
        let shard = &self.shards[shard_of(key, self.shards.len())];
        let number = shard.seen.number(key)?;
        let ends_after = shard.bounds.len() - shard.bounds.partition_point(|&end| end <= number);
        Some(self.depth + 1 - ends_after as u32)
    }

    /// Moves on to the next layer, if there is one. The caller says how many bytes of the memory
    /// limit it holds itself.
    pub(crate) fn advance(
        &mut self,
        space: &impl Space<Key = K>,
        search: &Search<'_>,
        held: u64,
    ) -> Result<bool, Limit> {
        let threads = if self.width() < WORTH_THREADS { 1 } else { self.plan.threads };
        if !self.plan.keeps_all {
            in_parallel(&mut self.shards, threads, |_, shard| shard.forget_old_layers())?;
        }
        for (index, shard) in self.shards.iter().enumerate() {
            self.workers[index % threads].to_do.push((index, shard.latest()));
        }
        let memory = search.memory_limit().saturating_sub(held);
        while self.workers.iter().any(|worker| !worker.to_do.is_empty()) {
            self.round(space, search, threads, memory)?;
        }
        let has_grown =
            self.shards.iter().any(|shard| shard.seen.keys().len() > shard.latest().end);
        if has_grown {
            self.shards.iter_mut().for_each(Shard::close_layer);
            self.depth += 1;
        }
        Ok(has_grown)
    }

    fn round(
        &mut self,
        space: &impl Space<Key = K>,
        search: &Search<'_>,
        threads: usize,
        memory: u64,
    ) -> Result<(), Limit> {
        let (workers, key_bytes) = (&mut self.workers[..threads], space.key_bytes());
        let share = (memory / 16 / threads as u64).min(self.plan.allowance.effort / 4);
        let quota = ROUND_BYTES.min(share) as usize / key_bytes;
        in_parallel(workers, threads, |_, worker| {
            search.tick(worker.expand(space, &self.shards, self.plan.metric, quota, search))
        })?;

        let found = |index: usize| workers.iter().map(move |worker| &worker.found[index]);
        let count = |index| found(index).map(Vec::len).sum::<usize>();
        let mut bytes = 0;
        for (index, shard) in self.shards.iter().enumerate() {
            let made = (count(index) * key_bytes) as u64;
            self.effort += made;
            bytes += 3 * made + shard.seen.bytes(count(index), key_bytes);
        }
        if bytes > memory {
            return Err(Limit::Memory);
        }
        in_parallel(&mut self.shards, threads, |index, shard| {
            shard.seen.reserve(count(index))?;
            found(index).for_each(|keys| shard.seen.extend(keys));
            Ok(())
        })?;
        self.plan.allowance.check(search, self.effort)
    }
}

impl<K: Key> Shard<K> {
    fn latest(&self) -> Range<usize> {
        self.bounds[self.bounds.len() - 2]..self.bounds[self.bounds.len() - 1]
    }

    fn close_layer(&mut self) {
        self.bounds.push(self.seen.keys().len());
    }

    /// Keeps the last two layers, once the others take enough room to pay for the work.
    fn forget_old_layers(&mut self) -> Result<(), Limit> {
        let old_layers = self.bounds.len().saturating_sub(3);
        let old = self.bounds[old_layers];
        if old < 2000 || old < self.seen.keys().len() / 4 {
            return Ok(());
        }
        self.bounds.drain(..old_layers);
        self.bounds.iter_mut().for_each(|bound| *bound -= old);
        self.seen.forget(old)
    }
}

impl<K: Key> Worker<K> {
    /// Expands positions until it has about `quota` neighbours, and says how many it expanded.
    fn expand(
        &mut self,
        space: &impl Space<Key = K>,
        shards: &[Shard<K>],
        metric: Metric,
        quota: usize,
        search: &Search<'_>,
    ) -> u64 {
        self.found.iter_mut().for_each(Vec::clear);
        let (mut expanded, mut made) = (0, 0);
        // The longer the keys, the longer one position can take, so the more often the clock is read.
        let between_looks = (512 / space.key_bytes() as u64).next_power_of_two();
        while let Some((shard, numbers)) = self.to_do.last_mut() {
            let seen = &shards[*shard].seen;
            for number in numbers {
                space.onwards(&seen.keys()[number], seen.values[number], metric, |key, note| {
                    self.found[shard_of(&key, shards.len())].push((key, note));
                    made += 1;
                });
                expanded += 1;
                if made >= quota || expanded & (between_looks - 1) == 0 && search.must_stop() {
                    return expanded;
                }
            }
            self.to_do.pop();
        }
        expanded
    }
}

/// Takes bits of the digest that a [`Numbering`] does not use. The count is a power of two.
#[inline]
fn shard_of(key: &impl Key, count: usize) -> usize {
    if count == 1 { 0 } else { (key.digest() >> 20) as usize & (count - 1) }
}

/// Works on every item, with its index, sharing them out among threads.
fn in_parallel<T: Send>(
    items: &mut [T],
    threads: usize,
    work: impl Fn(usize, &mut T) -> Result<(), Limit> + Sync,
) -> Result<(), Limit> {
    let share = items.len().div_ceil(threads);
    let run = |(part, items): (usize, &mut [T])| {
        (part * share..).zip(items).try_for_each(|(index, item)| work(index, item))
    };
    if threads == 1 {
        return run((0, items));
    }
    std::thread::scope(|scope| {
        let mut parts = items.chunks_mut(share).enumerate();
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
