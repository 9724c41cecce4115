//! The part of a search's keys that one thread at a time adds to, in the order of their layers.

use std::ops::Range;

use super::{Key, Numbering, UsedOps};
use crate::Limit;

/// Aligned, as is all that a thread writes to, so that no two threads share a cache line.
#[repr(align(128))]
pub(super) struct Shard<K> {
    pub(super) seen: Numbering<K, UsedOps>,
    /// Where each layer that is still kept begins among the keys, and where the last one ends.
    pub(super) bounds: Vec<usize>,
}

impl<K: Key> Shard<K> {
    #[inline]
    pub(super) fn latest(&self) -> Range<usize> {
        self.bounds[self.bounds.len() - 2]..self.bounds[self.bounds.len() - 1]
    }

    pub(super) fn close_layer(&mut self) {
        self.bounds.push(self.seen.keys().len());
    }

    pub(super) fn has_grown(&self) -> bool {
        self.seen.keys().len() > self.latest().end
    }

    /// How many keys are done with, when so many are left to expand. The last layer of all stays.
    pub(super) fn expanded(&self, left: usize) -> usize {
        if self.has_grown() { self.latest().end - left } else { self.latest().start }
    }

    /// Drops the oldest keys.
    pub(super) fn forget(&mut self, old: usize) -> Result<(), Limit> {
        self.bounds.drain(..self.bounds.len().saturating_sub(3));
        self.bounds.iter_mut().for_each(|bound| *bound = bound.saturating_sub(old));
        self.seen.forget(old)
    }
}

/// Takes bits of the digest that a [`Numbering`] does not use. The count is a power of two.
#[inline]
pub(super) fn shard_of(key: &impl Key, count: usize) -> usize {
    if count == 1 { 0 } else { (key.digest() >> 20) as usize & (count - 1) }
}
