//! The [abstraction](super::abstraction)'s table, small enough to stay in the cache: a byte for each
//! place of the wanted block and each set of gaps, which the combinatorial number system numbers.

use super::bits::members;
use crate::bfs::reserve;

/// Stands for a position that has no way to the goal.
const NEVER: u8 = u8::MAX;

pub(super) struct Distances {
    floor: u64,
    /// For each gap in order, and each cell: what it adds to the number of a set of gaps.
    terms: Vec<[u32; 64]>,
    sets: usize,
    table: Vec<u8>,
    pub(super) greatest: u32,
}

impl Distances {
    pub(super) fn new(places: usize, floor: u64, gaps: usize) -> Option<Self> {
        // Row by row of Pascal's triangle, up to the number of cells.
        let (mut binomials, mut terms) = (vec![0u32; gaps + 1], vec![[0; 64]; gaps]);
        binomials[0] = 1;
        for cell in members(floor) {
            for gap in (0..gaps).rev() {
                terms[gap][cell] = binomials[gap + 1];
                binomials[gap + 1] = binomials[gap + 1].saturating_add(binomials[gap]);
            }
        }
        let (sets, mut table) = (binomials[gaps] as usize, Vec::new());
        let size = places.checked_mul(sets).filter(|&size| size <= 1 << 24)?;
        reserve(&mut table, size).ok()?;
        table.resize(size, NEVER);
        Some(Self { floor, terms, sets, table, greatest: 0 })
    }

    /// A distance that a byte cannot hold is cut down, which leaves it a true bound.
    pub(super) fn set(&mut self, place: u64, covered: u64, distance: u32) {
        let (index, distance) = (self.index(place, covered), distance.min(u32::from(NEVER) - 1));
        self.table[index] = distance as u8;
        self.greatest = self.greatest.max(distance);
    }

    #[inline(always)]
    pub(super) fn get(&self, place: u64, covered: u64) -> u32 {
        match self.table[self.index(place, covered)] {
            NEVER => u32::MAX,
            distance => distance.into(),
        }
    }

    #[inline(always)]
    fn index(&self, place: u64, covered: u64) -> usize {
        let gaps = self.terms.iter().zip(members(self.floor & !covered));
        place as usize * self.sets + gaps.map(|(terms, cell)| terms[cell] as usize).sum::<usize>()
    }
}
