//! Expanding one thread's share of a layer, and sorting the neighbours by shard.

use wiggleroom_core::Metric;

use super::shard::{Shard, shard_of};
use super::{Key, StateSpace, UsedOps};
use crate::search::Search;

/// One thread's share of a layer.
#[repr(align(128))]
pub(super) struct Share<K> {
    /// Shards, each with how many keys at the end of its latest layer are left to expand.
    pub(super) to_do: Vec<(usize, usize)>,
    /// The neighbours found in this round, by shard.
    pub(super) found: Vec<Outbox<K>>,
}

#[derive(Clone)]
#[repr(align(128))]
pub(super) struct Outbox<K>(pub(super) Vec<(K, UsedOps)>);

impl<K: Key> Share<K> {
    pub(super) fn left_in(&self, shard: usize) -> usize {
        self.to_do.iter().find(|(index, _)| *index == shard).map_or(0, |&(_, left)| left)
    }

    /// Expands positions until it has about `quota` neighbours, and says how many it expanded. It
    /// passes over those whose bound is not below `room`.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        space: &impl StateSpace<Key = K>,
        shards: &[Shard<K>],
        metric: Metric,
        quota: usize,
        room: Option<u32>,
        search: &Search<'_>,
    ) -> u64 {
        self.found.iter_mut().for_each(|found| found.0.clear());
        let (mut expanded, mut made, mut fresh) = (0, 0, Vec::with_capacity(256));
        // The longer the keys, the longer one position can take, so the fewer go between two looks
        // at the clock.
        let batch = (2048 / space.key_bytes()).clamp(1, 128);
        let mut hopeful = (Vec::new(), Vec::new());
        while let Some((shard, left)) = self.to_do.last_mut() {
            let (seen, start) = (&shards[*shard].seen, shards[*shard].latest().end - *left);
            let numbers = start..start + batch.min(*left);
            *left -= numbers.len();
            let (mut keys, mut used_ops) = (&seen.keys()[numbers.clone()], &seen.values[numbers]);
            if let Some(room) = room {
                sift(space, keys, used_ops, room, &mut hopeful);
                (keys, used_ops) = (&hopeful.0, &hopeful.1);
            }
            space.successors(keys, used_ops, metric, &mut fresh);
            made += fresh.len();
            match &mut self.found[..] {
                [Outbox(only)] => only.append(&mut fresh),
                found => fresh
                    .drain(..)
                    .for_each(|entry| found[shard_of(&entry.0, found.len())].0.push(entry)),
            }
            expanded += keys.len() as u64;
            if *left == 0 {
                self.to_do.pop();
            } else if made >= quota || search.must_stop() {
                break;
            }
        }
        expanded
    }
}

/// Copies the keys whose bound is below `room`, with their used operators.
#[inline(always)]
fn sift<S: StateSpace>(
    space: &S,
    keys: &[S::Key],
    used_ops: &[UsedOps],
    room: u32,
    hopeful: &mut (Vec<S::Key>, Vec<UsedOps>),
) {
    hopeful.0.clear();
    hopeful.1.clear();
    for (key, &used) in keys.iter().zip(used_ops).filter(|(key, _)| space.bound(key) < room) {
        hopeful.0.push(key.clone());
        hopeful.1.push(used);
    }
}
