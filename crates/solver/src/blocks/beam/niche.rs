//! How a beam judges a position. Those whose [lead](super::objective::Lead) stands at one place
//! form a niche, and compete only with each other.
//!
//! A position's score is its [cost](super::heuristic) less its novelty (Rosa and Lipovetzky,
//! "Count-Based Novelty Exploration in Classical Planning", 2024). It can be novel in where single
//! blocks stand, in which sorts the lead has still to pass, and in how the larger ones lie around
//! it. Each of these is a sum over the blocks, so a move changes two terms.

use super::heuristic::{Heuristic, Weights};
use super::objective::{Objective, Target};
use super::placements::{Id, NONE, Placements};
use crate::Limit;
use crate::bfs::{Key, Numbering, reserve};

/// The weights of the three sorts of novelty. The first is for each block that may move, since
/// among many blocks one in a new place shows less in the sum.
const SINGLE: f32 = 0.19;
const AHEAD: f32 = 1.0;
const NEAR: f32 = 0.8;

/// A block is near the lead if its cells are no further from it than this, on average.
const REACH: f32 = 2.6;

/// What one placement adds to a position of a niche.
#[derive(Clone, Copy, Default)]
struct Term {
    cost: f32,
    /// Its group's hash, if it lies ahead of the lead.
    ahead: u32,
    /// Its own hash, if it is large and near the lead.
    near: u32,
    /// How many positions have lately had it, plus one.
    seen: f32,
}

/// The sum of a position's terms.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    pub(super) cost: f32,
    ahead: u32,
    near: u32,
    /// Of the reciprocals of how often each placement was seen.
    rarity: f32,
}

pub(super) struct Niches<'a> {
    placements: &'a Placements<'a>,
    objective: &'a Objective,
    weights: Weights,
    /// Their numbers, by the target and the lead's placement.
    numbers: Numbering<[u64; 1], ()>,
    pub(super) heuristics: Vec<Heuristic>,
    /// For each niche, a term for each placement.
    terms: Vec<Term>,
    /// For each niche, how many of its positions have been expanded.
    pub(super) expanded: Vec<u64>,
    /// How often each set of blocks ahead of a lead, or near it, was seen. A few share a counter.
    patterns: Vec<u32>,
    /// How many bytes they may take.
    pub(super) memory: u64,
}

impl<'a> Niches<'a> {
    pub(super) fn new(
        placements: &'a Placements<'a>,
        objective: &'a Objective,
        width: usize,
        weights: Weights,
    ) -> Self {
        let patterns = vec![0; (16 * width).next_power_of_two().min(1 << 16)];
        let (numbers, (heuristics, terms, expanded)) = (Numbering::new(), Default::default());
        Self {
            placements,
            objective,
            weights,
            numbers,
            heuristics,
            terms,
            expanded,
            patterns,
            memory: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.expanded.len()
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.terms.capacity() * size_of::<Term>() + 2 * self.len() * self.placements.tray.area())
            as u64
    }

    /// Making a niche takes about as long as expanding so many positions.
    pub(super) fn work(&self) -> usize {
        self.placements.all.len() / 16
    }

    /// The number of the niche whose lead stands here, on its way to this target.
    #[inline]
    pub(super) fn number(&mut self, target: usize, lead: Id) -> Result<u16, Limit> {
        self.numbers.reserve(1)?;
        let number = self.numbers.insert(&[(target as u64) << 16 | u64::from(lead)], ());
        if number == self.len() {
            reserve(&mut self.terms, self.placements.all.len())?;
            if self.bytes() > self.memory {
                return Err(Limit::Memory);
            }
            self.add(&self.objective.targets[target], lead);
        }
        u16::try_from(number).map_err(|_| Limit::Memory)
    }

