//! Where one block can go while the others stand still. It spreads like a flood, and a shift of
//! the whole word takes every place one step further at once.

use wiggleroom_core::Metric;

use super::bits::set_of;
use crate::blocks::tray::{Group, Tray};

/// How the blocks of one group move.
pub(super) struct Gait {
    /// The group's offsets. Most blocks have at most four, and those take no loop.
    offsets: [u8; 4],
    more_offsets: Vec<u8>,
    /// For each direction, the places that a step leads to from another.
    arrivals: [u64; 4],
    width: usize,
}

impl Gait {
    pub(super) fn new(tray: &Tray, group: &Group) -> Self {
        let arrivals = std::array::from_fn(|way| {
            set_of(tray.next.iter().map(|next| next[way]).filter(|&place| group.fits[place]))
        });
        let offsets = std::array::from_fn(|index| group.offsets[index % group.offsets.len()] as u8);
        let more_offsets = group.offsets.iter().skip(4).map(|&offset| offset as u8).collect();
        Self { offsets, more_offsets, arrivals, width: tray.puzzle().size().width }
    }

    /// The places one unit of the metric away, among other blocks that cover these cells.
    #[inline(always)]
    pub(super) fn reach(&self, place: usize, others: u64, metric: Metric) -> u64 {
        let start = 1 << place;
        let bar = |barred: u64, offset: &u8| barred | others >> offset;
        let barred = self.more_offsets.iter().fold(self.offsets.iter().fold(start, bar), bar);
        let step = |[up, down, left, right]: [u64; 4]| {
            let moved = [up >> self.width, down << self.width, left >> 1, right << 1];
            std::array::from_fn(|way| moved[way] & self.arrivals[way] & !barred)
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
