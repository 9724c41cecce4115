//! Finding the entries of sixteen groups at a time.
//!
//! A read from memory costs as much as dozens of other operations. So the rank of a set of cells is
//! added up from binomial coefficients, and its regions are packed to need one read.

use std::sync::Arc;

use wiggleroom_core::Size;

use crate::machine;
use crate::machine::vectors::{Avx512, Vector};
use crate::tables::Memo;
use crate::tiles::patterns::permutations::Permutations;
use crate::tiles::patterns::regions::Regions;

/// With more tiles in a group, the number of a region would outgrow its bits.
pub(super) const MOST_TILES: u32 = 6;
/// A word of regions is for five cells, and there are five such words for each set.
const FIVE: u32 = 5;
const FIRST_REGION: u32 = 3 * FIVE;
/// With so many words to spare, the last of the others lie on a huge page too.
const HUGE_PAGE_WORDS: usize = 1 << 19;

/// For the tables of all groups of one size.
pub(super) struct Index {
    tiles: u32,
    classes: u32,
    /// All those of [`Permutations`].
    shifts: Vec<u32>,
    /// What a set's highest cell adds to its rank, by the cell's leading zeros; and so on for each
    /// lower cell.
    binomials: [[u32; 32]; MOST_TILES as usize],
    /// Five bits of each of a region map's three digits, and above them how far the number of the
    /// first region is ahead of the set's rank.
    regions: Vec<u32>,
}

impl Index {
    pub(super) fn of(size: Size, tiles: u32) -> Arc<Self> {
        static KNOWN: Memo<(Size, u32), Index> = Memo::new();
        KNOWN.get((size, tiles), || Self::new(size, tiles))
    }

    fn new(size: Size, tiles: u32) -> Self {
        let (permutations, maps) = (Permutations::of(tiles), Regions::of(size, tiles));
        let places =
            (0..tiles as usize).flat_map(|from| (0..tiles as usize).map(move |to| (from, to)));
        let shifts =
            places.flat_map(|places| permutations.shifts(places)).map(|&shift| shift.into());
        let mut regions =
            Vec::with_capacity(FIVE as usize * maps.region_maps.len() + HUGE_PAGE_WORDS);
        machine::prefer_huge_pages(regions.spare_capacity_mut());
        for (rank, map) in (0..).zip(&maps.region_maps) {
            regions.extend((0..FIVE).map(|part| {
                let [a, b, c] = map.digits.map(|digit| digit >> (FIVE * part) & 31);
                a | b << FIVE | c << (2 * FIVE) | (map.first - rank) << FIRST_REGION
            }));
        }
        let mut binomials = [[0; 32]; _];
        for (row, k) in binomials.iter_mut().zip((1..=tiles).rev()) {
            for (binomial, n) in row.iter_mut().rev().zip(0_u32..) {
                *binomial = (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1));
            }
        }
        let classes = Permutations::classes(tiles) as u32;
        Self { tiles, classes, shifts: shifts.collect(), binomials, regions }
    }

    /// The permutation after the step from one cell to another, both as sets.
    #[inline(always)]
    pub(super) fn shifted(
        &self,
        permutation: Vector,
        others: Vector,
        from: Vector,
        to: Vector,
    ) -> Vector {
        let (from, to) = ((others & (from - 1)).count_ones(), (others & (to - 1)).count_ones());
        let place = (from * self.tiles + to) * self.classes + (permutation >> 3);
        place.gather(&self.shifts) ^ permutation & 7
    }

    /// The rank of a set. It also asks for the word that [`entry`](Self::entry) will need.
    #[inline(always)]
    pub(super) fn rank(&self, avx512: Avx512, mut covered: Vector, gap: Vector) -> Vector {
        let mut rank = avx512.splat(0);
        for binomials in &self.binomials {
            let zeros = covered.leading_zeros();
            rank = rank + zeros.look_up(binomials);
            covered = covered ^ avx512.splat(1 << 31) >> zeros;
        }
        (rank * FIVE + part(gap)).prefetch(&self.regions);
        rank
    }

    /// The place of a bit in a table.
    #[inline(always)]
    pub(super) fn entry(&self, rank: Vector, gap: Vector, permutation: Vector) -> Vector {
        let word = (rank * FIVE + part(gap)).gather(&self.regions);
        let digits = word >> (gap - part(gap) * FIVE);
        let within = digits & 1 | digits >> (FIVE - 1) & 2 | digits >> (2 * FIVE - 2) & 4;
        (rank + (word >> FIRST_REGION) + within) * (8 * self.classes) + permutation
    }
}

/// A cell divided by five.
#[inline(always)]
fn part(cell: Vector) -> Vector {
    (cell * 13) >> 6
}

#[test]
fn entries_and_permutations_are_those_of_the_plain_reader() {
    use crate::tiles::patterns::permutations;

    let Some(avx512) = Avx512::detect() else { return };
    let (size, mut dice) = (Size::new(5, 5), wiggleroom_core::Dice::new(1));
    let (index, regions, permutations) =
        (Index::of(size, 6), Regions::of(size, 6), Permutations::of(6));
    let first = |vector: Vector| {
        let mut numbers = [0; _];
        vector.store(&mut numbers);
        numbers[0] as usize
    };
    for region in regions.all().into_iter().step_by(7) {
        for (from, to) in regions.adjacency.exits(region) {
            let before = dice.below(720) as u16;
            let (covered, places) = permutations::step(region.covered, from, to);
            let after = permutations.shift(before, places) ^ before & 7;
            let entry = regions.region_map(covered).region(from) * 720 + usize::from(after);

            let [before, others, gap, from, to, covered] =
                [before.into(), covered ^ 1 << to, from.into(), 1 << from, 1 << to, covered]
                    .map(|word| avx512.splat(word));
            let shifted = index.shifted(before, others, from, to);
            assert_eq!(first(index.entry(index.rank(avx512, covered, gap), gap, shifted)), entry);
        }
    }
}
