//! What is kept of a forgotten layer: a Bloom filter, with two bytes for each position.

use super::{Key, reserve};
use crate::Limit;
use crate::machine;

/// So many keys go in together, so that their waits for memory overlap.
const BATCH: usize = 64;

/// It knows every key that it was made from, and takes about one in 200 of the others for one.
pub(crate) struct Sketch(Vec<u64>);

impl Sketch {
    pub(crate) fn of<'a, K: Key>(
        keys: impl Iterator<Item = &'a K>,
        count: usize,
    ) -> Result<Self, Limit> {
        let mut sketch = Self(Vec::new());
        let words = count / 4 + 16;
        reserve(&mut sketch.0, words)?;
        sketch.0.resize(words, 0);
        let mut places = Vec::with_capacity(BATCH);
        keys.for_each(|key| {
            places.push(sketch.place(key));
            if places.len() == BATCH {
                sketch.set(&mut places);
            }
        });
        sketch.set(&mut places);
        Ok(sketch)
    }

    pub(crate) fn may_hold(&self, key: &impl Key) -> bool {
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
