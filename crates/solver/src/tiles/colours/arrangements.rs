//! Ranking the ways to arrange so many tiles of each colour. An arrangement is a `u32` with two
//! bits for each tile, the first tile lowest.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Limit;
use crate::tables::Memo;

/// How many tiles there are of each colour.
pub(super) type Multiset = [u8; 4];

pub(super) fn arrangement(colours: impl Iterator<Item = u8>) -> u32 {
    colours.enumerate().map(|(place, colour)| u32::from(colour) << (2 * place)).sum()
}

pub(super) fn multiset(arrangement: u32, tiles: usize) -> Multiset {
    let mut multiset = [0; 4];
    (0..tiles).for_each(|place| multiset[(arrangement >> (2 * place) & 3) as usize] += 1);
    multiset
}

/// How many arrangements can be made from a multiset.
pub(super) fn count(multiset: Multiset) -> usize {
    let orders = |tiles: u8| (1..=u64::from(tiles)).product::<u64>();
    (orders(multiset.iter().sum()) / multiset.map(orders).iter().product::<u64>()) as usize
}

/// Arrangements are numbered in rising order. A number is the sum of two look-ups, one for each
/// half.
pub(super) struct Arrangements {
    low_bits: usize,
    /// The place of a low half among those with the same multiset.
    low_rank: Vec<u16>,
    /// How many arrangements have a lesser high half.
    high_rank: Vec<u32>,
    multiset: Multiset,
    low_halves: BTreeMap<Multiset, Vec<u16>>,
}

impl Arrangements {
    pub(super) fn of(multiset: Multiset) -> Arc<Self> {
        static KNOWN: Memo<Multiset, Arrangements> = Memo::new();
        KNOWN.get(multiset, || Self::new(multiset))
    }

    fn new(whole: Multiset) -> Self {
        let low_tiles = usize::from(whole.iter().sum::<u8>() / 2);
        let mut low_halves = BTreeMap::<Multiset, Vec<u16>>::new();
        let rank = |low: u32| {
            let alike = low_halves.entry(multiset(low, low_tiles)).or_default();
            alike.push(low as u16);
            alike.len() as u16 - 1
        };
        let low_bits = 2 * low_tiles;
        let low_rank = (0..1 << low_bits).map(rank).collect();
        let mut arrangements =
            Self { low_bits, low_rank, high_rank: vec![], multiset: whole, low_halves };
        let running_total = |total: &mut u32, (_, lows): (u32, &[u16])| {
            Some(std::mem::replace(total, *total + lows.len() as u32))
        };
        arrangements.high_rank = arrangements.halves().scan(0, running_total).collect();
        arrangements
    }

    /// Each high half, with the low halves that use up the rest of the multiset.
    fn halves(&self) -> impl Iterator<Item = (u32, &[u16])> {
        let high_tiles = usize::from(self.multiset.iter().sum::<u8>()) - self.low_bits / 2;
        (0..1 << (2 * high_tiles)).map(move |high| {
            let used = multiset(high, high_tiles);
            let rest =
                std::array::from_fn(|colour| self.multiset[colour].wrapping_sub(used[colour]));
            (high, self.low_halves.get(&rest).map_or(&[][..], Vec::as_slice))
        })
    }

    /// Every arrangement, in the order of their numbers.
    pub(super) fn all(&self) -> Result<Vec<u32>, Limit> {
        let mut all = Vec::new();
        all.try_reserve_exact(count(self.multiset)).map_err(|_| Limit::Memory)?;
        for (high, lows) in self.halves() {
            all.extend(lows.iter().map(|&low| high << self.low_bits | u32::from(low)));
        }
        Ok(all)
    }

    #[inline(always)]
    pub(super) fn number(&self, arrangement: u32) -> usize {
        let (low, high) =
            (arrangement as usize % (1 << self.low_bits), arrangement as usize >> self.low_bits);
        usize::from(self.low_rank[low]) + self.high_rank[high] as usize
    }
}