    fn add(&mut self, target: &Target, lead: Id) {
        let placements = self.placements;
        let [to_lead, to_target] = [lead, target.id].map(|id| mean_distances(placements, id));
        let heuristic = Heuristic::new(placements, self.objective, target, lead, self.weights);
        for (id, cost) in (0..).zip(heuristic.block_costs(placements, &to_target)) {
            let is_ahead = to_target[usize::from(id)] < to_target[usize::from(lead)];
            let is_near = placements.size(id) >= 3 && to_lead[usize::from(id)] <= REACH;
            let ahead = if is_ahead { hash(placements[id].group) } else { 0 };
            self.terms.push(Term {
                cost,
                ahead,
                near: if is_near { hash(id) } else { 0 },
                seen: 1.0,
            });
        }
        self.heuristics.push(heuristic);
        self.expanded.push(0);
    }

    /// The sum for a position, given by each slot's placement. Each has then been seen once more.
    #[inline]
    pub(super) fn see(&mut self, niche: u16, position: impl Fn(usize) -> Id) -> Sum {
        let own = hash(!niche);
        let (none, movers) =
            (Sum { ahead: own, near: !own, ..Sum::default() }, &self.objective.movers);
        let terms = self.terms_of(niche);
        movers
            .iter()
            .fold(none, |sum, &slot| sum.plus(&mut terms[usize::from(position(slot.into()))]))
    }

    /// The sum after one block has moved.
    #[inline]
    pub(super) fn moved(&mut self, niche: u16, sum: Sum, from: Id, to: Id) -> Sum {
        let terms = self.terms_of(niche);
        sum.minus(&terms[usize::from(from)]).plus(&mut terms[usize::from(to)])
    }

    #[inline]
    fn terms_of(&mut self, niche: u16) -> &mut [Term] {
        &mut self.terms[usize::from(niche) * self.placements.all.len()..]
    }

    /// The score of a position with this sum: the lower the better.
    #[inline]
    pub(super) fn judge(&mut self, sum: Sum) -> f32 {
        let mask = self.patterns.len() - 1;
        let [ahead, near] = [sum.ahead, sum.near].map(|pattern| {
            let count = &mut self.patterns[pattern as usize & mask];
            *count += 1;
            log2(*count as f32)
        });
        let single = self.objective.movers.len() as f32 * log2(sum.rarity.max(f32::MIN_POSITIVE));
        sum.cost + AHEAD * ahead + NEAR * near - SINGLE * single
    }

    /// Lets all that was seen count half.
    pub(super) fn fade(&mut self) {
        self.terms.iter_mut().for_each(|term| term.seen = 0.5 * (term.seen + 1.0));
        self.patterns.iter_mut().for_each(|count| *count /= 2);
    }
}

impl Sum {
    #[inline]
    fn plus(self, term: &mut Term) -> Self {
        term.seen += 1.0;
        Self {
            cost: self.cost + term.cost,
            ahead: self.ahead.wrapping_add(term.ahead),
            near: self.near.wrapping_add(term.near),
            rarity: self.rarity + 1.0 / term.seen,
        }
    }

    #[inline]
    fn minus(self, term: &Term) -> Self {
        Self {
            cost: self.cost - term.cost,
            ahead: self.ahead.wrapping_sub(term.ahead),
            near: self.near.wrapping_sub(term.near),
            rarity: self.rarity - 1.0 / term.seen,
        }
    }
}

/// For each placement, how far its cells are on average from those of this one.
fn mean_distances(placements: &Placements<'_>, from: Id) -> Vec<f32> {
    let distances = placements.distances(&placements.cells(from).collect::<Vec<_>>(), &[]);
    let mean = |id: Id| {
        let cells = placements.cells(id).map(|cell| f32::from(distances[cell] % NONE));
        cells.sum::<f32>() / placements.size(id) as f32
    };
    (0..placements.all.len() as Id).map(mean).collect()
}

#[inline]
fn hash(number: u16) -> u32 {
    ([u64::from(number) + 1].digest() >> 32) as u32
}

/// A logarithm to within a tenth, read from the number's bits. It is the same on every machine.
#[inline]
pub(super) fn log2(number: f32) -> f32 {
    number.to_bits() as i32 as f32 / (1 << 23) as f32 - 127.0
}
