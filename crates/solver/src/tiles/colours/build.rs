//! Building an abstraction's table, by a breadth-first search from the goal. The table has a row of
//! bits for each line, with one for each arrangement.

use std::time::Duration;

use wiggleroom_core::Size;

use super::arrangements::{self, Arrangements, Multiset};
use super::tracks::{Line, Turn, Turns};
use crate::Limit;
use crate::machine;
use crate::tables::{OnProgress, TableSpec};
use crate::tiles::frame::Frame;
use crate::tiles::one_bit;

/// How many tables are read in each frame.
pub(super) const ABSTRACTIONS: usize = 3;

const BYTES_PER_REPORT: usize = 1 << 14;

/// A colour for each tile.
pub(super) struct Abstraction {
    pub(super) size: Size,
    /// By the tile's home.
    pub(super) colours: Vec<u8>,
    pub(super) multiset: Multiset,
    goal: (Line, u32),
}

impl Abstraction {
    pub(super) fn new(frame: &Frame, colours: Vec<u8>) -> Self {
        let homes = (0..colours.len()).filter(|&home| home != frame.gap_home);
        let arrangement = arrangements::arrangement(homes.map(|home| colours[home]));
        let goal = ((frame.gap_home / frame.size.width) as Line, arrangement);
        Self {
            size: frame.size,
            multiset: arrangements::multiset(arrangement, colours.len() - 1),
            colours,
            goal,
        }
    }

    /// The bytes in a row of the table.
    pub(super) fn row(&self) -> usize {
        arrangements::count(self.multiset).next_multiple_of(64) / 8
    }

    fn lines(&self) -> usize {
        self.size.width + self.size.height
    }
}

impl TableSpec for Abstraction {
    fn name(&self) -> String {
        format!("{}-slide-{:x}-{}", self.size, self.goal.1, self.goal.0)
    }

    fn bytes(&self) -> usize {
        self.lines() * self.row()
    }

    fn working_bytes(&self) -> usize {
        2 * self.bytes() + size_of::<u32>() * arrangements::count(self.multiset)
    }

    fn cost(&self) -> Duration {
        Duration::from_nanos(100 * self.bytes() as u64)
    }

    fn build(&self, on_progress: OnProgress<'_>) -> Result<Vec<u8>, Limit> {
        let (turns, arrangements, row) =
            (Turns::of(self.size), Arrangements::of(self.multiset), self.row());
        let all = arrangements.all()?;
        let zeroed = || machine::try_zeroed(self.bytes());
        let (mut table, mut reached, mut newest) = (zeroed()?, zeroed()?, zeroed()?);
        let (mut line, arrangement) = self.goal;
        mark(&mut newest[usize::from(line) * row..], arrangements.number(arrangement));
        mark(&mut reached[usize::from(line) * row..], arrangements.number(arrangement));

        let (mut total, entries) = (0, (self.lines() * all.len()) as f32);
        let mut batch = Vec::new();
        for distance in 1.. {
            let (before, targets) = (total, turns.crossing(line));
            for from in turns.crossing(targets.start) {
                for start in (0..row).step_by(BYTES_PER_REPORT) {
                    let bits = &mut newest[usize::from(from) * row..][start..row];
                    take_marked(bits, &all[(8 * start).min(all.len())..], &mut batch);
                    for to in targets.clone() {
                        let target = &mut newest[usize::from(to) * row..][..row];
                        spread(&batch, turns.turn(from, to), &arrangements, target);
                    }
                    total += batch.len();
                    on_progress(total as f32 / entries)?;
                }
            }
            if total == before {
                break;
            }
            let rows = usize::from(targets.start) * row..usize::from(targets.end) * row;
            settle(
                &mut newest[rows.clone()],
                &mut reached[rows.clone()],
                &mut table[rows],
                distance,
            );
            line = targets.start;
        }
        Ok(table)
    }
}

#[inline(always)]
fn mark(bits: &mut [u8], number: usize) {
    bits[number / 8] |= 1 << (number % 8);
}

/// Lists the arrangements that are marked in the first stretch of a row, and takes their marks
/// away.
fn take_marked(bits: &mut [u8], arrangements: &[u32], marked: &mut Vec<u32>) {
    marked.clear();
    let stretch = bits.as_chunks_mut().0.iter_mut().take(BYTES_PER_REPORT / 8);
    for (bytes, arrangements) in stretch.zip(arrangements.chunks(64)) {
        let mut marks = u64::from_le_bytes(std::mem::take(bytes));
        while marks != 0 {
            marked.push(arrangements[marks.trailing_zeros() as usize]);
            marks &= marks - 1;
        }
    }
}

/// Marks where a turn takes each of some arrangements.
fn spread(batch: &[u32], turn: Turn<'_>, arrangements: &Arrangements, target: &mut [u8]) {
    machine::at_full_speed(
        #[inline(always)]
        || {
            batch
                .iter()
                .for_each(|&arrangement| mark(target, arrangements.number(turn.apply(arrangement))))
        },
    );
}

/// Keeps only the marks that are new, and enters them.
fn settle(newest: &mut [u8], reached: &mut [u8], table: &mut [u8], distance: u8) {
    let stored = if one_bit::stored(distance) { u8::MAX } else { 0 };
    for ((new, reached), entry) in newest.iter_mut().zip(reached).zip(table) {
        *new &= !*reached;
        *reached |= *new;
        *entry |= *new & stored;
    }
}
