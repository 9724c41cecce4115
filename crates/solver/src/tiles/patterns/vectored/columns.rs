//! The words that stand for a position, and the columns of words that stand for a batch's steps.

use crate::machine::vectors::{Avx512, Mask, Vector, WIDTH};
use crate::tiles::batches::{Batch, Node};

/// In each frame.
pub(super) const GROUPS: usize = 4;
/// Enough positions for the waits for memory to overlap.
pub(super) const BATCH: usize = 256;

/// A word for each group of the two frames, and then those that are named below.
pub(in crate::tiles::patterns) type Position = [u32; 14];

/// A group's word has the cells that it covers. Above them are its own place in the position, and
/// the two lowest bits of its distance.
pub(super) const INDEX: u32 = 25;
pub(super) const DISTANCE: u32 = 30;

/// Four words, each with the permutations of a pair of groups.
pub(super) const PERMUTATIONS: usize = 2 * GROUPS;
/// A byte each for the two frames' totals, the gap's cell and the steps left.
pub(super) const COUNTS: usize = 12;
pub(super) const GAP: u32 = 16;
pub(super) const LEFT: u32 = 24;
/// The state of the [route](super::routes).
pub(super) const ROUTE: usize = 13;

/// The columns have the words that a step changes: those of its two groups, those of their two
/// pairs, the counts and the route. The last is its source: two bytes for the parent's place in the
/// batch, one for the parent's gap, and one for the step's ceiling.
const COLUMNS: usize = 7;
pub(super) const GROUP: usize = 0;
pub(super) const PAIR: usize = 2;
pub(super) const TRANSITION: usize = 5;
const SOURCE: usize = 6;
pub(super) const CEILING: u32 = 24;
/// One more is for the stages of a look-up: the rank of the first group's cells, and then the place
/// of its entry.
pub(super) const ENTRY: usize = COLUMNS;

#[repr(C, align(64))]
pub(in crate::tiles::patterns) struct Columns {
    words: [[u32; 4 * BATCH + WIDTH]; COLUMNS + 1],
    pub(super) count: usize,
}

impl Columns {
    pub(super) const EMPTY: Self = Self { words: [[0; _]; _], count: 0 };

    #[inline(always)]
    pub(super) fn get(&self, avx512: Avx512, column: usize, start: usize) -> Vector {
        avx512.load(&self.words[column][start % (4 * BATCH)..][..WIDTH])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, column: usize, start: usize, words: Vector) {
        let rest = &mut self.words[column][start % (4 * BATCH)..];
        words.store(rest.first_chunk_mut().expect("a column has room to spare"));
    }

    #[inline(always)]
    pub(super) fn steps(&self, avx512: Avx512, start: usize) -> [Vector; COLUMNS] {
        let mut steps = [avx512.splat(0); COLUMNS];
        for (column, words) in steps.iter_mut().enumerate() {
            *words = self.get(avx512, column, start);
        }
        steps
    }

    /// Adds the steps where the mask is set.
    #[inline(always)]
    pub(super) fn push(&mut self, mask: Mask, steps: [Vector; COLUMNS]) {
        let start = self.count;
        for (column, words) in steps.iter().enumerate() {
            self.set(column, start, words.compress(mask));
        }
        self.count = start + mask.count_ones() as usize;
    }

    /// Makes the steps.
    #[inline(always)]
    pub(super) fn make(&self, batch: Batch<'_, Position>, children: &mut Vec<Node<Position>>) {
        let start = children.len();
        let sources = &self.words[SOURCE][..self.count.min(4 * BATCH)];
        children.extend(sources.iter().map(|&source| batch.parents[usize::from(source as u16)]));
        for (step, child) in (0..sources.len()).zip(&mut children[start..]) {
            let [one, other, one_pair, other_pair, counts, route, source] =
                std::array::from_fn(|column| self.words[column][step]);
            let (one_index, other_index) =
                ((one >> INDEX) as usize % 8, (other >> INDEX) as usize % 8);
            (child.state[one_index], child.state[other_index]) = (one, other);
            child.state[PERMUTATIONS + one_index / 2] = one_pair;
            child.state[PERMUTATIONS + other_index / 2] = other_pair;
            (child.state[COUNTS], child.state[ROUTE]) = (counts, route);
            [_, _, child.gap, child.left] = counts.to_le_bytes();
            child.parent = batch.first + (source & 0xffff);
        }
    }
}
