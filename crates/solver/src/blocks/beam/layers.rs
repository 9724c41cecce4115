//! One beam: a breadth-first search that keeps only so many positions of each layer.

use std::ops::Range;

use wiggleroom_core::Metric;

use super::back_pointers::{BackPointers, Lineage};
use super::heuristic::Weights;
use super::meter::Meter;
use super::niche::{Niches, Sum};
use super::objective::Objective;
use super::occupancy::Occupancy;
use super::placements::{Action, Id, NONE, Placements};
use super::selection::{Child, Selection};
use crate::Limit;
use crate::bfs::reserve;
use crate::pruning::{Duplicates, keep};

/// So many parents are expanded together, or as many as have so many moves, so that their waits for
/// memory overlap.
const BATCH: usize = 16;
const BATCH_MOVES: usize = 256;

/// A layer's children are thinned out early when they are so many times the width.
const MOST_CHILDREN: usize = 8;

/// The table of duplicates has at least so many slots for each position of a layer.
const SLOTS: usize = 24;

/// What was seen counts half after so many layers.
const HALF_LIFE: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Beam<'a> {
    pub(super) placements: &'a Placements<'a>,
    pub(super) objective: &'a Objective,
    pub(super) metric: Metric,
    pub(super) width: usize,
    pub(super) weights: Weights,
}

impl Beam<'_> {
    /// The most memory that it takes, but for its niches and back pointers.
    pub(super) fn bytes(&self) -> u64 {
        let position = 3 * size_of_val(&self.placements.start[..]) + size_of::<Child>();
        let each = position
            + MOST_CHILDREN * Selection::BYTES_PER_CHILD * 5 / 4
            + SLOTS * Duplicates::SLOT_BYTES;
        self.width as u64 * each as u64
    }
}

pub(super) struct BeamLayers<'a> {
    beam: Beam<'a>,
    pub(super) depth: usize,
    /// The latest layer, and its positions one after another.
    parents: Vec<Child>,
    positions: Vec<Id>,
    spare_positions: Vec<Id>,
    /// Their children: those that meet the objective, and the others.
    pub(super) arrivals: Vec<Child>,
    pub(super) children: Vec<Child>,
    /// Whether it has kept all that it met, so that a wider beam would do the same.
    pub(super) is_whole: bool,
    /// The lowest cost that it has met, and at what depth.
    pub(super) cheapest: (f32, usize),
    /// The moves of a batch, each with its hash and its parent.
    fresh: Vec<(u64, u32, Action)>,
    duplicates: Duplicates,
    occupancy: Occupancy<'a>,
    niches: Niches<'a>,
    selection: Selection,
    back_pointers: BackPointers,
    /// The memory that it takes in this layer, but for its niches and fresh moves.
    held: u64,
}

impl<'a> BeamLayers<'a> {
    /// A beam from one or more positions, none of which meets the objective.
    pub(super) fn new(beam: Beam<'a>, starts: &[&[Id]], meter: &Meter<'_>) -> Result<Self, Limit> {
        meter.hold(beam.bytes())?;
        let mut niches = Niches::new(beam.placements, beam.objective, beam.width, beam.weights);
        niches.memory = meter.memory - beam.bytes();
        let mut parents = Vec::new();
        for start in starts {
            let lead = beam.objective.lead(|slot| start[slot]).expect("a beam starts on its way");
            let (niche, distance) = (niches.number(lead.target, start[lead.slot])?, lead.distance);
            let action = Action { slot: u8::MAX, to: NONE };
            let hash = beam.placements.hash(start.iter().copied());
            parents.push(Child { hash, parent: 0, action, niche, distance, score: 0.0 });
        }
        let mut duplicates = Duplicates::default();
        duplicates.widen(SLOTS * beam.width).map_err(|_| Limit::Memory)?;
        Ok(Self {
            beam,
            depth: 0,
            parents,
            positions: starts.concat(),
            spare_positions: Vec::new(),
            arrivals: Vec::new(),
            children: Vec::new(),
            is_whole: true,
            cheapest: (f32::MAX, 0),
            fresh: Vec::new(),
            duplicates,
            occupancy: Occupancy::new(beam.placements, starts[0], &beam.objective.movers),
            niches,
            selection: Selection::default(),
            back_pointers: BackPointers::default(),
            held: 0,
        })
    }

    /// Goes one layer deeper, and says whether there is anything.
    pub(super) fn advance(&mut self, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        if self.depth > 0 {
            self.promote_children()?;
        }
        self.depth += 1;
        self.held = self.beam.bytes() + self.back_pointers.bytes();
        // The first to come count as the most novel, so the batches are taken in a random order.
        let mut firsts: Vec<usize> = (0..self.parents.len()).step_by(BATCH).collect();
        meter.dice.shuffle(&mut firsts);
        for first in firsts {
            let mut batch = first..self.parents.len().min(first + BATCH);
            while !batch.is_empty() {
                self.expand(&mut batch, meter)?;
            }
        }
        self.thin_out()?;
        Ok(!self.children.is_empty() || !self.arrivals.is_empty())
    }

