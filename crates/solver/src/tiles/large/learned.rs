//! The learned score, lent to floors that are no full rectangle and to boards with several gaps.

use wiggleroom_core::{Cell, Metric, Size};

use super::features::{self, AROUND, CellClass, MEASURES};
use super::pair_costs::PairCosts;
use super::weights;

/// The weights for steps on a board of about some size.
pub(crate) struct Learned {
    size: Size,
    weights: &'static [f32],
    pairs: PairCosts,
}

/// For one cell, the weight of each measure of the tile whose home it is, and then that of the gap.
pub(crate) struct Rates([f32; MEASURES + 1]);

impl Learned {
    pub(crate) const AROUND: [Cell; 8] = AROUND;
    pub(crate) const WALL: CellClass = features::WALL;
    pub(crate) const GAP: CellClass = features::GAP;

    pub(crate) fn new(size: Size) -> Self {
        let weights = weights::for_board(size, Metric::Step);
        Self { size, weights, pairs: PairCosts::new(&|feature| weights[feature] as i16) }
    }

    /// The rates for a cell that is so remote from the gap's home, from 0 to 1, and has a wall
    /// beside it along so many of the two axes.
    pub(crate) fn rates(&self, remoteness: f32, edges: u8) -> Rates {
        let traits = features::traits_of(remoteness, edges);
        Rates(std::array::from_fn(|measure| {
            let weight = |index| self.weights[features::single(measure, index)];
            traits.iter().enumerate().map(|(index, amount)| weight(index) * amount).sum()
        }))
    }

    /// What a tile costs on a cell, in place of the gap. Walls may make its way home longer than its
    /// displacement.
    pub(crate) fn tile(
        &self,
        home: &Rates,
        cell: &Rates,
        displacement: Cell,
        distance: u32,
    ) -> i32 {
        let [misplaced, manhattan, line, square] = features::measures(displacement, self.size);
        let stretch = distance as f32 / manhattan.max(1.0);
        let measures = [misplaced, manhattan * stretch, line * stretch, square * stretch * stretch];
        let cost: f32 = measures.iter().zip(home.0).map(|(measure, rate)| measure * rate).sum();
        (cost - cell.0[MEASURES]) as i32
    }

    pub(crate) fn class(displacement: Cell) -> CellClass {
        features::class(displacement)
    }

    /// What a tile of a class costs for what stands [around](Self::AROUND) it.
    #[inline]
    pub(crate) fn among(&self, own: CellClass, around: [CellClass; 8]) -> i32 {
        self.pairs.among(own, around)
    }
}
