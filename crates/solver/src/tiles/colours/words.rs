//! Numbering the ways to arrange so many tiles of each colour. An arrangement is a word: a `u32`
//! with two bits for each tile, the first tile lowest.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::tables::Memo;

/// How many tiles there are of each colour.
pub(super) type Stock = [u8; 4];

pub(super) fn word(colours: impl Iterator<Item = u8>) -> u32 {
    colours.enumerate().map(|(place, colour)| u32::from(colour) << (2 * place)).sum()
}

pub(super) fn stock(word: u32, tiles: usize) -> Stock {
    let mut stock = [0; 4];
    (0..tiles).for_each(|place| stock[(word >> (2 * place) & 3) as usize] += 1);
    stock
}

/// How many words can be made from a stock.
pub(super) fn count(stock: Stock) -> usize {
    let orders = |tiles: u8| (1..=u64::from(tiles)).product::<u64>();
    (orders(stock.iter().sum()) / stock.map(orders).iter().product::<u64>()) as usize
}

/// Words are numbered in rising order. A number is the sum of two look-ups, one for each half.
pub(super) struct Words {
    low_bits: usize,
    /// The place of a low half among those with the same stock.
    low_rank: Vec<u16>,
    /// How many words have a lesser high half.
    high_rank: Vec<u32>,
    stock: Stock,
    low_halves: BTreeMap<Stock, Vec<u16>>,
}

impl Words {
    pub(super) fn of(stock: Stock) -> Arc<Self> {
        static KNOWN: Memo<Stock, Words> = Memo::new();
        KNOWN.get(stock, || Self::new(stock))
    }

    fn new(whole: Stock) -> Self {
        let low_tiles = usize::from(whole.iter().sum::<u8>() / 2);
        let mut low_halves = BTreeMap::<Stock, Vec<u16>>::new();
        let rank = |low: u32| {
            let alike = low_halves.entry(stock(low, low_tiles)).or_default();
            alike.push(low as u16);
            alike.len() as u16 - 1
        };
        let low_bits = 2 * low_tiles;
        let low_rank = (0..1 << low_bits).map(rank).collect();
        let mut words = Self { low_bits, low_rank, high_rank: vec![], stock: whole, low_halves };
        let running_total = |total: &mut u32, (_, lows): (u32, &[u16])| {
            Some(std::mem::replace(total, *total + lows.len() as u32))
        };
        words.high_rank = words.halves().scan(0, running_total).collect();
        words
    }

    /// Each high half, with the low halves that use up the rest of the stock.
    fn halves(&self) -> impl Iterator<Item = (u32, &[u16])> {
        let high_tiles = usize::from(self.stock.iter().sum::<u8>()) - self.low_bits / 2;
        (0..1 << (2 * high_tiles)).map(move |high| {
            let used = stock(high, high_tiles);
            let rest = std::array::from_fn(|colour| self.stock[colour].wrapping_sub(used[colour]));
            (high, self.low_halves.get(&rest).map_or(&[][..], Vec::as_slice))
        })
    }

    /// Every word, in the order of their numbers.
    pub(super) fn all(&self) -> Vec<u32> {
        let mut all = Vec::with_capacity(count(self.stock));
        for (high, lows) in self.halves() {
            all.extend(lows.iter().map(|&low| high << self.low_bits | u32::from(low)));
        }
        all
    }

    #[inline(always)]
    pub(super) fn number(&self, word: u32) -> usize {
        let (low, high) = (word as usize % (1 << self.low_bits), word as usize >> self.low_bits);
        usize::from(self.low_rank[low]) + self.high_rank[high] as usize
    }
}
