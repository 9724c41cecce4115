//! The search in one frame. As in the engine for steps, a batch is sifted by one table after
//! another, and each entry is asked for a pass before it is read.

use std::sync::Arc;

use super::build::{PAINTINGS, Painting};
use super::tracks::{Line, Turns};
use super::words::{self, Words};
use crate::machine;
use crate::tables::Table;
use crate::tiles::attempt::{Attempt, Halt};
use crate::tiles::batches::{self, Batch, Node, Space};
use crate::tiles::frame::Frame;
use crate::tiles::one_bit;
use crate::tiles::puzzle::Puzzle;

/// The track that the gap is about to slide along, under each painting.
#[derive(Clone, Copy)]
pub(super) struct Track {
    words: [u32; PAINTINGS],
    distances: [u8; PAINTINGS],
    line: Line,
}

pub(super) struct Slides {
    turns: Arc<Turns>,
    pages: [Page; PAINTINGS],
    /// For each cell of the frame, the cell of the puzzle.
    cells: Vec<u8>,
    /// The tracks through the start: along the gap's row, and along its column.
    starts: [Track; 2],
}

impl Slides {
    pub(super) fn new(
        puzzle: &Puzzle,
        frame: &Frame,
        paintings: &[Painting; PAINTINGS],
        tables: &[Table],
    ) -> Self {
        let (puzzle, turns) = (frame.lay(puzzle), Turns::of(frame.size));
        let pages: [Page; PAINTINGS] =
            std::array::from_fn(|index| Page::new(&paintings[index], &tables[index]));
        let by_rows = paintings.each_ref().map(|painting| {
            let tiles = puzzle.homes.iter().filter(|&&home| home != frame.gap_home);
            words::word(tiles.map(|&home| painting.colours[home]))
        });
        let [row, column] = turns.lines(puzzle.gap);
        let by_columns = by_rows.map(|word| turns.turn(row, column).apply(word));
        let starts = [(row, by_rows), (column, by_columns)].map(|(line, words)| {
            let distances =
                std::array::from_fn(|index| pages[index].measure(&turns, line, words[index]));
            Track { words, distances, line }
        });
        let mut cells: Vec<u8> = (0..frame.cells.len() as u8).collect();
        cells.sort_by_key(|&cell| frame.cells[usize::from(cell)]);
        Self { turns, pages, cells, starts }
    }

    /// Looks for a solution of so many slides whose last is along a row of the frame.
    pub(super) fn look(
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
        batches::look(attempt, self, Node { state, parent: 0, left, gap, back })
    }

    /// Keeps those of the children from `start` on that one painting's table allows. They come
    /// with their parents' words and distances under that painting, and leave with their own.
    #[inline(always)]
    fn sift(
        &self,
        painting: usize,
        children: &mut Vec<Node<Track>>,
        start: usize,
        entries: &mut Vec<usize>,
    ) {
        let page = &self.pages[painting];
        entries.clear();
        entries.extend(children[start..].iter_mut().map(|Node { state, back, .. }| {
            let word = &mut state.words[painting];
            *word = self.turns.turn(*back as Line, state.line).apply(*word);
            let entry = page.entry(state.line, *word);
            machine::prefetch(&page.table[entry / 8]);
            entry
        }));
        let mut kept = start;
        for (index, &entry) in (start..).zip(&*entries) {
            let child = children[index];
            let known = child.state.distances[painting];
            let distance = known.wrapping_add_signed(one_bit::change(known, page.bit(entry)));
            children[kept] = child;
            children[kept].state.distances[painting] = distance;
            kept += usize::from(distance <= child.left);
        }
        children.truncate(kept);
    }
}

impl Space for Slides {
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
        for painting in 0..PAINTINGS {
            self.sift(painting, children, start, entries);
        }
    }
}

/// One painting's table, with the means to find an entry.
struct Page {
    words: Arc<Words>,
    bits_in_row: usize,
    table: Table,
}

impl Page {
    fn new(painting: &Painting, table: &Table) -> Self {
        let words = Words::of(painting.stock);
        Self { words, bits_in_row: 8 * painting.row(), table: Arc::clone(table) }
    }

    #[inline(always)]
    fn entry(&self, line: Line, word: u32) -> usize {
        usize::from(line) * self.bits_in_row + self.words.number(word)
    }

    #[inline(always)]
    fn bit(&self, entry: usize) -> bool {
        self.table[entry / 8] >> (entry % 8) & 1 == 1
    }

    fn measure(&self, turns: &Turns, line: Line, word: u32) -> u8 {
        one_bit::measure(
            (line, word),
            turns.is_column(line),
            |&(line, word)| self.bit(self.entry(line, word)),
            |&(from, word)| {
                turns.crossing(from).map(move |to| (to, turns.turn(from, to).apply(word)))
            },
        )
    }
}
