//! A set of positions, by open addressing. A slot holds the position itself, so a look-up reads
//! memory once. No position is the empty word, which marks a free slot.

use super::word::Word;
use crate::Limit;
use crate::bfs::reserve;

pub(super) struct Seen<W> {
    /// A power of two of them, at most a quarter full.
    slots: Vec<W>,
    count: usize,
}

impl<W: Word> Seen<W> {
    pub(super) fn new() -> Self {
        Self { slots: vec![W::NONE; 1 << 13], count: 0 }
    }

    /// Adds a position, and says whether it is new.
    #[inline(always)]
    pub(super) fn insert(&mut self, position: W) -> Result<bool, Limit> {
        let slot = self.slot(position);
        if self.slots[slot] != W::NONE {
            return Ok(false);
        }
        self.slots[slot] = position;
        self.count += 1;
        if 4 * self.count > self.slots.len() {
            self.grow()?;
        }
        Ok(true)
    }

    /// The slot that has the position or is free for it.
    #[inline(always)]
    fn slot(&self, position: W) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (position.hash() >> (mask as u64).leading_zeros()) as usize;
        while self.slots[slot] != W::NONE && self.slots[slot] != position {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let (mut larger, length) = (Vec::new(), 2 * self.slots.len());
        reserve(&mut larger, length)?;
        larger.resize(length, W::NONE);
        let mut old = std::mem::replace(&mut self.slots, larger);
        // Which slots are taken cannot be guessed, so they are first gathered without a branch.
        let mut taken = 0;
        for slot in 0..old.len() {
            old[taken] = old[slot];
            taken += usize::from(old[taken] != W::NONE);
        }
        for &position in &old[..taken] {
            let slot = self.slot(position);
            self.slots[slot] = position;
        }
        Ok(())
    }
}
