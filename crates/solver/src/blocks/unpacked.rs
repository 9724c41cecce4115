//! The space for any block puzzle, however large: a key is the plain list of places.

use wiggleroom_core::{Board, Metric, Step};

use super::tray::{Group, Tray};
use crate::bfs::StateSpace;

/// Stands for a block's slot in a cell that no block covers.
pub(super) const FREE: u16 = u16::MAX;

impl Tray {
    /// For each cell, the slot of the block that covers it.
    pub(super) fn occupants(&self, places: &[u16]) -> Vec<u16> {
        let mut occupants = vec![FREE; self.area()];
        for (group, slot) in self.blocks() {
            for offset in &group.offsets {
                occupants[usize::from(places[slot]) + offset] = slot as u16;
            }
        }
        occupants
    }

    /// The group and the slot of each block.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (&Group, usize)> {
        self.groups.iter().flat_map(|group| group.slots.clone().map(move |slot| (group, slot)))
    }

    /// Visits each place that is one unit of the metric from `start`, with the steps to it.
    /// `enter` says whether a place is free, and says so only once.
    pub(super) fn spread(
        &self,
        start: usize,
        metric: Metric,
        mut enter: impl FnMut(usize) -> bool,
        mut visit: impl FnMut(usize, u32),
    ) {
        let mut reached = Vec::new();
        let (mut from, mut ways, mut steps) = (start, 0..4, 0);
        for index in 0.. {
            for way in ways {
                let place = self.next[from][way];
                if enter(place) {
                    visit(place, steps + 1);
                    let ways = if metric == Metric::Slide { way..way + 1 } else { 0..4 };
                    reached.extend((metric != Metric::Step).then_some((place, ways, steps + 1)));
                }
            }
            let Some(next) = reached.get(index) else { return };
            (from, ways, steps) = next.clone();
        }
    }
}

impl StateSpace for Tray {
    type Key = Box<[u16]>;

    fn key(&self, board: &Board) -> Self::Key {
        self.places(board)
    }

    fn board(&self, key: &Self::Key) -> Board {
        Tray::board(self, key)
    }

    fn is_goal(&self, key: &Self::Key) -> bool {
        let is_home =
            |group: &Group| group.target.is_none_or(|t| t == key[group.slots.start].into());
        self.groups.iter().all(is_home)
    }

    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        let occupants = self.occupants(key);
        let mut last_visitor = vec![FREE; self.area() + 1];
        for (group, slot) in self.blocks() {
            let (start, own) = (usize::from(key[slot]), slot as u16);
            last_visitor[start] = own;
            let enter = |place: usize| {
                let is_free = |offset: &usize| [FREE, own].contains(&occupants[place + offset]);
                let is_new = std::mem::replace(&mut last_visitor[place], own) != own;
                is_new && group.fits[place] && group.offsets.iter().all(is_free)
            };
            self.spread(start, metric, enter, |place, steps| {
                let mut next = key.clone();
                next[slot] = place as u16;
                next[group.slots.clone()].sort();
                visit(next, steps);
            });
        }
    }

    fn steps_through(&self, board: &Board, _: Metric, keys: &[Self::Key]) -> Vec<Step> {
        Tray::steps_through(self, board, keys)
    }

    fn key_bytes(&self) -> usize {
        // The allocator rounds up, and keeps a word of its own.
        size_of::<Self::Key>() + (2 * self.puzzle().blocks().len() + 8).next_multiple_of(16).max(32)
    }
}
