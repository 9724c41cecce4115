//! The breadth-first search itself: the positions at one distance, then those at the next.
//!
//! Moves can be taken back, so a layer's neighbours lie in the layer before, in itself or in the
//! next, and older layers can be forgotten. Where [used operators](super::UsedOps) rule out every way
//! back, a position can be forgotten as soon as it is expanded (Korf and others, "Frontier Search",
//! 2005).
//!
//! Threads need no locks. The keys are dealt into shards by their digests, and each round has two
//! halves: every thread sorts some neighbours by shard, then every thread fills its own shards.

use std::ops::RangeInclusive;

use super::shard::{Shard, shard_of};
use super::share::{Outbox, Share};
use super::{Key, NONE_USED, Numbering, Plan, StateSpace};
use crate::Limit;
use crate::machine::{self, in_parallel};
use crate::search::Search;

/// How many bytes of neighbours a thread gathers in one round: a few milliseconds of work.
const ROUND_BYTES: u64 = 2 << 20;

/// How many bytes the neighbours of a single position may take, by the effort that is allowed.
const POSITION_BYTES: RangeInclusive<u64> = 16 << 20..=300 << 20;

/// A layer with fewer positions is not worth starting threads for.
const WORTH_THREADS: usize = 2000;

/// Fewer old keys than this are left where they are. Tests of small puzzles must forget too.
const WORTH_FORGETTING: usize = if cfg!(test) { 1 } else { 2000 };

pub(crate) struct Layers<K> {
    plan: Plan,
    shards: Vec<Shard<K>>,
    shares: Vec<Share<K>>,
    depth: u32,
    effort: u64,
    /// Positions whose depth and [bound](StateSpace::bound) add up to this are not expanded.
    pub(crate) ceiling: Option<u32>,
}

impl<K: Key> Layers<K> {
    /// A search whose first layer is these keys.
    pub(crate) fn new(seeds: &[K], plan: Plan) -> Result<Self, Limit> {
        // Few shards are large ones, and those the system grows in place without leaving holes.
        let shares_evenly = plan.threads.is_power_of_two();
        let count = (if shares_evenly { 1 } else { 4 } * plan.threads).next_power_of_two();
        let shard = |_| Shard { seen: Numbering::new(), bounds: vec![0] };
        let mut shards: Vec<Shard<K>> = (0..count).map(shard).collect();
        for seed in seeds {
            let seen = &mut shards[shard_of(seed, count)].seen;
            seen.reserve(1)?;
            seen.insert(seed, NONE_USED);
        }
        shards.iter_mut().for_each(Shard::close_layer);
        let share = |_| Share { to_do: Vec::new(), found: vec![Outbox(Vec::new()); count] };
        let shares = (0..plan.threads).map(share).collect();
        Ok(Self { plan, shards, shares, depth: 0, effort: 0, ceiling: None })
    }

    /// How far the latest layer is from the first.
    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    /// The latest layer, in an order that depends on the number of threads.
    pub(crate) fn layer(&self) -> impl Iterator<Item = &K> {
        self.shards.iter().flat_map(|shard| &shard.seen.keys()[shard.latest()])
    }

    /// Visits the latest layer in parts, and says whether other threads do so at the same time.
    pub(crate) fn scan(&self, visit: &(dyn Fn(&[K], bool) + Sync)) {
        const PART: usize = 1 << 14;
        let threads = if self.width() < 4 * PART { 1 } else { self.plan.threads };
        let parts =
            self.shards.iter().flat_map(|shard| shard.seen.keys()[shard.latest()].chunks(PART));
        let parts: Vec<&[K]> = parts.collect();
        let job = |part: usize| {
            visit(parts[part], threads > 1);
            Ok(())
        };
        machine::do_jobs(parts.len(), threads, &job).ok();
    }

    /// How many positions the latest layer has.
    pub(crate) fn width(&self) -> usize {
        self.shards.iter().map(|shard| shard.latest().len()).sum()
    }

    /// The memory that its keys take.
    pub(crate) fn bytes(&self, key_bytes: usize) -> u64 {
        self.shards.iter().map(|shard| shard.seen.bytes(0, key_bytes)).sum()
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
        space: &impl StateSpace<Key = K>,
        search: &Search<'_>,
        held: u64,
    ) -> Result<bool, Limit> {
        let at_once = space.most_neighbours(self.plan.metric) as u64 * space.key_bytes() as u64;
        if at_once > self.plan.budget.effort.clamp(*POSITION_BYTES.start(), *POSITION_BYTES.end()) {
            return Err(Limit::Memory);
        }
        let threads = if self.width() < WORTH_THREADS { 1 } else { self.plan.threads };
        for (index, shard) in self.shards.iter().enumerate() {
            self.shares[index % threads].to_do.push((index, shard.latest().len()));
        }
        let memory = search.memory_limit().saturating_sub(held);
        while self.shares.iter().any(|share| !share.to_do.is_empty()) {
            self.round(space, search, threads, memory)?;
        }
        let has_grown = self.shards.iter().any(Shard::has_grown);
        if has_grown {
            self.shards.iter_mut().for_each(Shard::close_layer);
            self.depth += 1;
        }
        Ok(has_grown)
    }

    fn round(
        &mut self,
        space: &impl StateSpace<Key = K>,
        search: &Search<'_>,
        threads: usize,
        memory: u64,
    ) -> Result<(), Limit> {
        let (shares, key_bytes) = (&mut self.shares[..threads], space.key_bytes());
        let Plan { metric, keeps_all, .. } = self.plan;
        let portion = (memory / 16 / threads as u64).min(self.plan.budget.effort / 4);
        let quota = ROUND_BYTES.min(portion) as usize / key_bytes;
        let room = self.ceiling.map(|ceiling| ceiling.saturating_sub(self.depth));
        in_parallel(shares, threads, |_, share| {
            search.tick(machine::at_full_speed(
                #[inline(always)]
                || share.expand(space, &self.shards, metric, quota, room, search),
            ))
        })?;

        let found = |index: usize| shares.iter().map(move |share| &share.found[index].0);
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
        let old = |index: usize, shard: &Shard<K>| match space.marks_every_way_back(metric) {
            _ if keeps_all => 0,
            true => shard.expanded(shares[index % threads].left_in(index)),
            false => shard.bounds[shard.bounds.len().saturating_sub(3)],
        };
        // Old keys go once they take enough room to pay for the work, and from all shards in one
        // round, so that no thread waits for another's.
        let (all_old, all) = self.shards.iter().enumerate().fold((0, 0), |sums, (index, shard)| {
            (sums.0 + old(index, shard), sums.1 + shard.seen.keys().len())
        });
        let forgets = all_old >= WORTH_FORGETTING.max(all / 3);
        in_parallel(&mut self.shards, threads, |index, shard| {
            shard.seen.reserve(count(index))?;
            found(index).for_each(|keys| shard.seen.extend(keys));
            if forgets { shard.forget(old(index, shard)) } else { Ok(()) }
        })?;
        self.plan.budget.check(search, self.effort)
    }
}
