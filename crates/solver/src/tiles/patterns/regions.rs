//! Ranking the regions of a group of tiles. The cells that a group covers cut the rest of the board
//! into regions, and within one the gap moves for free. A [`Region`] is one of those, together with
//! the covered cells.
//!
//! A set of cells is a `u32` with one bit for each, in reading order.

use std::sync::Arc;

use wiggleroom_core::Size;

use crate::tables::Memo;

/// A region as two sets of cells.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub(super) covered: u32,
    pub(super) free: u32,
}

/// The cells of a set, lowest first.
pub(super) fn cells_of(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Which cells of a board touch which.
#[derive(Clone, Copy)]
pub(super) struct Adjacency {
    width: usize,
    all: u32,
    first_column: u32,
    /// The dark squares of a chessboard.
    dark: u32,
}

impl Adjacency {
    pub(super) fn new(size: Size) -> Self {
        let set = |test: fn(usize, usize) -> bool| {
            let cells = (0..size.area()).filter(|cell| test(cell % size.width, cell / size.width));
            cells.map(|cell| 1 << cell).sum()
        };
        Self {
            width: size.width,
            all: set(|_, _| true),
            first_column: set(|column, _| column == 0),
            dark: set(|column, row| (column + row) % 2 == 0),
        }
    }

    /// The cells next to any of these.
    #[inline(always)]
    pub(super) fn around(self, set: u32) -> u32 {
        let sideways = (set << 1 & !self.first_column) | (set & !self.first_column) >> 1;
        (sideways | set << self.width | set >> self.width) & self.all
    }

    /// The region in which the gap is on this cell.
    pub(super) fn region(self, covered: u32, gap: u8) -> Region {
        let mut free = 1 << gap;
        loop {
            let wider = free | self.around(free) & !covered;
            if wider == free {
                return Region { covered, free };
            }
            free = wider;
        }
    }

    /// The regions that have these cells covered.
    fn regions(self, covered: u32) -> impl Iterator<Item = Region> {
        let mut open = self.all & !covered;
        std::iter::from_fn(move || {
            let region = self.region(covered, cells_of(open).next()?);
            open &= !region.free;
            Some(region)
        })
    }

    /// Every step out of a region, as the cells that a tile moves from and to.
    #[inline(always)]
    pub(super) fn exits(self, region: Region) -> impl Iterator<Item = (u8, u8)> {
        cells_of(self.around(region.free) & region.covered).flat_map(move |from| {
            cells_of(self.around(1 << from) & region.free).map(move |to| (from, to))
        })
    }

    /// Whether it takes an odd number of steps to get from covering one set to the other.
    #[inline(always)]
    pub(super) fn is_odd(self, one: u32, other: u32) -> bool {
        ((one ^ other) & self.dark).count_ones() % 2 == 1
    }
}

/// How many sets the larger half of 25 cells has.
const HALVES: usize = 1 << 13;

/// The regions that have one set of cells covered.
pub(super) struct RegionMap {
    pub(super) first: u32,
    /// Each cell's region, counted from the first. `digits[n]` holds bit `n` of all those numbers.
    pub(super) digits: [u32; 3],
}

impl RegionMap {
    pub(super) const NONE: Self = Self { first: 0, digits: [0; 3] };

    /// The number of the region in which the gap is on this cell.
    #[inline(always)]
    pub(super) fn region(&self, gap: u8) -> usize {
        let digit = |place: usize| (self.digits[place] >> gap & 1) << place;
        (self.first + digit(0) + digit(1) + digit(2)) as usize
    }
}

pub(super) struct Regions {
    pub(super) adjacency: Adjacency,
    pub(super) count: usize,
    tiles: u32,
    /// The rank of a set among those of its size is the sum of one part for its low half of the
    /// cells and one for its high half.
    half: usize,
    low_rank: [u32; HALVES],
    high_rank: [u32; HALVES],
    pub(super) region_maps: Vec<RegionMap>,
}

impl Regions {
    pub(super) fn of(size: Size, tiles: u32) -> Arc<Self> {
        static KNOWN: Memo<(Size, u32), Regions> = Memo::new();
        KNOWN.get((size, tiles), || Self::new(size, tiles))
    }

    fn new(size: Size, tiles: u32) -> Self {
        let (adjacency, half) = (Adjacency::new(size), size.area() / 2);
        let (mut low_rank, mut high_rank) = ([0; HALVES], [u32::MAX; HALVES]);
        let (mut region_maps, mut count) = (Vec::new(), 0);
        for (rank, covered) in (0..).zip(sets(adjacency, tiles)) {
            let first_with_high = &mut high_rank[covered as usize >> half];
            *first_with_high = rank.min(*first_with_high);
            low_rank[covered as usize % (1 << half)] = rank - *first_with_high;

            let mut region_map = RegionMap { first: count as u32, digits: [0; 3] };
            for (number, region) in (0..).zip(adjacency.regions(covered)) {
                assert!(number < 8, "the groups are too small to cut out more than eight regions");
                cells_of(number)
                    .for_each(|digit| region_map.digits[usize::from(digit)] |= region.free);
                count += 1;
            }
            region_maps.push(region_map);
        }
        Self { adjacency, count, tiles, half, low_rank, high_rank, region_maps }
    }

    /// Every region, in the order of their numbers.
    pub(super) fn all(&self) -> Vec<Region> {
        sets(self.adjacency, self.tiles)
            .flat_map(|covered| self.adjacency.regions(covered))
            .collect()
    }

    #[inline(always)]
    pub(super) fn region_map(&self, covered: u32) -> &RegionMap {
        let (low, high) = (covered as usize % (1 << self.half), covered as usize >> self.half);
        &self.region_maps[(self.low_rank[low % HALVES] + self.high_rank[high % HALVES]) as usize]
    }
}

/// Every set of so many cells, in rising order (Gosper, HAKMEM item 175).
fn sets(adjacency: Adjacency, tiles: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some((1 << tiles) - 1), move |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
            .filter(|&set| set < adjacency.all)
    })
}
