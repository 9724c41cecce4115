//! An admissible heuristic: a true lower bound on the distance to the goal.
//!
//! Each block that the goal names needs at least what it would on an empty floor. And other
//! blocks must make way: it spreads as far as it can, and wherever it then goes on, all the blocks
//! there must move. The fewest such are counted, every block along that border is taken off so
//! that none counts twice, and it spreads again. This is the idea of landmark cuts (Helmert and
//! Domshlak, "Landmarks, Critical Paths and Abstractions", 2009).

use std::collections::VecDeque;

use wiggleroom_core::Metric;

use crate::blocks::tray::{Group, Tray};
use crate::blocks::unpacked::FREE;

/// The distance from a place that has no way to the target.
pub(super) const NEVER: u32 = u32::MAX;

/// A block that the goal names, with its distance from each place on an empty floor.
pub(super) struct GoalBlock<'a> {
    pub(super) group: &'a Group,
    pub(super) target: usize,
    pub(super) distances: Vec<u32>,
}

impl<'a> GoalBlock<'a> {
    pub(super) fn all(tray: &'a Tray, metric: Metric) -> Vec<Self> {
        let block = |group: &'a Group| {
            let target = group.target?;
            Some(Self { group, target, distances: distances(tray, group, target, metric) })
        };
        tray.groups.iter().filter_map(block).collect()
    }

    pub(super) fn place(&self, places: &[u16]) -> usize {
        places[self.group.slots.start].into()
    }
}

fn distances(tray: &Tray, group: &Group, target: usize, metric: Metric) -> Vec<u32> {
    let mut distances = vec![NEVER; tray.area() + 1];
    let mut last_visitor = vec![usize::MAX; tray.area() + 1];
    distances[target] = 0;
    let mut queue = VecDeque::from([target]);
    while let Some(from) = queue.pop_front() {
        // One move reaches all that there is to reach, so later ones need not look.
        let visitor = if metric == Metric::Move { target } else { from };
        let enter = |place: usize| {
            group.fits[place] && std::mem::replace(&mut last_visitor[place], visitor) != visitor
        };
        tray.spread(from, metric, enter, |place, _| {
            if distances[place] == NEVER {
                distances[place] = distances[from] + 1;
                queue.push_back(place);
            }
        });
    }
    distances
}

pub(super) struct Bound<'a> {
    tray: &'a Tray,
    goal_blocks: Vec<GoalBlock<'a>>,
}

impl<'a> Bound<'a> {
    pub(super) fn new(tray: &'a Tray, metric: Metric) -> Self {
        Self { tray, goal_blocks: GoalBlock::all(tray, metric) }
    }

    /// The bound for a position, or nothing if walls keep a block from its target.
    pub(super) fn of(&self, places: &[u16]) -> Option<u32> {
        let misplaced = || self.goal_blocks.iter().filter(|one| one.place(places) != one.target);
        let mut obstacles =
            Obstacles { tray: self.tray, places, occupants: self.tray.occupants(places) };
        let mut bound = 0;
        for block in misplaced() {
            bound += Some(block.distances[block.place(places)]).filter(|&d| d != NEVER)?;
            obstacles.take_off(block.group.slots.start as u16);
        }
        for block in misplaced() {
            let blockers: Vec<u16> = obstacles.blocks_at(block.group, block.target).collect();
            bound += blockers.len() as u32;
            blockers.into_iter().for_each(|slot| obstacles.take_off(slot));
        }
        Some(bound + misplaced().map(|block| obstacles.cut_through(block)).sum::<u32>())
    }
}

/// The blocks that have not been counted yet.
struct Obstacles<'a> {
    tray: &'a Tray,
    places: &'a [u16],
    occupants: Vec<u16>,
}

impl Obstacles<'_> {
    /// The blocks that one of this group would overlap at a place, each once.
    fn blocks_at(&self, group: &Group, place: usize) -> impl Iterator<Item = u16> {
        let slots = group.offsets.iter().map(move |offset| self.occupants[place + offset]);
        let earlier = slots.clone();
        let is_new = move |&(index, slot): &(usize, u16)| {
            slot != FREE && !earlier.clone().take(index).any(|other| other == slot)
        };
        slots.enumerate().filter(is_new).map(|(_, slot)| slot)
    }

    fn take_off(&mut self, slot: u16) {
        let place = usize::from(self.places[usize::from(slot)]);
        for offset in &self.tray.group_of(slot.into()).offsets {
            self.occupants[place + offset] = FREE;
        }
    }

    /// How many blocks must move, at least, for a block that the goal names to get through.
    fn cut_through(&mut self, block: &GoalBlock<'_>) -> u32 {
        let (group, start) = (block.group, block.place(self.places));
        let mut is_open = group.fits.clone();
        is_open[start] = false;
        let (mut inside, mut border, mut count) = (vec![start], Vec::new(), 0);
        loop {
            while let Some(place) = inside.pop() {
                if place == block.target {
                    return count;
                }
                for next in self.tray.next[place] {
                    if std::mem::take(&mut is_open[next]) {
                        let is_free = self.blocks_at(group, next).next().is_none();
                        if is_free { inside.push(next) } else { border.push(next) }
                    }
                }
            }
            let costs = border.iter().map(|&place| self.blocks_at(group, place).count());
            count += costs.min().expect("the floor has a way to the target") as u32;
            let slots: Vec<u16> = border.iter().flat_map(|&at| self.blocks_at(group, at)).collect();
            slots.into_iter().for_each(|slot| self.take_off(slot));
            inside.append(&mut border);
        }
    }
}
