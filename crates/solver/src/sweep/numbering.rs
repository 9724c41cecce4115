//! A map that numbers its keys in the order in which they came.
//!
//! The standard maps keep neither that order nor a key's number. Here the keys lie in one list,
//! which is also the search's queue, and the hash table holds four bytes for each.

use crate::Limit;

/// A packed position.
pub(crate) trait Key: Clone + Ord + Send + Sync + 'static {
    /// A hash, all of whose bits are well mixed.
    fn digest(&self) -> u64;
}

impl<const WORDS: usize> Key for [u64; WORDS] {
    #[inline]
    fn digest(&self) -> u64 {
        self.iter().fold(0, |digest, &word| mix(digest ^ word))
    }
}

impl Key for Box<[u16]> {
    fn digest(&self) -> u64 {
        let word = |four: &[u16]| four.iter().fold(0, |word, &part| word << 16 | u64::from(part));
        self.chunks(4).fold(0, |digest, four| mix(digest ^ word(four)))
    }
}

#[inline]
fn mix(word: u64) -> u64 {
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// Makes room in a list, or fails instead of aborting. It grows by a quarter, not by doubling,
/// so that little of the memory limit is spent on room that stays empty.
pub(crate) fn reserve<T>(list: &mut Vec<T>, extra: usize) -> Result<(), Limit> {
    if list.capacity() - list.len() >= extra {
        return Ok(());
    }
    list.try_reserve_exact(extra + list.len() / 4).map_err(|_| Limit::Memory)
}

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
        let (slot, _) = self.probe(key);
        (self.slots[slot] as usize & (self.slots.len() - 1)).checked_sub(1)
    }

    /// Adds a key, for which room has been reserved, unless it is there already.
    #[inline(always)]
    pub(crate) fn insert(&mut self, key: &K, value: V) {
        let (slot, tag) = self.probe(key);
        if self.slots[slot] == 0 {
            self.keys.push(key.clone());
            self.values.push(value);
            self.slots[slot] = tag | self.keys.len() as u32;
        }
    }

    /// Adds keys, for which room has been reserved.
    pub(crate) fn extend(&mut self, entries: &[(K, V)]) {
        // Most are known. Telling those apart without a branch spares the processor wrong guesses,
        // and lets it fetch many slots of a large table at once.
        for entries in entries.chunks(64) {
            let mask = self.slots.len() - 1;
            let mut unknown = 0u64;
            for (index, (key, _)) in entries.iter().enumerate() {
                let (slot, tag) = self.home(key);
                let number = (self.slots[slot] ^ tag) as usize;
                let number = std::hint::select_unpredictable(number <= mask, number, 0);
                let other = self.keys.get(number.saturating_sub(1));
                unknown |= u64::from(other != Some(key)) << index;
            }
            while unknown != 0 {
                let (key, value) = &entries[unknown.trailing_zeros() as usize];
                self.insert(key, *value);
                unknown &= unknown - 1;
            }
        }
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
        self.slots.clear();
        reserve(&mut self.slots, slots)?;
        self.slots.resize(slots, 0);
        for number in 0..self.keys.len() {
            let (slot, tag) = self.probe(&self.keys[number]);
            self.slots[slot] = tag | (number + 1) as u32;
        }
        Ok(())
    }

    /// The first slot to try for a key, and the key's tag.
    #[inline]
    fn home(&self, key: &K) -> (usize, u32) {
        let (digest, mask) = ((key.digest() >> 32) as usize, self.slots.len() - 1);
        (digest & mask, (digest & !mask) as u32)
    }

    /// The slot that has the key or is free for it, and the key's tag.
    #[inline]
    fn probe(&self, key: &K) -> (usize, u32) {
        let mask = self.slots.len() - 1;
        let (mut slot, tag) = self.home(key);
        loop {
            let entry = self.slots[slot];
            let number = (entry ^ tag) as usize;
            if entry == 0 || number <= mask && self.keys[number - 1] == *key {
                return (slot, tag);
            }
            slot = (slot + 1) & mask;
        }
    }
}

/// Small tables are kept sparse for speed, and large ones full for memory's sake.
fn slots_for(count: usize) -> usize {
    (count + count / 3).max((8 * count).min(1 << 15)).next_power_of_two()
}
