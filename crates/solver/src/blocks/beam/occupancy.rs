//! The moves of one position after another. Those of a layer differ little, so only the blocks
//! that stand elsewhere are drawn anew.

use wiggleroom_core::Metric;

use super::placements::{Action, GAP, Id, NONE, Placements};
use crate::blocks::packed::members;
use crate::pruning::keep;

const ALL_WAYS: u32 = 0b1111;

/// A set of slots.
type Slots = [u64; 4];

pub(super) struct Occupancy<'a> {
    placements: &'a Placements<'a>,
    position: Vec<Id>,
    /// For each cell, the slot of its block. Where no block can come, some slot stands too.
    slots: Vec<u8>,
    /// The gaps on common ground. Any other can be filled only by a wanted block.
    gaps: Vec<usize>,
    /// The blocks that may move, and those of them that are wanted.
    movers: Slots,
    wanted: Slots,
    /// For each placement, the last flood that came to it.
    flooded_by: Vec<u32>,
    floods: u32,
    /// Placements that a flood goes on from, each with a bit for every way that it may take.
    to_do: Vec<(Id, u32)>,
}

impl<'a> Occupancy<'a> {
    pub(super) fn new(placements: &'a Placements<'a>, position: &[Id], movers: &[u8]) -> Self {
        let (tray, mut slots) = (placements.tray, placements.slots(position));
        slots.push(0);
        (0..tray.area())
            .filter(|&cell| !placements.is_floor[cell])
            .for_each(|cell| slots[cell] = 0);
        let is_wanted = |slot: &u8| !tray.group_of(usize::from(*slot)).targets.is_empty();
        let is_gap = |&cell: &usize| slots[cell] == GAP && placements.is_common[cell];
        Self {
            placements,
            position: position.to_vec(),
            gaps: (0..tray.area()).filter(is_gap).collect(),
            slots,
            movers: set_of(movers.iter().copied()),
            wanted: set_of(movers.iter().copied().filter(is_wanted)),
            flooded_by: vec![0; placements.all.len()],
            floods: 0,
            to_do: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn set(&mut self, position: &[Id]) {
        // It takes no branch where nothing could guess the way.
        let (mut moved, mut count) = ([0u8; 256], 0u8);
        for (slot, (old, new)) in self.position.iter().zip(position).enumerate() {
            moved[usize::from(count)] = slot as u8;
            count += u8::from(old != new);
        }
        for &slot in &moved[..count.into()] {
            for cell in self.placements.cells(self.position[usize::from(slot)]) {
                self.slots[cell] = GAP;
                self.gaps.push(cell);
            }
        }
        for &slot in &moved[..count.into()] {
            let to = position[usize::from(slot)];
            self.placements.cells(to).for_each(|cell| self.slots[cell] = slot);
            self.position[usize::from(slot)] = to;
        }
        keep(&mut self.gaps, |&cell| (self.slots[cell] == GAP) & self.placements.is_common[cell]);
    }

    /// Each gap that is common ground, and whether it has no other beside it.
    #[inline]
    pub(super) fn gaps(&self) -> impl Iterator<Item = (usize, bool)> {
        let is_lone = |gap: usize| {
            let around = self.placements.tray.next[gap];
            around.iter().fold(true, |is_lone, &cell| is_lone & (self.slots[cell] != GAP))
        };
        self.gaps.iter().map(move |&gap| (gap, is_lone(gap)))
    }

    /// Visits what can be done in one unit of the metric. The block that has moved `last` has
    /// nowhere new to go in another move.
    #[inline]
    pub(super) fn actions(&mut self, last: u8, metric: Metric, mut visit: impl FnMut(Action)) {
        let around = self.gaps.iter().flat_map(|&gap| self.placements.tray.next[gap]);
        let near = set_of(around.map(|cell| self.slots[cell]));
        let done = set_of((metric == Metric::Move).then_some(last).into_iter());
        for word in 0..near.len() {
            for bit in members((near[word] | self.wanted[word]) & self.movers[word] & !done[word]) {
                self.flood((64 * word + bit) as u8, metric, &mut visit);
            }
        }
    }

    #[inline]
    fn flood(&mut self, slot: u8, metric: Metric, visit: &mut impl FnMut(Action)) {
        let (placements, start) = (self.placements, self.position[usize::from(slot)]);
        self.floods = self.floods.wrapping_add(1);
        self.flooded_by[usize::from(start)] = self.floods;
        self.to_do.push((start, ALL_WAYS));
        while let Some((from, allowed)) = self.to_do.pop() {
            let has_room = |cell: usize| (self.slots[cell] == GAP) | (self.slots[cell] == slot);
            let placement = &placements[from];
            // A bit for each way whose front has room at both ends.
            let ways = (0..4).fold(0u32, |ways, way| {
                let [first, last] = placement.front_ends[way].map(|cell| has_room(cell.into()));
                ways | u32::from(first & last & (placement.next[way] != NONE)) << way
            });
            for way in members((ways & allowed).into()) {
                let to = placement.next[way];
                if self.flooded_by[usize::from(to)] != self.floods
                    && placements.front(from, way).all(has_room)
                {
                    self.flooded_by[usize::from(to)] = self.floods;
                    visit(Action { slot, to });
                    match metric {
                        Metric::Step => {}
                        Metric::Slide => self.to_do.push((to, 1 << way)),
                        _ => self.to_do.push((to, ALL_WAYS)),
                    }
                }
            }
        }
    }
}

#[inline]
fn set_of(slots: impl Iterator<Item = u8>) -> Slots {
    let mut set = [0; 4];
    slots.for_each(|slot| set[usize::from(slot / 64)] |= 1 << (slot % 64));
    set
}
