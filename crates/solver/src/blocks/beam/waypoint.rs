//! An arrangement of the large blocks, with some of the positions that have it.

use super::back_pointers::Lineage;
use super::objective::{Lead, Objective};
use super::placements::{Id, NONE, Placements};

/// A block of so many cells is large.
const LARGE: usize = 5;

pub(super) struct Waypoint {
    /// How the small blocks lie decides what can follow, so several positions are kept. Each has
    /// the lineage that led to it from one of the parent's.
    pub(super) arrivals: Vec<(Vec<Id>, Lineage)>,
    pub(super) parent: Option<usize>,
    pub(super) lead: Lead,
    /// The slots of the large blocks and of the lead.
    pub(super) large: Vec<u8>,
}

impl Waypoint {
    /// The waypoint of the first arrival, with those of the others that share it.
    pub(super) fn new(
        placements: &Placements<'_>,
        goal: &Objective,
        mut arrivals: Vec<(Vec<Id>, Lineage)>,
        parent: Option<usize>,
    ) -> Option<Self> {
        let first = arrivals.first()?.0.clone();
        let lead = goal.lead(|slot| first[slot])?;
        let is_large = |&slot: &usize| slot == lead.slot || placements.size(first[slot]) >= LARGE;
        let large: Vec<usize> = (0..first.len()).filter(is_large).collect();
        arrivals.retain(|(position, _)| large.iter().all(|&slot| position[slot] == first[slot]));
        Some(Self { arrivals, parent, lead, large: large.iter().map(|&slot| slot as u8).collect() })
    }

    /// Where a large block stands.
    pub(super) fn id(&self, slot: u8) -> Id {
        self.arrivals[0].0[usize::from(slot)]
    }

    pub(super) fn bytes(&self) -> u64 {
        let bytes = |(position, lineage): &(Vec<Id>, Lineage)| {
            128 + size_of_val(&position[..]) + size_of_val(&lineage.actions[..])
        };
        (2 * size_of::<Self>() + self.arrivals.iter().map(bytes).sum::<usize>()) as u64
    }

    /// The cells that other large blocks cover on the freest of the lead's shortest ways, in order.
    pub(super) fn obstacles(&self, placements: &Placements<'_>, goal: &Objective) -> Vec<usize> {
        let (lead, target) = (self.lead.slot as u8, &goal.targets[self.lead.target]);
        let mut is_covered = vec![false; placements.tray.area()];
        for &slot in self.large.iter().filter(|&&slot| slot != lead) {
            placements.cells(self.id(slot)).for_each(|cell| is_covered[cell] = true);
        }
        let (mut at, mut obstacles) = (self.id(lead), Vec::new());
        loop {
            let covered =
                |&next: &Id| placements.cells(next).filter(|&cell| is_covered[cell]).count();
            let nearer = target.ways(placements, at).map(|way| placements[at].next[way]);
            let Some(next) = nearer.min_by_key(covered) else { return obstacles };
            obstacles.extend(
                placements.cells(next).filter(|&cell| std::mem::take(&mut is_covered[cell])),
            );
            at = next;
        }
    }

    /// The slots of the large blocks that could help to clear a cell: no gate parts them from it.
    pub(super) fn helpers(&self, placements: &Placements<'_>, cell: usize) -> Vec<u8> {
        let distances = placements.distances(&[cell], &placements.gates());
        let is_near =
            |&slot: &u8| placements.cells(self.id(slot)).any(|cell| distances[cell] != NONE);
        self.large.iter().copied().filter(is_near).collect()
    }
}
