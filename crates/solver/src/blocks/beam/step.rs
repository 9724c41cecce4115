//! One step of a large block: a narrow beam finds the moves of small blocks that make room for it.

use wiggleroom_core::Metric;

use super::back_pointers::Lineage;
use super::heuristic::Weights;
use super::layers::{Beam, BeamLayers};
use super::meter::Meter;
use super::objective::Objective;
use super::placements::{Action, GAP, Id, NONE, Placements};
use super::waypoint::Waypoint;
use crate::Limit;

/// The first try's width. Each later one is four times as wide as the last.
const WIDTH: usize = 128;
const MOST_TRIES: u8 = 6;

/// The first try gives up so many layers after its heuristic has last fallen.
const PATIENCE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Attempt {
    pub(super) slot: u8,
    pub(super) way: u8,
    /// Whether its block is the first in the lead's way. Other large ones may then move for it.
    pub(super) is_obstacle: bool,
    /// How often it has been made before.
    pub(super) tries: u8,
}

/// What came of an attempt.
pub(super) struct Tried {
    /// The lineages that make the step.
    pub(super) lineages: Vec<Lineage>,
    /// The next attempt, if that could find others.
    pub(super) retry: Option<Attempt>,
}

impl Attempt {
    /// Makes the attempt, unless the step is plainly impossible.
    pub(super) fn run(
        self,
        placements: &Placements<'_>,
        waypoint: &Waypoint,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Tried>, Limit> {
        meter.count(16 + waypoint.arrivals.len())?;
        let (mut objective, mut starts) = self.objective(placements, waypoint, &waypoint.large);
        let mut weights = Weights::STEP;
        if starts.is_empty() && self.is_obstacle {
            (objective, starts) =
                self.objective(placements, waypoint, &[self.slot, waypoint.lead.slot as u8]);
            // The heuristic knows nothing of how large blocks make way.
            weights = weights.times(0.0);
        }
        if starts.is_empty() {
            return Ok(None);
        }
        let (width, patience) =
            (WIDTH << (2 * self.tries), PATIENCE * (2 + usize::from(self.tries)) / 2);
        let beam = Beam { placements, objective: &objective, metric: Metric::Move, width, weights };
        let positions: Vec<&[Id]> = starts.iter().map(|&at| &waypoint.arrivals[at].0[..]).collect();
        let mut layers = BeamLayers::new(beam, &positions, meter)?;
        let (mut lineages, mut deepest) = (Vec::new(), patience);
        while layers.depth < deepest && layers.advance(meter)? {
            if lineages.is_empty() && layers.arrivals.is_empty() {
                deepest = layers.cheapest.1 + patience;
            } else if lineages.is_empty() {
                // The later arrivals differ more from each other than the first.
                deepest = layers.depth + patience / 2;
            }
            meter.dice.shuffle(&mut layers.arrivals);
            for child in layers.arrivals.iter().take(WIDTH / 4 * (1 + usize::from(self.tries))) {
                let Lineage { start, actions } = layers.lineage_to(child);
                lineages.push(Lineage { start: starts[start], actions });
            }
        }
        let is_exhausted = layers.is_whole && layers.depth < deepest;
        let retry = Self { tries: self.tries + 1, ..self };
        let retry = Some(retry).filter(|retry| !is_exhausted && retry.tries < MOST_TRIES);
        Ok(Some(Tried { lineages, retry }))
    }

    /// Its objective, with the arrivals from which that might be met.
    ///
    /// The blocks that stand `still` till then divide the tray into rooms. Each must have gaps
    /// enough for its part of the step's front, and only the blocks of those rooms need move.
    fn objective(
        self,
        placements: &Placements<'_>,
        waypoint: &Waypoint,
        still: &[u8],
    ) -> (Objective, Vec<usize>) {
        let (from, way) = (waypoint.id(self.slot), usize::from(self.way));
        let barred: Vec<usize> =
            still.iter().flat_map(|&slot| placements.cells(waypoint.id(slot))).collect();
        let front: Vec<usize> = placements.front(from, way).collect();
        let is_barred = front.iter().any(|cell| barred.contains(cell));
        let mut starts: Vec<usize> = (0..waypoint.arrivals.len()).filter(|_| !is_barred).collect();
        let mut is_moving = [false; 256];
        is_moving[usize::from(self.slot)] = true;
        let (mut left, walls) = (front.clone(), [barred.clone(), placements.gates()].concat());
        while let Some(cell) = left.pop().filter(|_| !starts.is_empty()) {
            let distances = placements.distances(&[cell], &walls);
            let is_in_room = |cell: &usize| distances[*cell] != NONE;
            let room: Vec<usize> = (0..distances.len()).filter(is_in_room).collect();
            let needed = front.iter().copied().filter(is_in_room).count();
            left.retain(|cell| !is_in_room(cell));
            starts.retain(|&start| {
                let slots = placements.slots(&waypoint.arrivals[start].0);
                room.iter().for_each(|&cell| is_moving[usize::from(slots[cell])] = true);
                room.iter().filter(|&&cell| slots[cell] == GAP).count() >= needed
            });
        }
        let movers = (0..GAP).filter(|&slot| is_moving[usize::from(slot)]).collect();
        let step = Action { slot: self.slot, to: placements[from].next[way] };
        (Objective::step(placements, from, step, movers, barred), starts)
    }
}
