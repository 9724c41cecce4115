//! The space for any block puzzle, however large: a key is the plain list of places.

use wiggleroom_core::{Board, Metric, Step};

use super::tray::{FREE, Group, Tray};
use crate::bfs::StateSpace;

impl Tray {
    /// Visits each place that is one unit of the metric from `start`, with the steps to it.
    /// `enter` says whether a place is free, and says so only once.
    pub(super) fn spread(
        &self,
        group: &Group,
        start: usize,
        metric: Metric,
        mut enter: impl FnMut(usize) -> bool,
        mut visit: impl FnMut(usize, u32),
    ) {
        let mut reached = Vec::new();
        let (mut from, mut ways, mut steps) = (start, group.ways(), 0);
        for index in 0.. {
            for way in ways {
                let place = self.next[from][way];
                if enter(place) {
                    visit(place, steps + 1);
                    let ways = if metric == Metric::Slide { way..way + 1 } else { group.ways() };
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
        let is_home = |group: &Group| {
            let mut places = key[group.slots.clone()].iter();
            group.targets.iter().all(|&target| places.any(|&place| target == place.into()))
        };
        self.groups.iter().all(is_home)
    }

    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        if metric != Metric::Step && self.puzzle().pushes_runs() {
            return self.pushes(key, &mut visit);
        }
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
            self.spread(group, start, metric, enter, |place, steps| {
                let mut next = key.clone();
                next[slot] = place as u16;
                next[group.slots.clone()].sort();
                visit(next, steps);
            });
        }
    }

    fn steps_through(&self, board: &Board, _: Metric, keys: &[Self::Key]) -> Vec<Step> {
        if !board.pushes_runs() {
            return Tray::steps_through(self, board, keys);
        }
        let (mut board, mut steps) = (board.clone(), Vec::new());
        keys[1..].iter().for_each(|key| self.push_to(&mut board, key, &mut steps));
        steps
    }

    fn key_bytes(&self) -> usize {
        // The allocator rounds up, and keeps a word of its own.
        size_of::<Self::Key>() + (2 * self.puzzle().blocks().len() + 8).next_multiple_of(16).max(32)
    }
}
