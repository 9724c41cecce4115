//! What the beams for blocks and for tiles have in common: dropping positions from a layer.

use std::collections::TryReserveError;

use crate::machine;

/// Which positions a beam has met lately. Only part of each hash is kept, and a new position takes
/// an old one's slot, so it errs both ways. A beam proves nothing, and can bear that.
#[derive(Default)]
pub(crate) struct Duplicates(Vec<u32>);

impl Duplicates {
    /// The most that it takes for each slot that is asked for.
    pub(crate) const SLOT_BYTES: usize = 2 * size_of::<u32>();

    /// Starts afresh, if it has fewer slots than these.
    pub(crate) fn widen(&mut self, slots: usize) -> Result<(), TryReserveError> {
        let slots = slots.next_power_of_two();
        if self.0.len() < slots {
            self.0 = Vec::new();
            self.0.try_reserve_exact(slots)?;
            machine::prefer_huge_pages(self.0.spare_capacity_mut());
            self.0.resize(slots, 0);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        machine::prefetch(&self.0[self.slot(hash)]);
    }

    /// Notes a position, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, hash: u64) -> bool {
        let slot = self.slot(hash);
        std::mem::replace(&mut self.0[slot], hash as u32) != hash as u32
    }

    #[inline]
    fn slot(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.0.len() - 1)
    }
}

/// [`Vec::retain`] without its branch, which would be guessed wrong half the time.
#[inline]
pub(crate) fn keep<T: Copy>(items: &mut Vec<T>, mut is_wanted: impl FnMut(&T) -> bool) {
    let mut kept = 0;
    for index in 0..items.len() {
        let item = items[index];
        items[kept] = item;
        kept += usize::from(is_wanted(&item));
    }
    items.truncate(kept);
}
