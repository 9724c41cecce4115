//! The space for any block puzzle, however large: a key is the plain list of places.

use wiggleroom_core::{Board, Metric, Step};

use super::tray::{FREE, Group, Tray};
use crate::bfs::StateSpace;

impl Tray {
    /// Visits the positions that a move of a block in one of these slots leads to, with the steps to
    /// each, for as long as `visit` says to go on.
    pub(super) fn moves(
        &self,
        places: &[u16],
        metric: Metric,
        slots: impl Iterator<Item = usize>,
        mut visit: impl FnMut(Box<[u16]>, u32) -> bool,
    ) {
        let occupants = self.occupants(places);
        let mut last_visitor = vec![FREE; self.area() + 1];
        let mut goes_on = true;
        for slot in slots {
            let (group, start, own) = (self.group_of(slot), usize::from(places[slot]), slot as u16);
            last_visitor[start] = own;
            let enter = |place: usize| {
                let is_free = |offset: &usize| [FREE, own].contains(&occupants[place + offset]);
                let is_new = std::mem::replace(&mut last_visitor[place], own) != own;
                is_new && group.fits[place] && group.offsets.iter().all(is_free)
            };
            self.spread(group, start, metric, enter, |place, steps| {
                if goes_on {
                    goes_on = visit(moved(places, group, slot, place as u16), steps);
                }
            });
            if !goes_on {
                return;
            }
        }
    }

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

/// The position with the block in one slot at another place, and its group in order again.
fn moved(places: &[u16], group: &Group, slot: usize, place: u16) -> Box<[u16]> {
    let mut next: Box<[u16]> = places.into();
    let after = group.slots.start + places[group.slots.clone()].partition_point(|&at| at < place);
    next[slot] = place;
    if after > slot {
        next[slot..after].rotate_left(1)
    } else {
        next[after..=slot].rotate_right(1)
    }
    next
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
        self.moves(key, metric, 0..key.len(), |key, steps| {
            visit(key, steps);
            true
        });
    }

    fn most_neighbours(&self, metric: Metric) -> usize {
        let (board, gaps) = (self.puzzle(), self.puzzle().gaps().count());
        let reach = match metric {
            Metric::Step => 4,
            Metric::Slide => board.size().width + board.size().height,
            _ => gaps,
        };
        board.blocks().len().min(4 * gaps) * reach.min(gaps)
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
