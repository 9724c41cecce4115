//! How near a position seems to the [lead's](super::objective::Lead) next step: its gaps are
//! together and near the lead's front, and its larger blocks are out of the way.
//!
//! The weights were fitted on seeded random trays. They count in bits of [novelty](super::niche).

use super::objective::{Objective, Target};
use super::occupancy::Occupancy;
use super::placements::{Id, NONE, Placements};

#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// For each gap's way to the front, and for that of the farthest.
    gaps: f32,
    farthest_gap: f32,
    /// For each gap that has no other beside it. Only the smallest blocks can use such a one.
    lone_gaps: f32,
    /// For larger blocks near the front, and near the target.
    at_front: f32,
    at_target: f32,
}

impl Weights {
    /// For a whole puzzle.
    pub(super) const GOAL: Self =
        Self { gaps: 0.75, farthest_gap: 0.25, lone_gaps: 2.3, at_front: 0.23, at_target: 0.2 };

    /// For one step of a large block.
    pub(super) const STEP: Self =
        Self { gaps: 1.0, farthest_gap: 1.5, lone_gaps: 3.8, at_front: 0.5, at_target: 0.0 };

    pub(super) fn times(self, greed: f32) -> Self {
        let Self { gaps, farthest_gap, lone_gaps, at_front, at_target } = self;
        let [gaps, farthest_gap, lone_gaps, at_front, at_target] =
            [gaps, farthest_gap, lone_gaps, at_front, at_target].map(|weight| greed * weight);
        Self { gaps, farthest_gap, lone_gaps, at_front, at_target }
    }
}

/// The heuristic for one place of the lead. A lower cost is better.
pub(super) struct Heuristic {
    weights: Weights,
    /// For each cell, the way of a gap from there to the front.
    to_front: Vec<u16>,
}

impl Heuristic {
    pub(super) fn new(
        placements: &Placements<'_>,
        objective: &Objective,
        target: &Target,
        lead: Id,
        weights: Weights,
    ) -> Self {
        let ways = target.ways(placements, lead);
        let front: Vec<usize> = ways.flat_map(|way| placements.front(lead, way)).collect();
        let barred: Vec<usize> =
            placements.cells(lead).chain(objective.barred.iter().copied()).collect();
        Self { weights, to_front: placements.distances(&front, &barred) }
    }

    /// What each placement's block costs, given how far each is from the target. A block far from
    /// the front leaves the gaps near it.
    pub(super) fn block_costs(&self, placements: &Placements<'_>, to_target: &[f32]) -> Vec<f32> {
        let Weights { gaps, at_front, at_target, .. } = self.weights;
        let cut_off =
            self.to_front.iter().filter(|&&far| far != NONE).max().map_or(0, |far| far + 1);
        let roots: Vec<f32> =
            self.to_front.iter().map(|&far| f32::from(far.min(cut_off)).sqrt()).collect();
        let cost = |(id, to_target): (Id, &f32)| {
            let size = placements.size(id) as f32;
            let (bulk, to_front) = (size.min(4.0), placements.cells(id).map(|cell| roots[cell]));
            -to_front.sum::<f32>() * (gaps + at_front * (bulk - 1.0) * bulk / size)
                - to_target * at_target * bulk * (bulk - 1.0).min(2.0)
        };
        (0..).zip(to_target).map(cost).collect()
    }

    /// What the lie of the gaps costs.
    #[inline]
    pub(super) fn gaps_cost(&self, occupancy: &Occupancy<'_>) -> f32 {
        let (mut farthest, mut lone) = (0, 0u16);
        for (gap, is_lone) in occupancy.gaps() {
            // A gap that is at the front, or cannot come, does not count.
            let far = self.to_front[gap] % NONE;
            (farthest, lone) = (farthest.max(far), lone + u16::from(is_lone & (far > 0)));
        }
        self.weights.farthest_gap * f32::from(farthest) + self.weights.lone_gaps * f32::from(lone)
    }
}
