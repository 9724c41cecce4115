//! What a beam is after: the puzzle's goal, or one step of one block on the way to it.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use super::placements::{Action, Id, NONE, Placements};

/// A beam follows one block at a time, and would be lost among more targets than this.
const MOST_TARGETS: usize = 32;

pub(super) struct Objective {
    /// Those of the largest blocks come first.
    pub(super) targets: Vec<Target>,
    /// The slots of the blocks that may move.
    pub(super) movers: Vec<u8>,
    /// The cells of blocks that may not, and that gaps must go round.
    pub(super) barred: Vec<usize>,
    /// For each slot, whether its block could fill a target.
    pub(super) is_wanted: Vec<bool>,
    /// For each placement, whether it is one of the targets.
    is_target: Vec<bool>,
    /// How many blocks are looked at to find the [lead](Self::lead).
    pub(super) work: usize,
}

/// A placement that some block must come to.
pub(super) struct Target {
    pub(super) id: Id,
    /// The blocks that may fill it.
    slots: Range<usize>,
    /// For each placement, the steps from there on an empty floor.
    distances: Vec<u16>,
}

/// How far a position is from an objective.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    /// The steps that all targets still need on an empty floor.
    pub(super) distance: u16,
    /// The first target that is unmet, and the block nearest to it: the *lead*.
    pub(super) target: usize,
    pub(super) slot: usize,
}

impl Target {
    #[inline]
    pub(super) fn distance(&self, from: Id) -> u16 {
        self.distances[usize::from(from)]
    }

    /// The ways in which a step from a placement leads nearer.
    pub(super) fn ways(
        &self,
        placements: &Placements<'_>,
        from: Id,
    ) -> impl Iterator<Item = usize> {
        let next = placements[from].next;
        (0..4)
            .filter(move |&way| next[way] != NONE && self.distance(next[way]) < self.distance(from))
    }
}

impl Objective {
    /// The puzzle's goal, unless it has too many targets, or the floor keeps all blocks from one.
    pub(super) fn goal(placements: &Placements<'_>) -> Option<Self> {
        let (mut targets, groups) = (Vec::new(), &placements.tray.groups);
        if groups.iter().map(|group| group.targets.len()).sum::<usize>() > MOST_TARGETS {
            return None;
        }
        for (group, ids) in groups.iter().zip(&placements.of_group) {
            for &place in &group.targets {
                let id = ids.clone().find(|&id| usize::from(placements.all[id].place) == place)?;
                let (id, slots) = (id as Id, group.slots.clone());
                targets.push(Target { id, slots, distances: distances(placements, id) });
            }
        }
        tiny_sort::stable::sort_by_key(&mut targets, |target| Reverse(placements.size(target.id)));
        let movers = (0..placements.start.len() as u8).collect();
        Some(Self::new(placements, targets, movers, Vec::new()))
    }

    /// One step of the block that stands at `from`.
    pub(super) fn step(
        placements: &Placements<'_>,
        from: Id,
        Action { slot, to }: Action,
        movers: Vec<u8>,
        barred: Vec<usize>,
    ) -> Self {
        let (slot, mut distances) = (usize::from(slot), vec![NONE; placements.all.len()]);
        distances[usize::from(from)] = 1;
        distances[usize::from(to)] = 0;
        let target = Target { id: to, slots: slot..slot + 1, distances };
        Self::new(placements, vec![target], movers, barred)
    }

    fn new(
        placements: &Placements<'_>,
        targets: Vec<Target>,
        movers: Vec<u8>,
        barred: Vec<usize>,
    ) -> Self {
        let is_wanted = |slot| targets.iter().any(|target| target.slots.contains(&slot));
        let is_wanted = (0..placements.start.len()).map(is_wanted).collect();
        let mut is_target = vec![false; placements.all.len()];
        targets.iter().for_each(|target| is_target[usize::from(target.id)] = true);
        let work = targets.iter().map(|target| target.slots.len()).sum();
        Self { targets, movers, barred, is_wanted, is_target, work }
    }

    /// How far a position is, given by each slot's placement, unless it has left the way.
    pub(super) fn lead(&self, position: impl Fn(usize) -> Id) -> Option<Lead> {
        let mut lead = Lead { distance: 0, target: 0, slot: 0 };
        for (index, target) in self.targets.iter().enumerate().rev() {
            // A block that fills another target is of use only if no other can come.
            let is_home =
                |slot| self.is_target[usize::from(position(slot))] && position(slot) != target.id;
            let rank = |slot| (is_home(slot), target.distance(position(slot)), slot);
            let (_, distance, slot) =
                target.slots.clone().map(rank).filter(|rank| rank.1 != NONE).min()?;
            if distance > 0 {
                let distance = lead.distance.saturating_add(distance);
                lead = Lead { distance, target: index, slot };
            }
        }
        Some(lead)
    }
}

fn distances(placements: &Placements<'_>, target: Id) -> Vec<u16> {
    let mut distances = vec![NONE; placements.all.len()];
    let mut queue = VecDeque::from([(target, 0)]);
    while let Some((id, distance)) = queue.pop_front() {
        if id != NONE && distances[usize::from(id)] == NONE {
            distances[usize::from(id)] = distance;
            queue.extend(placements[id].next.map(|next| (next, distance + 1)));
        }
    }
    distances
}
