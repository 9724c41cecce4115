//! Where one block can go while the others stand still. It is a flood fill on a bitboard, where a
//! shift of the whole word takes every place one step further at once.

use wiggleroom_core::Metric;

use super::bits::set_of;
use crate::blocks::tray::{Group, Tray};

/// How the blocks of one group move.
pub(super) struct MoveMasks {
    /// The group's offsets: the first, doubled by each of two shifts, and the rest. Most blocks
    /// have no rest, and so take no loop.
    first_offset: usize,
    doublings: [usize; 2],
    more_offsets: Vec<usize>,
    /// For each direction, the places that a step leads to from another.
    arrivals: [u64; 4],
    width: usize,
}

impl MoveMasks {
    pub(super) fn new(tray: &Tray, group: &Group) -> Self {
        let arrivals = std::array::from_fn(|way| {
            let arrives = |&place: &usize| group.fits[place] && group.ways().contains(&way);
            set_of(tray.next.iter().map(|next| next[way]).filter(arrives))
        });
        let (doublings, rest) = match group.offsets[..] {
            [a, b, c, d, ref rest @ ..] if b - a == d - c => ([b - a, c - a], rest),
            [a, b, ref rest @ ..] => ([b - a, 0], rest),
            _ => ([0, 0], &[][..]),
        };
        let (first_offset, width) = (group.offsets[0], tray.puzzle().size().width);
        Self { first_offset, doublings, more_offsets: rest.to_vec(), arrivals, width }
    }

    /// The places one unit of the metric away, among other blocks that cover these cells.
    #[inline(always)]
    pub(super) fn reach(&self, place: usize, others: u64, metric: Metric) -> u64 {
        let start = 1 << place;
        let double = |barred: u64, shift: &usize| barred | barred >> shift;
        let barred = start | self.doublings.iter().fold(others >> self.first_offset, double);
        let barred =
            self.more_offsets.iter().fold(barred, |barred, offset| barred | others >> offset);
        let open = self.arrivals.map(
            #[inline(always)]
            |arrivals| arrivals & !barred,
        );
        let step = |[up, down, left, right]: [u64; 4]| {
            [
                up >> self.width & open[0],
                down << self.width & open[1],
                left >> 1 & open[2],
                right << 1 & open[3],
            ]
        };
        let union = |[up, down, left, right]: [u64; 4]| up | down | left | right;
        let mut fronts = step([start; 4]);
        let mut reach = union(fronts);
        if metric == Metric::Step {
            return reach;
        }
        let mut grow = |reach: u64| {
            fronts = step(if metric == Metric::Slide { fronts } else { [reach; 4] });
            reach | union(fronts)
        };
        // Most floods end within two more steps, so this loop's end is easy to predict.
        loop {
            let before = grow(reach);
            reach = grow(before);
            if reach == before {
                return reach;
            }
        }
    }
}
