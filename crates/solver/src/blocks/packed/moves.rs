//! The moves of a packed position, in three stages: see which blocks can move, lift each of them,
//! and set it down wherever it can reach.

use std::hint::select_unpredictable;

use wiggleroom_core::Metric;

use super::bits::{members, or, xor};
use super::layout::Field;
use super::{Packed, Stand, mark};
use crate::sweep::{NO_NOTE, Note};

/// A position, and which of its blocks are to be moved.
pub(super) struct Outlook<const WORDS: usize> {
    key: [u64; WORDS],
    image: [u64; WORDS],
    covered: u64,
    /// Those in crowds, as bits of the key.
    movers: [u64; WORDS],
    /// The lone ones, by their indexes.
    lone_movers: u64,
}

/// A position with one block taken out, and the places that this block can reach.
pub(super) struct Lift<'a, const WORDS: usize> {
    from: &'a Stand<WORDS>,
    key: [u64; WORDS],
    image: [u64; WORDS],
    reach: u64,
}

/// One block's move, and the position that it leads to, as it is and in the mirror.
pub(super) struct Hop<'a, const WORDS: usize> {
    from: &'a Stand<WORDS>,
    to: &'a Stand<WORDS>,
    pub(super) key: [u64; WORDS],
    image: [u64; WORDS],
}

impl<const WORDS: usize> Hop<'_, WORDS> {
    #[inline(always)]
    pub(super) fn folded(&self) -> [u64; WORDS] {
        select_unpredictable(self.image < self.key, self.image, self.key)
    }

    /// The block that has moved, in the folded position. If that is symmetric, its twin too.
    #[inline(always)]
    pub(super) fn note(&self) -> Note {
        let [plain, mirrored] = &self.to.marks;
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
    fn lone_stand(&self, field: &Field, key: &[u64; WORDS]) -> &Stand<WORDS> {
        &self.stands[field.first_stand + field.value(key) as usize]
    }

    /// The cells that a position covers, and its mirror image.
    #[inline(always)]
    pub(super) fn look(&self, key: &[u64; WORDS]) -> (u64, [u64; WORDS]) {
        let (mut covered, mut image) = (0, [0; WORDS]);
        let mut add = |(cells, part)| (covered, image) = (covered | cells, or(image, part));
        for (sights, &byte) in self.sights.iter().zip(key.map(u64::to_le_bytes).as_flattened()) {
            add(sights[usize::from(byte)]);
        }
        for stand in self.lone_fields.iter().map(|field| self.lone_stand(field, key)) {
            add((stand.cells, stand.image));
        }
        (covered, image)
    }

    /// The bits of those blocks in crowds that can take a step.
    #[inline(always)]
    fn movers(&self, key: &[u64; WORDS], mut covered: u64) -> [u64; WORDS] {
        let mut stuck = [[0; WORDS]; 4];
        for table in &self.stuck {
            stuck = std::array::from_fn(|way| or(stuck[way], table[covered as usize % 16][way]));
            covered >>= 4;
        }
        let [up, down, left, right] = stuck;
        std::array::from_fn(|i| key[i] & self.crowds[i] & !(up[i] & down[i] & left[i] & right[i]))
    }

    /// The blocks that can move, without those that the note names.
    #[inline(always)]
    pub(super) fn outlook(&self, key: &[u64; WORDS], note: Note) -> Outlook<WORDS> {
        let (covered, image) = self.look(key);
        let mut lone_movers = 0;
        for (index, field) in self.lone_fields.iter().enumerate() {
            let Stand { needs, .. } = self.lone_stand(field, key);
            let can_step = needs.iter().fold(false, |any, needs| any | (needs & covered == 0));
            lone_movers |= u64::from(can_step) << index;
        }
        let (lone_resting, resting) = mark::read(note, self.lone_fields.len(), key, self.crowds);
        let movers = self.movers(key, covered);
        let movers = std::array::from_fn(|word| movers[word] & !resting[word]);
        Outlook { key: *key, image, covered, movers, lone_movers: lone_movers & !lone_resting }
    }

    #[inline(always)]
    pub(super) fn lift_each<'a>(
        &'a self,
        outlook: &Outlook<WORDS>,
        metric: Metric,
        mut visit: impl FnMut(Lift<'a, WORDS>),
    ) {
        for (word, movers) in outlook.movers.into_iter().enumerate() {
            for bit in members(movers) {
                visit(self.lift(outlook, &self.stands[64 * word + bit], metric));
            }
        }
        for index in members(outlook.lone_movers) {
            visit(self.lift(
                outlook,
                self.lone_stand(&self.lone_fields[index], &outlook.key),
                metric,
            ));
        }
    }

    #[inline(always)]
    fn lift<'a>(
        &self,
        outlook: &Outlook<WORDS>,
        from: &'a Stand<WORDS>,
        metric: Metric,
    ) -> Lift<'a, WORDS> {
        let reach = self.gaits[from.group].reach(from.place, outlook.covered ^ from.cells, metric);
        Lift { from, key: xor(outlook.key, from.key), image: xor(outlook.image, from.image), reach }
    }

    #[inline(always)]
    pub(super) fn set_down(&self, lift: &Lift<'_, WORDS>, mut visit: impl FnMut(Hop<'_, WORDS>)) {
        let &Lift { from, key, image, reach } = lift;
        for place in members(reach) {
            let to = &self.stands[from.first_stand + place];
            visit(Hop { from, to, key: xor(key, to.key), image: xor(image, to.image) });
        }
    }

    /// Every move of one position, where speed matters less than compiling it only once.
    #[inline(never)]
    pub(super) fn all_moves(
        &self,
        key: &[u64; WORDS],
        metric: Metric,
        visit: &mut dyn FnMut(Hop<'_, WORDS>),
    ) {
        self.lift_each(&self.outlook(key, NO_NOTE), metric, |lift| {
            self.set_down(&lift, &mut *visit)
        });
    }
}
