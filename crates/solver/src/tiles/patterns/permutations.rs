//! Ranking the permutations of a group's tiles, as they are read off the board.
//!
//! A sideways step leaves the permutation as it is. A vertical one takes a tile past a few others,
//! and a look-up gives the new number.
//!
//! The first six tiles are taken as three pairs. The low three bits of a number say which pairs
//! are the wrong way round, and the rest names the permutation with all pairs put right: its class.
//! A step does the same to all eight permutations of a class, so their entries, which share a byte,
//! can be handled as one.

use std::sync::Arc;

use crate::tables::Memo;

/// No group has more tiles.
const MOST: usize = 8;

/// Tiles are named from 0 in the order of their homes. Places past the last tile hold their own
/// index.
type Permutation = [u8; MOST];

const SORTED: Permutation = [0, 1, 2, 3, 4, 5, 6, 7];

pub(super) struct Permutations {
    tiles: usize,
    /// The permutations in which every pair is the right way round, sorted.
    classes: Vec<Permutation>,
    /// By the place that a tile leaves, the place that it takes, and the class: the new number.
    shifts: Vec<u16>,
}

impl Permutations {
    pub(super) fn of(tiles: u32) -> Arc<Self> {
        static KNOWN: Memo<u32, Permutations> = Memo::new();
        KNOWN.get(tiles, || Self::new(tiles as usize))
    }

    /// How many permutations there are.
    pub(super) fn count(tiles: u32) -> usize {
        (1..=tiles as usize).product()
    }

    /// How many classes they make.
    pub(super) fn classes(tiles: u32) -> usize {
        Self::count(tiles) >> pairs(tiles as usize)
    }

    fn new(tiles: usize) -> Self {
        let mut classes = vec![SORTED];
        for tile in 1..tiles {
            let inserted = |permutation: &Permutation| {
                let permutation = *permutation;
                (0..=tile).map(move |place| shifted(permutation, tile, place))
            };
            classes = classes.iter().flat_map(inserted).collect();
        }
        classes.retain(|&permutation| canonical(permutation, tiles).1 == 0);
        classes.sort_by_key(|&permutation| u64::from_be_bytes(permutation));

        let mut permutations = Self { tiles, classes, shifts: Vec::new() };
        permutations.shifts = permutations.all_shifts();
        permutations
    }

    /// Only moves by one place are worked out in full. Longer ones are chains of those.
    fn all_shifts(&self) -> Vec<u16> {
        let swaps = |place: usize| -> Vec<u16> {
            let swap =
                |&permutation: &Permutation| self.number(&shifted(permutation, place - 1, place));
            self.classes.iter().map(swap).collect()
        };
        let swaps: Vec<_> = (1..self.tiles).map(swaps).collect();
        let mut shifts = Vec::new();
        for (from, to) in (0..self.tiles).flat_map(|a| (0..self.tiles).map(move |b| (a, b))) {
            let start = shifts.len();
            shifts.extend((0..self.classes.len() as u16).map(|class| class << 3));
            for place in (from..to).chain((to..from).rev()) {
                for number in &mut shifts[start..] {
                    *number = apply(&swaps[place], *number);
                }
            }
        }
        shifts
    }

    pub(super) fn number(&self, tiles: &[u8]) -> u16 {
        let mut permutation = SORTED;
        permutation[..tiles.len()].copy_from_slice(tiles);
        let (permutation, turned) = canonical(permutation, self.tiles);
        let key = u64::from_be_bytes;
        (self.classes.partition_point(|&class| key(class) < key(permutation)) as u16) << 3 | turned
    }

    /// For each class, the number after a tile has gone from one place to another.
    #[inline(always)]
    pub(super) fn shifts(&self, places: (usize, usize)) -> &[u16] {
        &self.shifts[self.start(places)..][..self.classes.len()]
    }

    /// The one of those [`shifts`](Self::shifts) that is for this number's class.
    #[inline(always)]
    pub(super) fn shift(&self, number: u16, places: (usize, usize)) -> &u16 {
        &self.shifts[self.start(places) + usize::from(number >> 3)]
    }

    #[inline(always)]
    fn start(&self, (from, to): (usize, usize)) -> usize {
        (from * self.tiles + to) * self.classes.len()
    }
}

/// What a step from one cell to another does to a group that covers these cells: the cells that
/// it then covers, and the tile's places in the permutation before and after.
#[inline(always)]
pub(super) fn step(covered: u32, from: u8, to: u8) -> (u32, (usize, usize)) {
    let others = covered ^ 1 << from;
    let place = |cell: u8| (others & ((1 << cell) - 1)).count_ones() as usize;
    (others | 1 << to, (place(from), place(to)))
}

fn apply(shifts: &[u16], number: u16) -> u16 {
    shifts[usize::from(number >> 3)] ^ number & 7
}

fn pairs(tiles: usize) -> usize {
    (tiles / 2).min(3)
}

fn shifted(mut permutation: Permutation, from: usize, to: usize) -> Permutation {
    if from < to {
        permutation[from..=to].rotate_left(1);
    } else {
        permutation[to..=from].rotate_right(1);
    }
    permutation
}

/// The permutation with every pair the right way round, and a bit for each pair that was not.
fn canonical(mut permutation: Permutation, tiles: usize) -> (Permutation, u16) {
    let mut places = [0; MOST];
    for (place, &tile) in permutation.iter().enumerate() {
        places[usize::from(tile)] = place;
    }
    let mut turned = 0;
    for (pair, places) in places.chunks(2).take(pairs(tiles)).enumerate() {
        if places[0] > places[1] {
            permutation.swap(places[0], places[1]);
            turned |= 1 << pair;
        }
    }
    (permutation, turned)
}
