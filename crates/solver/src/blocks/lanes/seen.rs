//! A set of keys of up to 63 bits, by open addressing. A slot holds the key itself, so a look-up
//! reads memory once.

/// Marks a slot as taken.
const TAKEN: u64 = 1 << 63;

pub(super) struct Seen {
    /// A power of two of them, at most a quarter full.
    slots: Vec<u64>,
    count: usize,
}

impl Seen {
    pub(super) fn new() -> Self {
        Self { slots: vec![0; 1 << 13], count: 0 }
    }

    /// Adds a key, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, key: u64) -> bool {
        let slot = self.slot(key | TAKEN);
        if self.slots[slot] != 0 {
            return false;
        }
        self.slots[slot] = key | TAKEN;
        self.count += 1;
        if 4 * self.count > self.slots.len() {
            self.grow();
        }
        true
    }

    /// The slot that has the entry or is free for it.
    #[inline]
    fn slot(&self, entry: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot =
            (entry.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (mask as u64).leading_zeros()) as usize;
        while self.slots[slot] != 0 && self.slots[slot] != entry {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![0; self.slots.len() * if self.count < 1 << 16 { 4 } else { 2 }];
        for entry in std::mem::replace(&mut self.slots, larger) {
            if entry != 0 {
                let slot = self.slot(entry);
                self.slots[slot] = entry;
            }
        }
    }
}
