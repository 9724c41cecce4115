//! Building a group's table, by a breadth-first search from the goal.
//!
//! Each region has a row of bits, one for each permutation. The search never handles one position:
//! it takes over a neighbouring region's whole row of reached permutations at once.

use std::time::Duration;

use wiggleroom_core::Size;

use super::permutations::{self, Permutations};
use super::regions::{Adjacency, Region, Regions};
use crate::Limit;
use crate::machine;
use crate::tables::{OnProgress, TableSpec};
use crate::tiles::one_bit;

/// A group of tiles, as the cells that they cover at the goal and the gap's region there.
#[derive(Clone)]
pub(super) struct Pattern {
    pub(super) size: Size,
    pub(super) goal: Region,
}

impl Pattern {
    pub(super) fn new(size: Size, homes: &[usize], gap_home: usize) -> Self {
        let covered = homes.iter().map(|home| 1 << home).sum();
        Self { size, goal: Adjacency::new(size).region(covered, gap_home as u8) }
    }

    pub(super) fn tiles(&self) -> u32 {
        self.goal.covered.count_ones()
    }

    /// The first cell on which the gap may end.
    fn gap(&self) -> u8 {
        self.goal.free.trailing_zeros() as u8
    }
}

impl TableSpec for Pattern {
    fn name(&self) -> String {
        format!("{}-step-{:x}-{}", self.size, self.goal.covered, self.gap())
    }

    fn bytes(&self) -> usize {
        Regions::of(self.size, self.tiles()).count * Permutations::classes(self.tiles())
    }

    fn working_bytes(&self) -> usize {
        self.bytes() + 16 * Regions::of(self.size, self.tiles()).count
    }

    fn cost(&self) -> Duration {
        let regions = Regions::of(self.size, self.tiles()).count;
        Duration::from_nanos(20 * self.bytes() as u64 + 2000 * regions as u64)
    }

    fn build(&self, on_progress: OnProgress<'_>) -> Result<Vec<u8>, Limit> {
        let (regions, permutations) =
            (Regions::of(self.size, self.tiles()), Permutations::of(self.tiles()));
        let mut builder = TableBuilder::new(self, &regions, &permutations)?;
        let all = regions.all();
        let regions_per_report = (1 << 18) / (builder.row + 100);
        let entries = (regions.count as f32) * (Permutations::count(self.tiles()) as f32);
        for distance in 1.. {
            let before = builder.total;
            for (number, &region) in all.iter().enumerate() {
                if regions.adjacency.is_odd(region.covered, self.goal.covered)
                    == (distance % 2 == 1)
                {
                    machine::at_full_speed(
                        #[inline(always)]
                        || builder.visit(number, region, distance),
                    );
                }
                if number % regions_per_report == 0 {
                    on_progress(builder.total as f32 / entries)?;
                }
            }
            if builder.total == before {
                break;
            }
        }
        Ok(builder.table)
    }
}

/// `TURNED[pairs][byte]` is a class's byte with those pairs turned round in each of its
/// permutations.
static TURNED: [[u8; 256]; 8] = {
    let mut turned = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 * 8 {
        let (pairs, byte, bit) = (index >> 11, index >> 3 & 255, index & 7);
        turned[pairs][byte] |= ((byte >> bit & 1) << (bit ^ pairs)) as u8;
        index += 1;
    }
    turned
};

struct TableBuilder<'a> {
    regions: &'a Regions,
    permutations: &'a Permutations,
    /// The bytes in a row.
    row: usize,
    table: Vec<u8>,
    reached: Vec<u8>,
    /// For each region, how many of its permutations are still to be reached.
    unreached: Vec<u16>,
    /// For each region, one more than the greatest distance in it so far.
    latest: Vec<u8>,
    arrivals: Vec<u8>,
    total: u64,
}

impl<'a> TableBuilder<'a> {
    fn new(
        pattern: &Pattern,
        regions: &'a Regions,
        permutations: &'a Permutations,
    ) -> Result<Self, Limit> {
        let row = Permutations::classes(pattern.tiles());
        let mut builder = Self {
            regions,
            permutations,
            row,
            table: machine::try_zeroed(pattern.bytes())?,
            reached: machine::try_zeroed(pattern.bytes())?,
            unreached: vec![Permutations::count(pattern.tiles()) as u16; regions.count],
            latest: vec![0; regions.count],
            arrivals: vec![0; row],
            total: 0,
        };
        builder.arrivals[0] = 1;
        builder.settle(regions.region_map(pattern.goal.covered).region(pattern.gap()), 0);
        Ok(builder)
    }

    /// Finds the permutations in a region that are at this distance. Its neighbours are all of the
    /// other parity, so nothing that they have reached is as far as that.
    #[inline(always)]
    fn visit(&mut self, number: usize, region: Region, distance: u8) {
        if self.unreached[number] == 0 {
            return;
        }
        let mut has_news = false;
        for (from, to) in self.regions.adjacency.exits(region) {
            let (covered, places) = permutations::step(region.covered, from, to);
            let neighbour = self.regions.region_map(covered).region(from);
            if self.latest[neighbour] == distance {
                self.take_over(neighbour, places);
                has_news = true;
            }
        }
        if has_news {
            self.settle(number, distance);
        }
    }

    #[inline(always)]
    fn take_over(&mut self, neighbour: usize, places: (usize, usize)) {
        let reached = &self.reached[neighbour * self.row..][..self.row];
        if places.0 == places.1 {
            self.arrivals.iter_mut().zip(reached).for_each(|(arrival, byte)| *arrival |= byte);
        } else {
            for (arrival, &number) in self.arrivals.iter_mut().zip(self.permutations.shifts(places))
            {
                let byte = reached[usize::from(number >> 3)];
                *arrival |= TURNED[usize::from(number & 7)][usize::from(byte)];
            }
        }
    }

    /// Enters those of the arrivals that are new.
    #[inline(always)]
    fn settle(&mut self, number: usize, distance: u8) {
        let row = number * self.row..(number + 1) * self.row;
        let stored = if one_bit::stored(distance) { u8::MAX } else { 0 };
        let entries = self.reached[row.clone()].iter_mut().zip(&mut self.table[row]);
        let mut count = 0;
        for (arrival, (reached, entry)) in self.arrivals.iter_mut().zip(entries) {
            let new = std::mem::take(arrival) & !*reached;
            *reached |= new;
            *entry |= new & stored;
            count += new.count_ones() as u16;
        }
        if count > 0 {
            self.latest[number] = distance + 1;
            self.unreached[number] -= count;
            self.total += u64::from(count);
        }
    }
}
