//! Reading the tables for a column of steps.
//!
//! A look-up has three stages, with a wait for memory before the second and the third. They work
//! down the column one behind the other, so that the waits are spread over all the arithmetic.

use std::sync::Arc;

use super::columns::*;
use super::index::{Index, MOST_TILES};
use crate::machine::bit_tables::BitTables;
use crate::machine::vectors::{self, Avx512, Vector, WIDTH};
use crate::tiles::patterns::reader::Reader;

/// How many steps each stage is behind the one before.
const LAG: usize = 6 * WIDTH;

/// For both frames.
pub(super) struct VectorReader<'a> {
    avx512: Avx512,
    /// Where each cell lies in each frame, a byte for each.
    cells: [u32; 32],
    tables: BitTables<'a>,
    index: Arc<Index>,
}

impl<'a> VectorReader<'a> {
    /// If the frames are of one size, and so are the groups.
    pub(super) fn new(avx512: Avx512, readers: &'a [Reader<GROUPS>; 2]) -> Option<Self> {
        let databases =
            std::array::from_fn(|index| &readers[index / GROUPS].databases[index % GROUPS]);
        let (size, tiles) = (readers[0].frame.size, databases[0].homes.count_ones());
        let are_equal = databases.iter().all(|database| database.homes.count_ones() == tiles);
        let cells =
            |cell: usize| u16::from_le_bytes([readers[0].cells[cell], readers[1].cells[cell]]);
        (are_equal && readers[1].frame.size == size && tiles <= MOST_TILES).then(|| Self {
            avx512,
            cells: std::array::from_fn(|cell| cells(cell).into()),
            tables: BitTables::new(databases.map(|database| &database.table[..])),
            index: Index::of(size, tiles),
        })
    }

    /// Where a cell lies in the frame whose byte is at this bit.
    #[inline(always)]
    pub(super) fn laid(&self, cell: Vector, frame: Vector) -> Vector {
        cell.look_up(&self.cells) >> frame & 0xff
    }

    /// Keeps the steps that their first group allows, makes its part of them, and then puts the
    /// other group first.
    #[inline(always)]
    pub(super) fn prune(&self, steps: &mut Columns) {
        let count = std::mem::take(&mut steps.count);
        for start in (0..count + 2 * LAG).step_by(WIDTH) {
            if start < count {
                self.step(steps, start);
            }
            if start.wrapping_sub(LAG) < count {
                self.locate(steps, start - LAG);
            }
            if start.wrapping_sub(2 * LAG) < count {
                self.read(steps, start - 2 * LAG, count);
            }
        }
    }

    /// Gives the groups their new cells and permutations.
    #[inline(always)]
    fn step(&self, steps: &mut Columns, start: usize) {
        let [group, _, pair, _, counts, _, source] = steps.steps(self.avx512, start);
        let gap = self.laid(counts >> GAP, frame(group));
        let one = self.avx512.splat(1);
        let (from, to) = (one << gap, one << self.laid(source >> GAP, frame(group)));
        let moved = group ^ from ^ to;
        let before = pair >> half(group) & 0xffff;
        let after = self.index.shifted(before, group & moved, from, to);
        steps.set(GROUP, start, moved);
        steps.set(PAIR, start, pair ^ (before ^ after) << half(group));
        steps.set(ENTRY, start, self.index.rank(self.avx512, moved & ((1 << INDEX) - 1), gap));
    }

    #[inline(always)]
    fn locate(&self, steps: &mut Columns, start: usize) {
        let [group, _, pair, _, counts, ..] = steps.steps(self.avx512, start);
        let (rank, gap) =
            (steps.get(self.avx512, ENTRY, start), self.laid(counts >> GAP, frame(group)));
        let entry = self.index.entry(rank, gap, pair >> half(group) & 0xffff);
        self.tables.prefetch(group >> INDEX, entry);
        steps.set(ENTRY, start, entry);
    }

    /// Gives the groups their new distances, as [`one_bit`](crate::tiles::one_bit) does.
    #[inline(always)]
    fn read(&self, steps: &mut Columns, start: usize, count: usize) {
        let [group, other, pair, other_pair, counts, route, source] =
            steps.steps(self.avx512, start);
        let bit = self.tables.gather(group >> INDEX, steps.get(self.avx512, ENTRY, start));
        let if_farther = (group + (1 << DISTANCE)) >> (DISTANCE + 1);
        let change = self.avx512.splat(1) - (((bit ^ if_farther) & 1) << 1);
        let (group, counts) = (group + (change << DISTANCE), counts + (change << frame(group)));
        let allowed = (counts >> frame(group) & 0xff).at_most(source >> CEILING);
        let kept = allowed & vectors::first(count - start);
        steps.push(kept, [other, group, other_pair, pair, counts, route, source]);
    }
}

/// The first bit of the byte for a group's frame.
#[inline(always)]
fn frame(group: Vector) -> Vector {
    group >> (INDEX - 1) & 8
}

/// The first bit of a group's permutation in the word of its pair.
#[inline(always)]
fn half(group: Vector) -> Vector {
    group >> (INDEX - 4) & 16
}
