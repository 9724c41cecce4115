//! What is kept of a forgotten layer: a Bloom filter, with two bytes for each position.

use super::{Key, reserve};
use crate::Limit;
use crate::machine;

/// So many keys go in together, so that their waits for memory overlap.
const BATCH: usize = 64;

/// It knows every key that it was made from, and takes about one in 200 of the others for one.
pub(crate) struct BloomFilter(Vec<u64>);

impl BloomFilter {
    pub(crate) fn of<'a, K: Key>(
        keys: impl Iterator<Item = &'a K>,
        count: usize,
    ) -> Result<Self, Limit> {
        let mut filter = Self(Vec::new());
        let words = count / 4 + 16;
        reserve(&mut filter.0, words)?;
        filter.0.resize(words, 0);
        let mut places = Vec::with_capacity(BATCH);
        keys.for_each(|key| {
            places.push(filter.place(key));
            if places.len() == BATCH {
                filter.set(&mut places);
            }
        });
        filter.set(&mut places);
        Ok(filter)
    }

    pub(crate) fn may_contain(&self, key: &impl Key) -> bool {
        let (word, bits) = self.place(key);
        self.0[word] & bits == bits
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }

    fn set(&mut self, places: &mut Vec<(usize, u64)>) {
        places.iter().for_each(|&(word, _)| machine::prefetch(&self.0[word]));
        places.drain(..).for_each(|(word, bits)| self.0[word] |= bits);
    }

    /// A key sets four bits, all in one word so that memory is waited for only once.
    #[inline]
    fn place(&self, key: &impl Key) -> (usize, u64) {
        let digest = key.digest();
        let word = ((digest >> 32) * self.0.len() as u64) >> 32;
        let turned = |bits: u64, shift: u32| 1 | bits.rotate_left((digest >> shift) as u32);
        (word as usize, turned(turned(turned(1, 8), 14), 20).rotate_left(digest as u32 >> 26))
    }
}
