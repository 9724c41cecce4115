//! The score for steps on boards of 5×5 to 7×7: linear terms, and one hidden layer that is updated
//! move by move, as in the NNUE of shogi and chess programs.
//!
//! Each tile adds a vector for its cell and home to an *accumulator*, so a step takes one vector
//! away and adds another. The gap's cell chooses the layer's biases and output weights. That lets
//! the score say what no sum over tiles can, such as that the gap must go back to a far corner.
//!
//! The linear terms are those of [`features`], and one sort more: for each two homes that touch,
//! where their tiles are. As neighbours tell how well tiles can set out, these tell how well they
//! can arrive.

use wiggleroom_core::Cell;

use super::features::{self, CellClass, MEASURES};
use super::frame::{Framed, SIZE, SPOTS, Spot};
use super::network_layout::{self as layout, FILTERS, LAYOUT, ONE, Part, Term, UNITS};
use super::pair_costs::PairCosts;

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Units(pub(super) [i16; UNITS]);

impl Units {
    pub(super) const ZERO: Self = Self([0; UNITS]);

    #[inline(always)]
    pub(super) fn plus(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(one, other)| *one = one.wrapping_add(*other));
        self
    }

    #[inline(always)]
    pub(super) fn minus(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(one, other)| *one = one.wrapping_sub(*other));
        self
    }
}

/// The weights, laid out for all goals.
pub(super) struct Network {
    weights: Vec<i16>,
    /// For each home and spot.
    embeddings: Vec<Units>,
    standing: PairCosts,
    belonging: PairCosts,
}

impl Network {
    pub(super) fn new(weights: Vec<i16>) -> Self {
        assert_eq!(weights.len(), layout::count(), "a new layout needs new training");
        let mut embeddings = vec![Units::ZERO; SPOTS * SPOTS];
        for (spot, home) in all_tiles() {
            embeddings[tile(spot, home)] =
                units(&weights, &|symmetry| LAYOUT.embedding(spot, home, symmetry));
        }
        let standing = PairCosts::new(&|feature| weights[layout::standing_pair(feature)]);
        let belonging = PairCosts::new(&|feature| weights[layout::belonging_pair(feature)]);
        Self { weights, embeddings, standing, belonging }
    }

    fn part(&self, part: Part, spot: Spot) -> Units {
        units(&self.weights, &|symmetry| LAYOUT.part(part, spot, symmetry))
    }

    fn term(&self, term: Term, one: Spot, other: Spot) -> f32 {
        self.weights[LAYOUT.term(term, one, other)].into()
    }
}

fn units(weights: &[i16], first: &dyn Fn(usize) -> usize) -> Units {
    let mut units = Units::ZERO;
    for (symmetry, filters) in units.0.chunks_exact_mut(FILTERS).enumerate() {
        filters.copy_from_slice(&weights[first(symmetry)..][..FILTERS]);
    }
    units
}

/// Every spot with every home.
pub(super) fn all_tiles() -> impl Iterator<Item = (Spot, Spot)> {
    let spots = || SIZE.cells().map(Spot::of);
    spots().flat_map(move |spot| spots().map(move |home| (spot, home)))
}

#[inline(always)]
fn tile(spot: Spot, home: Spot) -> usize {
    home.index() * SPOTS + spot.index()
}

/// A tile on a spot, whatever stands around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Placed {
    cost: i16,
    pub(super) class: CellClass,
    pub(super) distance: u8,
}

/// What follows from the gap's spot.
#[derive(Clone, Copy)]
pub(super) struct AtGap {
    pub(super) biases: Units,
    pub(super) outputs: Units,
}

/// The network, laid out for one home of the gap.
pub(super) struct Scorer<'a> {
    network: &'a Network,
    embeddings: &'a [Units; SPOTS * SPOTS],
    placed: Box<[Placed; SPOTS * SPOTS]>,
    at_gap: Box<[AtGap; SPOTS]>,
    gap_costs: [i32; SPOTS],
}

