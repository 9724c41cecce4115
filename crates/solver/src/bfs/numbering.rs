//! A map that numbers its keys in the order in which they came.
//!
//! The standard maps keep neither that order nor a key's number. Here the keys lie in one list,
//! which is also the search's queue, and the hash table holds four bytes for each.

use super::{Key, UsedOps};
use crate::Limit;
use crate::machine;

/// Makes room in a list, or fails instead of aborting. It grows by a quarter, not by doubling,
/// so that little of the memory limit is spent on room that stays empty.
pub(crate) fn reserve<T>(list: &mut Vec<T>, extra: usize) -> Result<(), Limit> {
    if list.capacity() - list.len() >= extra {
        return Ok(());
    }
    list.try_reserve_exact(extra + list.len() / 4).map_err(|_| Limit::Memory)
}

/// The first slot to try for a key, and the key's tag.
type Bucket = (usize, u32);

/// Up to this size tables are kept sparse for speed, and past it full for memory's sake.
const SPARSE_SLOTS: usize = 1 << 15;

pub(crate) struct Numbering<K, V> {
    keys: Vec<K>,
    /// A value for each key, by its number.
    pub(crate) values: Vec<V>,
    /// Open addressing, with a power of two of slots. A slot is 0 while it is free. Then its low
    /// bits hold a key's number plus one, and the rest some of the digest, which spares most
    /// looks at the key itself.
    slots: Vec<u32>,
}

impl<K: Key, V: Copy> Numbering<K, V> {
    pub(crate) fn new() -> Self {
        Self { keys: Vec::new(), values: Vec::new(), slots: vec![0; 2] }
    }

    pub(crate) fn keys(&self) -> &[K] {
        &self.keys
    }

    pub(crate) fn number(&self, key: &K) -> Option<usize> {
        let slot = self.probe(self.bucket(key), key);
        (self.slots[slot] as usize & (self.slots.len() - 1)).checked_sub(1)
    }

    /// Adds a key, for which room has been reserved, unless it is there already. Gives its number.
    pub(crate) fn insert(&mut self, key: &K, value: V) -> usize {
        self.insert_from(self.bucket(key), key, value)
    }

    #[inline(always)]
    fn insert_from(&mut self, bucket @ (_, tag): Bucket, key: &K, value: V) -> usize {
        let slot = self.probe(bucket, key);
        if self.slots[slot] == 0 {
            self.keys.push(key.clone());
            self.values.push(value);
            self.slots[slot] = tag | self.keys.len() as u32;
        }
        (self.slots[slot] ^ tag) as usize - 1
    }

    /// The memory that it will take once there is room for so many more keys.
    pub(crate) fn bytes(&self, extra: usize, key_bytes: usize) -> u64 {
        let count = self.keys.len() + extra;
        let spare = self.keys.capacity().saturating_sub(count) * size_of::<(K, V)>();
        let slots = self.slots.len().max(slots_for(count));
        count as u64 * (key_bytes + size_of::<V>()) as u64 + spare as u64 + 4 * slots as u64
    }

    pub(crate) fn reserve(&mut self, extra: usize) -> Result<(), Limit> {
        reserve(&mut self.keys, extra)?;
        reserve(&mut self.values, extra)?;
        let slots = slots_for(self.keys.len() + extra);
        if slots > self.slots.len() { self.rebuild(slots) } else { Ok(()) }
    }

    /// Drops the first keys, and numbers the others anew.
    pub(crate) fn forget(&mut self, count: usize) -> Result<(), Limit> {
        self.keys.drain(..count);
        self.values.drain(..count);
        self.rebuild(self.slots.len())
    }

    fn rebuild(&mut self, slots: usize) -> Result<(), Limit> {
        u32::try_from(slots).map_err(|_| Limit::Memory)?;
        if slots > self.slots.len() {
            let mut larger = Vec::new();
            reserve(&mut larger, slots)?;
            machine::prefer_huge_pages(larger.spare_capacity_mut());
            self.slots = larger;
        }
        self.slots.clear();
        self.slots.resize(slots, 0);
        for (number, key) in self.keys.iter().enumerate() {
            if let Some(later) = self.keys.get(number + 32) {
                machine::prefetch(&self.slots[self.bucket(later).0]);
            }
            let (mut slot, tag) = self.bucket(key);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (slots - 1);
            }
            self.slots[slot] = tag | (number + 1) as u32;
        }
        Ok(())
    }

    #[inline]
    fn bucket(&self, key: &K) -> Bucket {
        let (digest, mask) = ((key.digest() >> 32) as usize, self.slots.len() - 1);
        (digest & mask, (digest & !mask) as u32)
    }

    /// The slot that has the key or is free for it.
    #[inline]
    fn probe(&self, (mut slot, tag): Bucket, key: &K) -> usize {
        let mask = self.slots.len() - 1;
        loop {
            let entry = self.slots[slot];
            let number = (entry ^ tag) as usize;
            if entry == 0 || number <= mask && self.keys[number - 1] == *key {
                return slot;
            }
            slot = (slot + 1) & mask;
        }
    }
}

impl<K: Key> Numbering<K, UsedOps> {
    /// Adds keys, for which room has been reserved. The used operators of one key are joined.
    pub(crate) fn extend(&mut self, entries: &[(K, UsedOps)]) {
        // Each pass asks for the memory that the next one reads.
        let (mut buckets, mut numbers) = ([(0, 0); 64], [0; 64]);
        for entries in entries.chunks(buckets.len()) {
            for (bucket, (key, _)) in buckets.iter_mut().zip(entries) {
                *bucket = self.bucket(key);
                machine::prefetch(&self.slots[bucket.0]);
            }
            if self.slots.len() > SPARSE_SLOTS {
                buckets[..entries.len()].iter().for_each(|&bucket| self.prefetch_entry(bucket));
            }
            for ((number, &bucket), (key, used)) in numbers.iter_mut().zip(&buckets).zip(entries) {
                *number = self.insert_from(bucket, key, *used);
            }
            for (&number, (_, used)) in numbers.iter().zip(entries) {
                self.values[number] |= used;
            }
        }
    }

    /// Asks for the key and the value that a probe from this bucket will most likely end at.
    #[inline]
    fn prefetch_entry(&self, (bucket, tag): Bucket) {
        let mask = self.slots.len() - 1;
        let nearest = (0..4).map(|step| self.slots[(bucket + step) & mask] ^ tag).min();
        let number = nearest.map_or(0, |number| (number as usize).wrapping_sub(1));
        if let Some((key, used)) = self.keys.get(number).zip(self.values.get(number)) {
            machine::prefetch(key);
            machine::prefetch(used);
        }
    }
}

fn slots_for(count: usize) -> usize {
    (count + count / 3).max((8 * count).min(SPARSE_SLOTS)).next_power_of_two()
}
