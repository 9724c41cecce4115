//! Scoring positions by their [`features`]: the lower, the nearer to the goal. A step changes
//! only a few features, so the beam asks just for the change.

use wiggleroom_core::Cell;

use super::features::{self, CellClass, MEASURES};
use super::packing::{Code, GAP, Packing, WALL};
use super::pair_costs::PairCosts;

/// The weights of the features, laid out for one board.
pub(super) struct Evaluator {
    row_length: usize,
    /// For each code.
    displacements: Vec<Displacement>,
    classes: Box<[CellClass; 1 << Code::BITS]>,
    /// For each spot, the weight of each measure of the tile whose home it is.
    rates: Vec<[f32; MEASURES]>,
    /// For each spot, what it costs to have the gap there.
    gap_costs: Vec<i32>,
    pairs: PairCosts,
}

struct Displacement {
    measures: [f32; MEASURES],
    offset: i32,
    distance: u32,
}

impl Evaluator {
    pub(super) fn new(packing: Packing, weights: &[f32]) -> Self {
        let Packing { size, gap_home } = packing;
        let mut rates = vec![[0.0; MEASURES]; packing.spots()];
        let mut gap_costs = vec![0; packing.spots()];
        for cell in size.cells() {
            let traits = features::traits(cell, size, gap_home);
            let rate = |measure| -> f32 {
                let weight = |index| weights[features::single(measure, index)];
                traits.iter().enumerate().map(|(index, amount)| weight(index) * amount).sum()
            };
            rates[packing.spot(cell)] = std::array::from_fn(rate);
            gap_costs[packing.spot(cell)] = rate(MEASURES) as i32;
        }
        let displacement = |displacement| Displacement {
            measures: features::measures(displacement, size),
            offset: packing.offset(displacement) as i32,
            distance: displacement.distance(Cell::default()),
        };
        Self {
            row_length: packing.row_length(),
            displacements: packing.all_displacements().map(displacement).collect(),
            classes: classes(packing),
            rates,
            gap_costs,
            pairs: PairCosts::new(&|feature| weights[feature] as i16),
        }
    }

    /// How far a tile is from home.
    #[inline]
    pub(super) fn distance(&self, tile: Code) -> u32 {
        self.displacements[usize::from(tile)].distance
    }

    /// What a tile costs for being away from home, whatever stands around it.
    #[inline]
    pub(super) fn tile_cost(&self, tile: Code, spot: usize) -> i32 {
        let Displacement { measures, offset, .. } = &self.displacements[usize::from(tile)];
        let rates = &self.rates[spot.wrapping_add_signed(*offset as isize)];
        let [a, b, c, d] = std::array::from_fn(|index| measures[index] * rates[index]);
        ((a + c) + (b + d)) as i32
    }

    pub(super) fn gap_cost(&self, spot: usize) -> i32 {
        self.gap_costs[spot]
    }

    /// What the score gains when a tile is put on an empty spot.
    #[inline(always)]
    pub(super) fn cost(&self, codes: &[Code], tile: Code, spot: usize) -> i32 {
        let class = |code: Code| self.classes[usize::from(code)];
        let row = |middle: usize| &codes[middle - 1..middle + 2];
        let (above, level, below) =
            (row(spot - self.row_length), row(spot), row(spot + self.row_length));
        let around = [
            class(above[0]),
            class(above[1]),
            class(above[2]),
            class(level[0]),
            class(level[2]),
            class(below[0]),
            class(below[1]),
            class(below[2]),
        ];
        self.pairs.among(class(tile), around) + self.tile_cost(tile, spot) - self.gap_cost(spot)
    }
}

fn classes(packing: Packing) -> Box<[CellClass; 1 << Code::BITS]> {
    let mut classes = Box::new([0; _]);
    for (class, displacement) in classes.iter_mut().zip(packing.all_displacements()) {
        *class = features::class(displacement);
    }
    classes[usize::from(WALL)] = features::WALL;
    classes[usize::from(GAP)] = features::GAP;
    classes
}