impl<'a> Scorer<'a> {
    /// Each tile costs `surcharge` of its home more for each cell that it is away.
    pub(super) fn new(network: &'a Network, gap_home: Spot, surcharge: &[f32; SPOTS]) -> Self {
        let mut scorer = Self {
            network,
            embeddings: network.embeddings[..].try_into().expect("there is one for each tile"),
            placed: Box::new([Placed::default(); _]),
            at_gap: Box::new([AtGap { biases: Units::ZERO, outputs: Units::ZERO }; _]),
            gap_costs: [0; _],
        };
        let mut rates = [[[0.0; MEASURES]; 2]; SPOTS];
        for spot in SIZE.cells().map(Spot::of) {
            let both = |own, home| network.part(own, spot).plus(&network.part(home, gap_home));
            let biases = both(Part::GapBias, Part::HomeBias);
            let outputs = both(Part::GapOutput, Part::HomeOutput);
            scorer.at_gap[spot.index()] = AtGap { biases, outputs };
            scorer.gap_costs[spot.index()] = network.term(Term::Gap, spot, gap_home) as i32;
            rates[spot.index()] = [Term::ByHome, Term::ByCell]
                .map(|by| std::array::from_fn(|measure| network.term(by(measure), spot, gap_home)));
        }
        for (spot, home) in all_tiles() {
            let displacement = home.cell() - spot.cell();
            let distance = displacement.distance(Cell::default()) as u8;
            let mut cost = network.term(Term::Tile, spot, home);
            for (measure, amount) in features::measures(displacement, SIZE).iter().enumerate() {
                cost +=
                    amount * (rates[home.index()][0][measure] + rates[spot.index()][1][measure]);
            }
            let cost = (cost + surcharge[home.index()] * f32::from(distance)) as i16;
            let class = features::class(displacement);
            scorer.placed[tile(spot, home)] = Placed { cost, class, distance };
        }
        scorer
    }

    #[inline(always)]
    pub(super) fn placed(&self, spot: Spot, home: Spot) -> Placed {
        self.placed[tile(spot, home)]
    }

    #[inline(always)]
    pub(super) fn at_gap(&self, gap: Spot) -> &AtGap {
        &self.at_gap[gap.index()]
    }

    pub(super) fn accumulator(&self, board: &Framed) -> Units {
        let add = |sum: Units, (spot, home)| sum.plus(&self.embeddings[tile(spot, home)]);
        board.tiles().fold(Units::ZERO, add)
    }

    /// The accumulator after the tile with this home has moved.
    #[inline(always)]
    pub(super) fn moved(&self, accumulator: &Units, home: Spot, from: Spot, to: Spot) -> Units {
        accumulator.plus(&self.embeddings[tile(to, home)]).minus(&self.embeddings[tile(from, home)])
    }

    /// The part of the score that is worked out anew for each position.
    #[inline(always)]
    pub(super) fn output(&self, accumulator: &Units, gap: Spot) -> i32 {
        let AtGap { biases, outputs } = self.at_gap(gap);
        let mut sum = 0i32;
        for (unit, weight) in accumulator.plus(biases).0.iter().zip(&outputs.0) {
            sum = sum.wrapping_add(i32::from(*unit.max(&0)) * i32::from(*weight));
        }
        (sum >> ONE.ilog2()) + self.gap_costs[gap.index()]
    }

    /// What the tiles' linear terms gain as one slides into the gap. The board is changed, and
    /// changed back.
    #[inline(always)]
    pub(super) fn change(&self, board: &mut Framed, from: Spot, gap: Spot) -> i32 {
        let (Network { standing, belonging, .. }, home) = (self.network, board.home(from));
        let (old, new) = (self.placed(from, home), self.placed(gap, home));
        let fellows = board.belonging_around(home);
        let before = standing.among(old.class, board.standing_around(from))
            + belonging.among(old.class, fellows);
        board.slide(from, gap, new.class);
        let after = standing.among(new.class, board.standing_around(gap))
            + belonging.among(new.class, fellows);
        board.slide(gap, from, old.class);
        after + i32::from(new.cost) - before - i32::from(old.cost)
    }
}
