//! The moves of a packed position, in three stages: see which blocks can move, lift each of them,
//! and set it down wherever it can reach.

use std::hint::select_unpredictable;

use wiggleroom_core::Metric;

use super::bits::{members, or, xor};
use super::layout::Field;
use super::{Packed, Placement, used_bit};
use crate::bfs::{NONE_USED, UsedOps};

/// A position, and which of its blocks are to be moved.
pub(super) struct Movable<const WORDS: usize> {
    key: [u64; WORDS],
    image: [u64; WORDS],
    covered: u64,
    /// The like blocks, as bits of the key.
    movers: [u64; WORDS],
    /// The lone ones, by their indexes.
    lone_movers: u64,
}

/// A position with one block taken out, and the places that this block can reach.
pub(super) struct Lifted<'a, const WORDS: usize> {
    from: &'a Placement<WORDS>,
    key: [u64; WORDS],
    image: [u64; WORDS],
    reach: u64,
}

/// One block's move, and the position that it leads to, as it is and in the mirror.
pub(super) struct Successor<'a, const WORDS: usize> {
    from: &'a Placement<WORDS>,
    to: &'a Placement<WORDS>,
    pub(super) key: [u64; WORDS],
    image: [u64; WORDS],
}

impl<const WORDS: usize> Successor<'_, WORDS> {
    #[inline(always)]
    pub(super) fn folded(&self) -> [u64; WORDS] {
        select_unpredictable(self.image < self.key, self.image, self.key)
    }

    /// The block that has moved, in the folded position. If that is symmetric, its twin too.
    #[inline(always)]
    pub(super) fn used(&self) -> UsedOps {
        let [plain, mirrored] = &self.to.used_bits;
        if self.key == self.image {
            return plain.bit(&self.key) | mirrored.bit(&self.key);
        }
        select_unpredictable(self.image < self.key, mirrored, plain).bit(&self.folded())
    }

    pub(super) fn steps(&self) -> u32 {
        self.from.position.distance(self.to.position)
    }
}

impl<const WORDS: usize> Packed<WORDS> {
    #[inline(always)]
    fn lone_placement(&self, field: &Field, key: &[u64; WORDS]) -> &Placement<WORDS> {
        &self.placements[field.first_placement + field.value(key) as usize]
    }

    /// The cells that a position covers, and its mirror image.
    #[inline(always)]
    pub(super) fn occupancy(&self, key: &[u64; WORDS]) -> (u64, [u64; WORDS]) {
        let (mut covered, mut image) = (0, [0; WORDS]);
        let mut add = |(cells, part)| (covered, image) = (covered | cells, or(image, part));
        for (occupancy_tables, &byte) in
            self.occupancy_tables.iter().zip(key.map(u64::to_le_bytes).as_flattened())
        {
            add(occupancy_tables[usize::from(byte)]);
        }
        for placement in self.lone_fields.iter().map(|field| self.lone_placement(field, key)) {
            add((placement.cells, placement.image));
        }
        (covered, image)
    }

    /// The bits of those like blocks that can take a step.
    #[inline(always)]
    fn movers(&self, key: &[u64; WORDS], mut covered: u64) -> [u64; WORDS] {
        let mut stuck = [[0; WORDS]; 4];
        for table in &self.stuck {
            stuck = std::array::from_fn(|way| or(stuck[way], table[covered as usize % 16][way]));
            covered >>= 4;
        }
        let [up, down, left, right] = stuck;
        std::array::from_fn(|i| {
            key[i] & self.like_bits[i] & !(up[i] & down[i] & left[i] & right[i])
        })
    }

    /// The blocks that can move, without those that are marked as used.
    #[inline(always)]
    pub(super) fn movable(&self, key: &[u64; WORDS], used: UsedOps) -> Movable<WORDS> {
        let (covered, image) = self.occupancy(key);
        let mut lone_movers = 0;
        for (index, field) in self.lone_fields.iter().enumerate() {
            let Placement { needs, .. } = self.lone_placement(field, key);
            let can_step = needs.iter().fold(false, |any, needs| any | (needs & covered == 0));
            lone_movers |= u64::from(can_step) << index;
        }
        let (lone_used, like_used) =
            used_bit::read(used, self.lone_fields.len(), key, self.like_bits);
        let movers = self.movers(key, covered);
        let movers = std::array::from_fn(|word| movers[word] & !like_used[word]);
        Movable { key: *key, image, covered, movers, lone_movers: lone_movers & !lone_used }
    }

    #[inline(always)]
    pub(super) fn lift_each<'a>(
        &'a self,
        movable: &Movable<WORDS>,
        metric: Metric,
        mut visit: impl FnMut(Lifted<'a, WORDS>),
    ) {
        for (word, movers) in movable.movers.into_iter().enumerate() {
            for bit in members(movers) {
                visit(self.lift(movable, &self.placements[64 * word + bit], metric));
            }
        }
        for index in members(movable.lone_movers) {
            visit(self.lift(
                movable,
                self.lone_placement(&self.lone_fields[index], &movable.key),
                metric,
            ));
        }
    }

    #[inline(always)]
    fn lift<'a>(
        &self,
        movable: &Movable<WORDS>,
        from: &'a Placement<WORDS>,
        metric: Metric,
    ) -> Lifted<'a, WORDS> {
        let reach =
            self.move_masks[from.group].reach(from.place, movable.covered ^ from.cells, metric);
        Lifted {
            from,
            key: xor(movable.key, from.key),
            image: xor(movable.image, from.image),
            reach,
        }
    }

    #[inline(always)]
    pub(super) fn set_down(
        &self,
        lift: &Lifted<'_, WORDS>,
        mut visit: impl FnMut(Successor<'_, WORDS>),
    ) {
        let &Lifted { from, key, image, reach } = lift;
        for place in members(reach) {
            let to = &self.placements[from.first_placement + place];
            visit(Successor { from, to, key: xor(key, to.key), image: xor(image, to.image) });
        }
    }

    /// Every move of one position, where speed matters less than compiling it only once.
    #[inline(never)]
    pub(super) fn all_moves(
        &self,
        key: &[u64; WORDS],
        metric: Metric,
        visit: &mut dyn FnMut(Successor<'_, WORDS>),
    ) {
        self.lift_each(&self.movable(key, NONE_USED), metric, |lift| {
            self.set_down(&lift, &mut *visit)
        });
    }
}
