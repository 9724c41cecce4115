//! The orders of a board's first five tiles, as the bits of one word.
//!
//! Half of all permutations cannot be reached, so the first two tiles need not be told apart:
//! parity says which is which. That leaves 60 orders.

/// How many tiles share a word.
pub(super) const TILES: usize = 5;

/// Each tile by its [`symbol`].
pub(super) type Order = [u8; TILES];

pub(super) fn symbol(tile: usize) -> u8 {
    tile.saturating_sub(1) as u8
}

/// What a step does to an order: a tile leaves one place in it, and takes another.
#[derive(Clone, Copy)]
pub(super) struct Shift(u8);

impl Shift {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn new(from: usize, to: usize) -> Self {
        if from == to { Self::NONE } else { Self((from << 3 | to) as u8) }
    }

    pub(super) fn reversed(self) -> Self {
        Self(self.0 >> 3 | (self.0 & 7) << 3)
    }
}

/// For each byte of a set of orders, the orders that they become.
type Table = [[u64; 256]; 8];

pub(super) struct Orders {
    /// By their bits.
    pub(super) all: Vec<Order>,
    /// By their shifts.
    tables: Vec<Table>,
}

impl Orders {
    const SHIFTS: usize = TILES << 3;
    pub(super) const BYTES: usize = Self::SHIFTS * size_of::<Table>();

    pub(super) fn new() -> Self {
        let has_each_tile = |order: &Order| (1..4).all(|one| order.contains(&one));
        let is_order = |order: &Order| {
            has_each_tile(order) && order.iter().filter(|&&it| it == 0).count() == 2
        };
        let spelt = |code: usize| std::array::from_fn(|place| (code >> (2 * place) & 3) as u8);
        let all = (0..1 << (2 * TILES)).map(spelt).filter(is_order).collect();
        let mut orders = Self { all, tables: vec![[[0; 256]; 8]; Self::SHIFTS] };
        for (from, to) in (0..TILES * TILES).map(|pair| (pair / TILES, pair % TILES)) {
            for bit in 0..orders.all.len() {
                let mut order = orders.all[bit];
                match from < to {
                    true => order[from..=to].rotate_left(1),
                    false => order[to..=from].rotate_right(1),
                }
                let shifted = orders.set_of(order);
                let table = &mut orders.tables[from << 3 | to][bit / 8];
                let (without, with) = table.split_at_mut(1 << (bit % 8));
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | shifted);
            }
        }
        orders
    }

    /// The set that has only this order.
    pub(super) fn set_of(&self, order: Order) -> u64 {
        1 << self.all.iter().position(|&other| other == order).expect("it has each tile once")
    }

    #[inline(always)]
    pub(super) fn shifted(&self, set: u64, shift: Shift) -> u64 {
        if shift.0 == Shift::NONE.0 {
            return set;
        }
        let bytes = self.tables[usize::from(shift.0)].iter().zip(set.to_le_bytes());
        bytes.fold(0, |shifted, (table, byte)| shifted | table[usize::from(byte)])
    }
}
