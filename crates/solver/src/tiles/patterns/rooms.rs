//! Numbering the rooms of a group of tiles. A room is a set of cells for the group to cover,
//! with one of the regions that they leave, within which the gap moves for free.
//!
//! A set of cells is a `u32` with one bit for each, in reading order.

use std::sync::Arc;

use wiggleroom_core::Size;

use crate::tables::Memo;

/// A room as two sets of cells.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) covered: u32,
    pub(super) region: u32,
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
pub(super) struct Floor {
    width: usize,
    all: u32,
    first_column: u32,
    /// The dark squares of a chessboard.
    dark: u32,
}

impl Floor {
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

    /// The room in which the gap is on this cell.
    pub(super) fn room(self, covered: u32, gap: u8) -> Room {
        let mut region = 1 << gap;
        loop {
            let wider = region | self.around(region) & !covered;
            if wider == region {
                return Room { covered, region };
            }
            region = wider;
        }
    }

    /// The rooms that have these cells covered.
    fn rooms(self, covered: u32) -> impl Iterator<Item = Room> {
        let mut open = self.all & !covered;
        std::iter::from_fn(move || {
            let room = self.room(covered, cells_of(open).next()?);
            open &= !room.region;
            Some(room)
        })
    }

    /// Every step out of a room, as the cells that a tile moves from and to.
    #[inline(always)]
    pub(super) fn exits(self, room: Room) -> impl Iterator<Item = (u8, u8)> {
        cells_of(self.around(room.region) & room.covered).flat_map(move |from| {
            cells_of(self.around(1 << from) & room.region).map(move |to| (from, to))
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

/// The rooms that have one set of cells covered.
pub(super) struct Suite {
    first: u32,
    /// Each cell's room, counted from the first. `digits[n]` holds bit `n` of all those numbers.
    digits: [u32; 3],
}

impl Suite {
    pub(super) const NONE: Self = Self { first: 0, digits: [0; 3] };

    /// The number of the room in which the gap is on this cell.
    #[inline(always)]
    pub(super) fn room(&self, gap: u8) -> usize {
        let digit = |place: usize| (self.digits[place] >> gap & 1) << place;
        (self.first + digit(0) + digit(1) + digit(2)) as usize
    }
}

pub(super) struct Rooms {
    pub(super) floor: Floor,
    pub(super) count: usize,
    tiles: u32,
    /// The rank of a set among those of its size is the sum of one part for its low half of the
    /// cells and one for its high half.
    half: usize,
    low_rank: [u32; HALVES],
    high_rank: [u32; HALVES],
    suites: Vec<Suite>,
}

impl Rooms {
    pub(super) fn of(size: Size, tiles: u32) -> Arc<Self> {
        static KNOWN: Memo<(Size, u32), Rooms> = Memo::new();
        KNOWN.get((size, tiles), || Self::new(size, tiles))
    }

    fn new(size: Size, tiles: u32) -> Self {
        let (floor, half) = (Floor::new(size), size.area() / 2);
        let (mut low_rank, mut high_rank) = ([0; HALVES], [u32::MAX; HALVES]);
        let (mut suites, mut count) = (Vec::new(), 0);
        for (rank, covered) in (0..).zip(sets(floor, tiles)) {
            let first_with_high = &mut high_rank[covered as usize >> half];
            *first_with_high = rank.min(*first_with_high);
            low_rank[covered as usize % (1 << half)] = rank - *first_with_high;

            let mut suite = Suite { first: count as u32, digits: [0; 3] };
            for (number, room) in (0..).zip(floor.rooms(covered)) {
                assert!(number < 8, "the groups are too small to cut out more than eight regions");
                cells_of(number).for_each(|digit| suite.digits[usize::from(digit)] |= room.region);
                count += 1;
            }
            suites.push(suite);
        }
        Self { floor, count, tiles, half, low_rank, high_rank, suites }
    }

    /// Every room, in the order of their numbers.
    pub(super) fn all(&self) -> Vec<Room> {
        sets(self.floor, self.tiles).flat_map(|covered| self.floor.rooms(covered)).collect()
    }

    #[inline(always)]
    pub(super) fn suite(&self, covered: u32) -> &Suite {
        let (low, high) = (covered as usize % (1 << self.half), covered as usize >> self.half);
        &self.suites[(self.low_rank[low % HALVES] + self.high_rank[high % HALVES]) as usize]
    }
}

/// Every set of so many cells, in rising order (Gosper, HAKMEM item 175).
fn sets(floor: Floor, tiles: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some((1 << tiles) - 1), move |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2)).filter(|&set| set < floor.all)
    })
}
