//! Numbering the orders in which a group's tiles can be read off the board.
//!
//! A sideways step leaves the order as it is. A vertical one takes a tile past a few others,
//! and a look-up gives the new number.
//!
//! The first six tiles are taken as three pairs. The low three bits of a number say which pairs
//! are the wrong way round, and the rest names the order with all pairs put right: its block.
//! A step does the same to all eight orders of a block, so their entries, which share a byte,
//! can be handled as one.

use std::sync::Arc;

use crate::tables::Memo;

/// No group has more tiles.
const MOST: usize = 8;

/// Tiles are named from 0 in the order of their homes. Places past the last tile hold their own
/// index.
type Order = [u8; MOST];

const SORTED: Order = [0, 1, 2, 3, 4, 5, 6, 7];

pub(super) struct Orders {
    tiles: usize,
    /// The orders in which every pair is the right way round, sorted.
    blocks: Vec<Order>,
    /// By the place that a tile leaves, the place that it takes, and the block: the new number.
    shifts: Vec<u16>,
}

impl Orders {
    pub(super) fn of(tiles: u32) -> Arc<Self> {
        static KNOWN: Memo<u32, Orders> = Memo::new();
        KNOWN.get(tiles, || Self::new(tiles as usize))
    }

    /// How many orders there are.
    pub(super) fn count(tiles: u32) -> usize {
        (1..=tiles as usize).product()
    }

    /// How many blocks they make.
    pub(super) fn blocks(tiles: u32) -> usize {
        Self::count(tiles) >> pairs(tiles as usize)
    }

    fn new(tiles: usize) -> Self {
        let mut blocks = vec![SORTED];
        for tile in 1..tiles {
            let inserted = |order: &Order| {
                let order = *order;
                (0..=tile).map(move |place| shifted(order, tile, place))
            };
            blocks = blocks.iter().flat_map(inserted).collect();
        }
        blocks.retain(|&order| straighten(order, tiles).1 == 0);
        blocks.sort_by_key(|&order| u64::from_be_bytes(order));

        let mut orders = Self { tiles, blocks, shifts: Vec::new() };
        orders.shifts = orders.all_shifts();
        orders
    }

    /// Only moves by one place are worked out in full. Longer ones are chains of those.
    fn all_shifts(&self) -> Vec<u16> {
        let swaps = |place: usize| -> Vec<u16> {
            let swap = |&order: &Order| self.number(&shifted(order, place - 1, place));
            self.blocks.iter().map(swap).collect()
        };
        let swaps: Vec<_> = (1..self.tiles).map(swaps).collect();
        let mut shifts = Vec::new();
        for (from, to) in (0..self.tiles).flat_map(|a| (0..self.tiles).map(move |b| (a, b))) {
            let start = shifts.len();
            shifts.extend((0..self.blocks.len() as u16).map(|block| block << 3));
            for place in (from..to).chain((to..from).rev()) {
                for number in &mut shifts[start..] {
                    *number = apply(&swaps[place], *number);
                }
            }
        }
        shifts
    }

    pub(super) fn number(&self, tiles: &[u8]) -> u16 {
        let mut order = SORTED;
        order[..tiles.len()].copy_from_slice(tiles);
        let (order, turned) = straighten(order, self.tiles);
        let key = u64::from_be_bytes;
        (self.blocks.partition_point(|&block| key(block) < key(order)) as u16) << 3 | turned
    }

    /// For each block, the number after a tile has gone from one place to another.
    #[inline(always)]
    pub(super) fn shifts(&self, places: (usize, usize)) -> &[u16] {
        &self.shifts[self.start(places)..][..self.blocks.len()]
    }

    /// The one of those [`shifts`](Self::shifts) that is for this number's block.
    #[inline(always)]
    pub(super) fn shift(&self, number: u16, places: (usize, usize)) -> &u16 {
        &self.shifts[self.start(places) + usize::from(number >> 3)]
    }

    #[inline(always)]
    fn start(&self, (from, to): (usize, usize)) -> usize {
        (from * self.tiles + to) * self.blocks.len()
    }
}

/// What a step from one cell to another does to a group that covers these cells: the cells that
/// it then covers, and the tile's places in the order before and after.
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

fn shifted(mut order: Order, from: usize, to: usize) -> Order {
    if from < to {
        order[from..=to].rotate_left(1);
    } else {
        order[to..=from].rotate_right(1);
    }
    order
}

/// The order with every pair the right way round, and a bit for each pair that was not.
fn straighten(mut order: Order, tiles: usize) -> (Order, u16) {
    let mut places = [0; MOST];
    for (place, &tile) in order.iter().enumerate() {
        places[usize::from(tile)] = place;
    }
    let mut turned = 0;
    for (pair, places) in places.chunks(2).take(pairs(tiles)).enumerate() {
        if places[0] > places[1] {
            order.swap(places[0], places[1]);
            turned |= 1 << pair;
        }
    }
    (order, turned)
}
