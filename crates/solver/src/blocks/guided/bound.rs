//! An admissible heuristic: a true lower bound on the distance to the goal.
//!
//! Each unmet target needs at least what its nearest block would on an empty floor. And other
//! blocks must make way: it spreads as far as it can, and wherever it then goes on, all the blocks
//! there must move. The fewest such are counted, every block along that border is taken off so
//! that none counts twice, and it spreads again. This is the idea of landmark cuts (Helmert and
//! Domshlak, "Landmarks, Critical Paths and Abstractions", 2009).

use wiggleroom_core::Metric;

use super::targets::{NEVER, Target, Targets};
use crate::blocks::tray::{FREE, Group, Tray};

/// For at most so many targets are the blocks on the way counted. Each takes a walk over the tray.
const CUTS: usize = 32;

pub(super) struct Bound<'a> {
    tray: &'a Tray,
    targets: Targets<'a>,
}

impl<'a> Bound<'a> {
    pub(super) fn new(tray: &'a Tray, metric: Metric) -> Self {
        Self { tray, targets: Targets::new(tray, metric) }
    }

    /// The bound for a position, or nothing if walls or lanes keep every block from some target.
    pub(super) fn of(&self, places: &[u16]) -> Option<u32> {
        let mut obstacles =
            Obstacles { tray: self.tray, places, occupants: self.tray.occupants(places) };
        let (mut bound, mut all_unmet) = (0, Vec::<&Target<'_>>::new());
        self.targets.each_unmet(places, |unmet, away| {
            bound += travel(unmet, away, places)?;
            // Any of the group may make the moves that have just been counted.
            unmet[0].group.slots.clone().for_each(|slot| obstacles.take_off(slot as u16));
            all_unmet.extend(unmet);
            Some(())
        })?;
        for target in &all_unmet {
            let &&Target { group, place, .. } = target;
            let blockers: Vec<u16> = obstacles.blocks_at(group, place).collect();
            bound += blockers.len() as u32;
            blockers.into_iter().for_each(|slot| obstacles.take_off(slot));
        }
        let cuts = all_unmet.iter().take(CUTS).map(|target| obstacles.cut_through(target));
        Some(bound + cuts.sum::<Option<u32>>()?)
    }
}

/// What one group needs on an empty floor. Each target must be reached by some block, and where
/// none is to spare, each block must reach some target.
fn travel(unmet: &[&Target<'_>], away: &[usize], places: &[u16]) -> Option<u32> {
    let distance = |target: &Target<'_>, slot: usize| target.distance(places[slot].into());
    let reached = |least: Option<u32>| least.filter(|&least| least != NEVER);
    let fill = |target: &&Target<'_>| reached(away.iter().map(|&at| distance(target, at)).min());
    let filling = unmet.iter().map(fill).sum::<Option<u32>>()?;
    if away.len() == 1 || away.len() > unmet.len() {
        return Some(filling);
    }
    let leave = |&slot: &usize| reached(unmet.iter().map(|target| distance(target, slot)).min());
    Some(filling.max(away.iter().map(leave).sum::<Option<u32>>()?))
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

    /// How many blocks must move, at least, for one of a target's group to get through to it.
    fn cut_through(&mut self, target: &Target<'_>) -> Option<u32> {
        let group = target.group;
        let mut inside: Vec<usize> = group.slots.clone().map(|at| self.places[at].into()).collect();
        let mut is_open = group.fits.to_vec();
        inside.iter().for_each(|&place| is_open[place] = false);
        let (mut border, mut count) = (Vec::new(), 0);
        loop {
            while let Some(place) = inside.pop() {
                if place == target.place {
                    return Some(count);
                }
                for &next in &self.tray.next[place][group.ways()] {
                    if std::mem::take(&mut is_open[next]) {
                        let is_free = self.blocks_at(group, next).next().is_none();
                        if is_free { inside.push(next) } else { border.push(next) }
                    }
                }
            }
            let costs = border.iter().map(|&place| self.blocks_at(group, place).count());
            count += costs.min()? as u32;
            let slots: Vec<u16> = border.iter().flat_map(|&at| self.blocks_at(group, at)).collect();
            slots.into_iter().for_each(|slot| self.take_off(slot));
            inside.append(&mut border);
        }
    }
}
