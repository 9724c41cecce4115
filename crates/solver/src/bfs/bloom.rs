//! What is kept of a forgotten layer: a Bloom filter, with two bytes for each position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Key, reserve};
use crate::Limit;
use crate::machine;

/// So many keys go in together, so that their waits for memory overlap.
const BATCH: usize = 64;

/// It knows every key that was added, and takes about one in 200 of the others for one.
pub(crate) struct BloomFilter(Vec<AtomicU64>);

impl BloomFilter {
    /// An empty one, for so many keys.
    pub(crate) fn new(count: usize) -> Result<Self, Limit> {
        let (mut filter, words) = (Self(Vec::new()), count / 4 + 16);
        reserve(&mut filter.0, words)?;
        machine::prefer_huge_pages(filter.0.spare_capacity_mut());
        filter.0.resize_with(words, AtomicU64::default);
        Ok(filter)
    }

    /// Adds keys. That is quicker if no other thread does so at the same time.
    pub(crate) fn add(&self, keys: &[impl Key], is_shared: bool) {
        let mut places = [(0, 0); BATCH];
        for keys in keys.chunks(BATCH) {
            for (place, key) in places.iter_mut().zip(keys) {
                *place = self.place(key);
                machine::prefetch(&self.0[place.0]);
            }
            for &(index, bits) in &places[..keys.len()] {
                let word = &self.0[index];
                if is_shared {
                    word.fetch_or(bits, Relaxed);
                } else {
                    word.store(word.load(Relaxed) | bits, Relaxed);
                }
            }
        }
    }

    pub(crate) fn may_contain(&self, key: &impl Key) -> bool {
        let (word, bits) = self.place(key);
        self.0[word].load(Relaxed) & bits == bits
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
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
