//! The weights of the [`features`] for cells that touch, laid out to be added up quickly.

use super::features::{self, AROUND, CLASSES, CellClass};

/// A power of two that is at least [`CLASSES`], so that a remainder can stand in for a bounds
/// check.
const PADDED: usize = CLASSES.next_power_of_two();

/// What a pair costs more if its first cell is of some class than if it is the gap.
pub(super) struct PairCosts(Box<[[[i16; PADDED]; AROUND.len()]; PADDED]>);

impl PairCosts {
    pub(super) fn new(weight_of: &dyn Fn(usize) -> i16) -> Self {
        let mut pairs = Box::new([[[0; PADDED]; AROUND.len()]; PADDED]);
        for (own, sides) in (0..CLASSES as CellClass).zip(pairs.iter_mut()) {
            for (side, others) in sides.iter_mut().enumerate() {
                for (other, cost) in (0..CLASSES as CellClass).zip(others) {
                    let weight = |own| weight_of(features::pair(own, side, other));
                    *cost = weight(own) - weight(features::GAP);
                }
            }
        }
        Self(pairs)
    }

    /// What a tile of a class costs, in place of the gap, for what stands [around](AROUND) it.
    #[inline(always)]
    pub(super) fn among(&self, own: CellClass, around: [CellClass; AROUND.len()]) -> i32 {
        let sides = self.0[usize::from(own) % PADDED].iter().zip(around);
        sides.map(|(weights, other)| i32::from(weights[usize::from(other) % PADDED])).sum()
    }
}