    /// Expands some of a batch of parents, and takes them out of it.
    fn expand(&mut self, batch: &mut Range<usize>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.children.len() + self.arrivals.len() > MOST_CHILDREN * self.beam.width {
            self.thin_out()?;
        }
        let (first, niches) = (batch.start, self.niches.len());
        self.list_moves(batch);
        let held = self.held + (2 * self.fresh.capacity() * Selection::BYTES_PER_CHILD) as u64;
        meter.hold(held + self.niches.bytes())?;
        self.niches.memory = meter.memory - held;
        self.judge_moves()?;
        // In a roomy tray or one with many targets, the work is in the children.
        let of_children = self.fresh.len() * (1 + self.beam.objective.work / 16) / MOST_CHILDREN;
        meter.count(
            (batch.start - first).max(of_children)
                + (self.niches.len() - niches) * self.niches.work(),
        )
    }

    pub(super) fn lineage_to(&self, child: &Child) -> Lineage {
        self.back_pointers.lineage_to(child)
    }

    fn thin_out(&mut self) -> Result<(), Limit> {
        self.is_whole &= self.children.len() <= self.beam.width;
        self.arrivals.truncate(self.beam.width);
        self.selection.keep(&mut self.children, &self.niches.expanded, self.beam.width)
    }

    fn list_moves(&mut self, batch: &mut Range<usize>) {
        let Beam { placements, metric, .. } = self.beam;
        self.fresh.clear();
        while self.fresh.len() < BATCH_MOVES
            && let Some(parent) = batch.next()
        {
            let position = &self.positions[parent * placements.start.len()..];
            let hash_of = |slot: u8| placements[position[usize::from(slot)]].hash;
            let Child { hash, action: last, niche, .. } = self.parents[parent];
            self.occupancy.set(position);
            // The children are judged by their parent's gaps, which costs far less than their own.
            let heuristic = &self.niches.heuristics[usize::from(niche)];
            self.parents[parent].score = heuristic.gaps_cost(&self.occupancy);
            self.occupancy.actions(last.slot, metric, |action| {
                let hash = hash ^ hash_of(action.slot) ^ placements[action.to].hash;
                self.duplicates.prefetch(hash);
                self.fresh.push((hash, parent as u32, action));
            });
        }
        keep(&mut self.fresh, |&(hash, ..)| self.duplicates.insert(hash));
    }

    /// Makes children of the fresh moves.
    fn judge_moves(&mut self) -> Result<(), Limit> {
        let Beam { placements, objective, .. } = self.beam;
        reserve(&mut self.children, self.fresh.len())?;
        let mut parents_sum: (u32, Sum) = (u32::MAX, Sum::default());
        for &(hash, parent, action) in &self.fresh {
            let mut child = Child { hash, parent, action, ..self.parents[parent as usize] };
            let position = &self.positions[parent as usize * placements.start.len()..];
            let moved = usize::from(action.slot);
            let sum = if objective.is_wanted[moved] {
                let id = |slot: usize| if slot == moved { action.to } else { position[slot] };
                let Some(lead) = objective.lead(id) else { continue };
                child.distance = lead.distance;
                if lead.distance == 0 {
                    self.arrivals.push(child);
                    continue;
                }
                child.niche = self.niches.number(lead.target, id(lead.slot))?;
                self.niches.see(child.niche, id)
            } else {
                if parents_sum.0 != parent {
                    parents_sum = (parent, self.niches.see(child.niche, |slot| position[slot]));
                }
                self.niches.moved(child.niche, parents_sum.1, position[moved], action.to)
            };
            if child.score + sum.cost < self.cheapest.0 - 0.1 {
                self.cheapest = (child.score + sum.cost, self.depth);
            }
            child.score += self.niches.judge(sum) + f32::from(child.distance);
            self.children.push(child);
        }
        Ok(())
    }

    fn promote_children(&mut self) -> Result<(), Limit> {
        self.back_pointers.add_layer(&self.children)?;
        let (blocks, next) = (self.beam.placements.start.len(), &mut self.spare_positions);
        next.clear();
        reserve(next, blocks * self.children.len())?;
        for &Child { parent, action: Action { slot, to }, niche, .. } in &self.children {
            let first = next.len();
            next.extend_from_slice(&self.positions[parent as usize * blocks..][..blocks]);
            next[first + usize::from(slot)] = to;
            self.niches.expanded[usize::from(niche)] += 1;
        }
        std::mem::swap(&mut self.positions, next);
        self.parents.clear();
        reserve(&mut self.parents, self.children.len())?;
        self.parents.append(&mut self.children);
        self.arrivals.clear();
        if self.depth.is_multiple_of(HALF_LIFE) {
            self.niches.fade();
        }
        Ok(())
    }
}
