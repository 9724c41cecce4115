//! The search in one frame. As in the engine for steps, a batch is pruned by one table after
//! another, and each entry is asked for a pass before it is read.

use std::sync::Arc;

use super::arrangements::{self, Arrangements};
use super::build::{ABSTRACTIONS, Abstraction};
use super::tracks::{Line, Turns};
use crate::machine;
use crate::tables::Table;
use crate::tiles::attempt::{Attempt, Halt};
use crate::tiles::batches::{self, Batch, Expander, Node};
use crate::tiles::frame::Frame;
use crate::tiles::one_bit;
use crate::tiles::puzzle::Puzzle;

/// The track that the gap is about to slide along, under each abstraction.
#[derive(Clone, Copy)]
pub(super) struct Track {
    arrangements: [u32; ABSTRACTIONS],
    distances: [u8; ABSTRACTIONS],
    line: Line,
}

pub(super) struct Slides {
    turns: Arc<Turns>,
    databases: [Database; ABSTRACTIONS],
    /// For each cell of the frame, the cell of the puzzle.
    cells: Vec<u8>,
    /// The tracks through the start: along the gap's row, and along its column.
    starts: [Track; 2],
}

impl Slides {
    pub(super) fn new(
        puzzle: &Puzzle,
        frame: &Frame,
        abstractions: &[Abstraction; ABSTRACTIONS],
        tables: &[Table],
    ) -> Self {
        let (puzzle, turns) = (frame.transform(puzzle), Turns::of(frame.size));
        let databases: [Database; ABSTRACTIONS] =
            std::array::from_fn(|index| Database::new(&abstractions[index], &tables[index]));
        let by_rows = abstractions.each_ref().map(|abstraction| {
            let tiles = puzzle.homes.iter().filter(|&&home| home != frame.gap_home);
            arrangements::arrangement(tiles.map(|&home| abstraction.colours[home]))
        });
        let [row, column] = turns.lines(puzzle.gap);
        let by_columns = by_rows.map(|arrangement| turns.turn(row, column).apply(arrangement));
        let starts = [(row, by_rows), (column, by_columns)].map(|(line, arrangements)| {
            let distances = std::array::from_fn(|index| {
                databases[index].measure(&turns, line, arrangements[index])
            });
            Track { arrangements, distances, line }
        });
        let mut cells: Vec<u8> = (0..frame.cells.len() as u8).collect();
        tiny_sort::stable::sort_by_key(&mut cells, |&cell| frame.cells[usize::from(cell)]);
        Self { turns, databases, cells, starts }
    }

    /// Looks for a solution of so many slides whose last is along a row of the frame.
    pub(super) fn depth_first(
        &self,
        attempt: &Attempt<'_>,
        length: u32,
    ) -> Result<Option<Vec<usize>>, Halt> {
        // The last slide is along the goal's own track; each of the others ends in a turn.
        let left = (length - 1) as u8;
        let kind = usize::from(left % 2);
        let (state, back) = (self.starts[kind], self.starts[1 - kind].line.into());
        if state.distances.iter().any(|&distance| distance > left) {
            return Ok(None);
        }
        let gap = attempt.puzzle.gap as u8;
        batches::depth_first(
            attempt,
            attempt.puzzle,
            self,
            Node { state, parent: 0, left, gap, back },
        )
    }

    /// Keeps those of the children from `start` on that one abstraction's table allows. They come
    /// with their parents' arrangements and distances under that abstraction, and leave with their
    /// own.
    #[inline(always)]
    fn prune(
        &self,
        abstraction: usize,
        children: &mut Vec<Node<Track>>,
        start: usize,
        entries: &mut Vec<usize>,
    ) {
        let database = &self.databases[abstraction];
        entries.clear();
        entries.extend(children[start..].iter_mut().map(|Node { state, back, .. }| {
            let arrangement = &mut state.arrangements[abstraction];
            *arrangement = self.turns.turn(*back as Line, state.line).apply(*arrangement);
            let entry = database.entry(state.line, *arrangement);
            machine::prefetch(&database.table[entry / 8]);
            entry
        }));
        let mut kept = start;
        for (index, &entry) in (start..).zip(&*entries) {
            let child = children[index];
            let known = child.state.distances[abstraction];
            let distance = known.wrapping_add_signed(one_bit::change(known, database.bit(entry)));
            children[kept] = child;
            children[kept].state.distances[abstraction] = distance;
            kept += usize::from(distance <= child.left);
        }
        children.truncate(kept);
    }
}

impl Expander for Slides {
    type State = Track;
    type Scratch = Vec<usize>;

    fn scratch(&self) -> Self::Scratch {
        Vec::new()
    }

    #[inline(always)]
    fn expand(
        &self,
        Batch { parents, first }: Batch<'_, Track>,
        children: &mut Vec<Node<Track>>,
        entries: &mut Self::Scratch,
    ) {
        let start = children.len();
        for (parent, node) in (first..).zip(parents) {
            let (back, crossing) = (node.state.line, self.turns.crossing(node.state.line));
            children.extend((crossing.start..crossing.end - 1).map(|other| {
                let line = other + Line::from(other >= node.back as Line);
                let gap = self.cells[self.turns.turn(back, line).cell];
                Node {
                    state: Track { line, ..node.state },
                    parent,
                    left: node.left - 1,
                    gap,
                    back: back.into(),
                }
            }));
        }
        for abstraction in 0..ABSTRACTIONS {
            self.prune(abstraction, children, start, entries);
        }
    }
}

/// One abstraction's table, with the means to find an entry.
struct Database {
    arrangements: Arc<Arrangements>,
    bits_in_row: usize,
    table: Table,
}

impl Database {
    fn new(abstraction: &Abstraction, table: &Table) -> Self {
        let arrangements = Arrangements::of(abstraction.multiset);
        Self { arrangements, bits_in_row: 8 * abstraction.row(), table: Arc::clone(table) }
    }

    #[inline(always)]
    fn entry(&self, line: Line, arrangement: u32) -> usize {
        usize::from(line) * self.bits_in_row + self.arrangements.number(arrangement)
    }

    #[inline(always)]
    fn bit(&self, entry: usize) -> bool {
        self.table[entry / 8] >> (entry % 8) & 1 == 1
    }

    fn measure(&self, turns: &Turns, line: Line, arrangement: u32) -> u8 {
        one_bit::measure(
            (line, arrangement),
            turns.is_column(line),
            |&(line, arrangement)| self.bit(self.entry(line, arrangement)),
            |&(from, arrangement)| {
                turns.crossing(from).map(move |to| (to, turns.turn(from, to).apply(arrangement)))
            },
        )
    }
}
