//! Where a position's bit is: in the row for its gap's cell, the word for the places of all tiles
//! but the first five, and the bit for the [order](super::orders) of those five.
//!
//! A tile's place is its index among the tiles, read along the board's shorter side. A step along
//! that side changes no place. A step across it takes one tile past the few in between.

use wiggleroom_core::{Board, Cell, Size, tiles};

use super::orders::{self, Order, Orders, Shift, TILES};

/// Some positions that share a word.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub(super) gap: usize,
    pub(super) word: usize,
    pub(super) bits: u64,
}

pub(super) struct Ranking {
    /// The board's cells, in the order in which they are read.
    pub(super) cells: Vec<Cell>,
    /// The shorter side.
    pub(super) width: usize,
    pub(super) orders: Orders,
}

impl Ranking {
    pub(super) fn new(size: Size) -> Self {
        let Size { width, height } = size;
        let transposed = |cell: Cell| Cell::new(cell.row, cell.column);
        let cells = match width <= height {
            true => size.cells().collect(),
            false => Size::new(height, width).cells().map(transposed).collect(),
        };
        Self { cells, width: width.min(height), orders: Orders::new() }
    }

    /// How many words a row has, on a board of so many cells.
    pub(super) fn words(cells: usize) -> Option<u32> {
        (TILES as u32 + 1..cells as u32).try_fold(1, u32::checked_mul)
    }

    fn tiles(&self) -> usize {
        self.cells.len() - 1
    }

    /// The rank of a partial permutation: each digit counts the free places before a tile's.
    fn word(&self, places: impl Iterator<Item = usize>) -> usize {
        let mut taken = 0u32;
        places.enumerate().fold(0, |word, (index, place)| {
            let digit = place - (taken & ((1 << place) - 1)).count_ones() as usize;
            taken |= 1 << place;
            word * (self.tiles() - index) + digit
        })
    }

    /// The places that a word stands for.
    pub(super) fn places(&self, mut word: usize, places: &mut Vec<usize>) {
        places.clear();
        for free in TILES + 1..=self.tiles() {
            let digit = word % free;
            places.iter_mut().for_each(|later| *later += usize::from(*later >= digit));
            places.insert(0, digit);
            word /= free;
        }
    }

    /// What becomes of the word with these places, when the gap steps from its cell to the next line.
    pub(super) fn step(&self, places: &[usize], gap: usize) -> (usize, Shift) {
        let moved = gap + self.width - 1;
        let after = |&place: &usize| match place == moved {
            true => gap,
            false => place + usize::from((gap..moved).contains(&place)),
        };
        let in_order = |place| place - places.iter().filter(|&&other| other < place).count();
        let shift = match places.contains(&moved) {
            true => Shift::NONE,
            false => Shift::new(in_order(moved), in_order(gap)),
        };
        (self.word(places.iter().map(after)), shift)
    }

    /// The position that has these numbers on it.
    pub(super) fn address(&self, size: Size, numbers: &[usize]) -> Address {
        let number = |&cell: &Cell| size.index_of(cell).map(|index| numbers[index]);
        let numbers: Vec<usize> = self.cells.iter().filter_map(number).collect();
        let gap = numbers.iter().position(|&number| number == 0).unwrap_or(0);
        let (mut places, mut order) = (vec![0; self.tiles()], Vec::new());
        for (place, tile) in numbers.iter().filter_map(|number| number.checked_sub(1)).enumerate() {
            places[tile] = place;
            order.extend((tile < TILES).then(|| orders::symbol(tile)));
        }
        let order: Order = std::array::from_fn(|place| order[place]);
        let word = self.word(places[TILES..].iter().copied());
        Address { gap, word, bits: self.orders.set_of(order) }
    }

    /// The positions at an address that can reach the puzzle's goal.
    pub(super) fn boards(&self, puzzle: &Board, address: Address) -> impl Iterator<Item = Board> {
        let mut others = Vec::new();
        self.places(address.word, &mut others);
        let cell = move |&place: &usize| self.cells[place + usize::from(place >= address.gap)];
        let arrange = move |order: &Order| {
            let mut first: Vec<(u8, usize)> = (order.iter().copied())
                .zip((0..self.tiles()).filter(|place| !others.contains(place)))
                .collect();
            tiny_sort::stable::sort(&mut first);
            let places = first.iter().map(|(_, place)| place).chain(&others);
            let mut positions: Vec<Cell> = places.map(cell).collect();
            let mut swapped = || {
                positions.swap(0, 1);
                puzzle.arranged(&positions).ok().filter(tiles::is_solvable)
            };
            swapped().or_else(swapped)
        };
        let orders = self.orders.all.iter().enumerate();
        let members = orders.filter(move |(bit, _)| address.bits >> bit & 1 == 1);
        members.map(|(_, order)| order).filter_map(arrange)
    }
}
