//! Which positions a beam has met lately. Only part of each hash is kept, and a new position takes
//! an old one's slot, so it errs both ways. A beam proves nothing, and can bear that.

use crate::bfs::reserve;
use crate::{Limit, machine};

/// There are at least so many slots for each position of a layer.
const SLOTS: usize = 24;

pub(super) struct Duplicates(Vec<u32>);

impl Duplicates {
    /// The most that it takes for each position of a layer.
    pub(super) const BYTES: usize = 2 * SLOTS * size_of::<u32>();

    pub(super) fn new(width: usize) -> Result<Self, Limit> {
        let (mut table, slots) = (Vec::new(), (SLOTS * width).next_power_of_two());
        reserve(&mut table, slots)?;
        machine::prefer_huge_pages(table.spare_capacity_mut());
        table.resize(slots, 0);
        Ok(Self(table))
    }

    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        machine::prefetch(&self.0[self.slot(hash)]);
    }

    /// Notes a position, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, hash: u64) -> bool {
        let slot = self.slot(hash);
        std::mem::replace(&mut self.0[slot], hash as u32) != hash as u32
    }

    #[inline]
    fn slot(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.0.len() - 1)
    }
}
