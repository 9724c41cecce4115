//! Breadth-first search of a whole tile board, with three bits for each position: reached, in the
//! layer, and in the next one (after Korf, "Minimizing disk I/O in two-bit breadth-first search",
//! 2008).
//!
//! It never handles one position. The 60 that [share a word](super::ranking) all step to one other
//! word, which a table gives.

use std::iter::repeat_n;
use std::mem::take;

use wiggleroom_core::{Board, Metric};

use super::orders::{Orders, Shift};
use super::ranking::{Address, Ranking};
use crate::bfs::reserve;
use crate::search::Search;
use crate::{Limit, machine};

const WORDS_PER_TICK: usize = 1 << 12;

/// A set of positions: for each cell, the words of those that have the gap there.
type Rows = Vec<Vec<u64>>;

/// Where each word of a row leads when the gap steps to the next line.
struct Steps {
    words: Vec<u32>,
    shifts: Vec<Shift>,
}

pub(super) struct Sweep<'a> {
    search: &'a Search<'a>,
    pub(super) ranking: Ranking,
    /// By the gap's cell. Those of the last line have none.
    steps: Vec<Steps>,
    reached: Rows,
    layer: Rows,
    next: Rows,
    /// How many positions each row of the layer has.
    widths: Vec<u64>,
}

impl<'a> Sweep<'a> {
    /// How many words a row has, if the sweep of this board fits the memory limit.
    pub(super) fn words(search: &Search<'_>) -> Result<usize, Limit> {
        let cells = search.board.size().area();
        let bytes_each = cells * (3 * size_of::<u64>() + size_of::<u32>() + size_of::<Shift>());
        let bytes = |words: u32| u64::from(words) * bytes_each as u64 + Orders::BYTES as u64;
        let words = Ranking::words(cells).filter(|&words| bytes(words) <= search.memory_limit());
        words.map(|words| words as usize).ok_or(Limit::Memory)
    }

    pub(super) fn new(search: &'a Search<'a>, words: usize) -> Result<Self, Limit> {
        let ranking = Ranking::new(search.board.size());
        let cells = ranking.cells.len();
        let rows = || (0..cells).map(|_| filled(search, 0, words)).collect::<Result<Rows, _>>();
        let (reached, layer, next) = (rows()?, rows()?, rows()?);
        let mut steps = Vec::new();
        for _ in ranking.width..cells {
            let shifts = filled(search, Shift::NONE, words)?;
            steps.push(Steps { words: filled(search, 0, words)?, shifts });
        }
        let mut places = Vec::new();
        for word in 0..words {
            if word % WORDS_PER_TICK == 0 {
                search.tick(0)?;
            }
            ranking.places(word, &mut places);
            for (gap, steps) in steps.iter_mut().enumerate() {
                let (next, shift) = ranking.step(&places, gap);
                (steps.words[word], steps.shifts[word]) = (next as u32, shift);
            }
        }
        Ok(Self { search, ranking, steps, reached, layer, next, widths: vec![0; cells] })
    }

    /// Starts again, with this as the whole layer.
    pub(super) fn start(&mut self, Address { gap, word, bits }: Address) -> Result<u64, Limit> {
        self.reached.iter_mut().for_each(|row| row.fill(0));
        self.next[gap][word] = bits;
        self.settle()
    }

    pub(super) fn has(&self, Address { gap, word, bits }: Address) -> bool {
        self.layer[gap][word] & bits != 0
    }

    /// The layer's positions.
    pub(super) fn boards(&self) -> impl Iterator<Item = Board> {
        let addresses = self.layer.iter().enumerate().flat_map(|(gap, row)| {
            row.iter().enumerate().map(move |(word, &bits)| Address { gap, word, bits })
        });
        let taken = addresses.filter(|address| address.bits != 0);
        taken.flat_map(|address| self.ranking.boards(self.search.board, address))
    }

    /// Goes on to the next layer, and says how many positions it has.
    pub(super) fn advance(&mut self, metric: Metric) -> Result<u64, Limit> {
        let (width, by_steps) = (self.ranking.width, metric == Metric::Step);
        let upper = 0..self.steps.len();
        let down = upper.clone().map(|gap| (gap, gap + width));
        for (from, to) in down.chain(upper.rev().map(|gap| (gap + width, gap))) {
            if !by_steps || self.widths[from] > 0 {
                self.search.tick(0)?;
                self.cross(from, to, by_steps);
            }
        }
        for (from, row) in self.layer.iter().enumerate().filter(|(gap, _)| self.widths[*gap] > 0) {
            let line = (from - from % width..).take(width);
            for to in line.filter(|&to| to != from && (!by_steps || to.abs_diff(from) == 1)) {
                self.next[to].iter_mut().zip(row).for_each(|(next, word)| *next |= word);
            }
        }
        self.settle()
    }

    /// Steps the gap to a cell in the line above or below. In slides, whatever has just arrived
    /// along this column goes on too.
    fn cross(&mut self, from: usize, to: usize, by_steps: bool) {
        let (mut arrivals, orders) = (take(&mut self.next[to]), &self.ranking.orders);
        let layer = &self.layer[from][..];
        let passing = if by_steps { layer } else { &self.next[from] };
        let Steps { words, shifts } = &self.steps[from.min(to)];
        for (upper, (&lower, &shift)) in words.iter().zip(shifts).enumerate() {
            let (source, target, shift) = match from < to {
                true => (upper, lower as usize, shift),
                false => (lower as usize, upper, shift.reversed()),
            };
            let set = layer[source] | passing[source];
            if set != 0 {
                arrivals[target] |= orders.shifted(set, shift);
            }
        }
        self.next[to] = arrivals;
    }

    /// Makes the layer of those arrivals that are new, and counts them.
    fn settle(&mut self) -> Result<u64, Limit> {
        for (gap, width) in self.widths.iter_mut().enumerate() {
            let rows = self.next[gap].iter_mut().zip(&mut self.reached[gap]);
            let rows = rows.zip(&mut self.layer[gap]);
            *width = machine::at_full_speed(
                #[inline(always)]
                || {
                    let mut count = 0;
                    for ((next, reached), layer) in rows {
                        *layer = take(next) & !*reached;
                        *reached |= *layer;
                        count += u64::from(layer.count_ones());
                    }
                    count
                },
            );
            self.search.tick(*width)?;
        }
        Ok(self.widths.iter().sum())
    }
}

fn filled<T: Clone>(search: &Search<'_>, value: T, length: usize) -> Result<Vec<T>, Limit> {
    search.tick(0)?;
    let mut values = Vec::new();
    reserve(&mut values, length)?;
    values.extend(repeat_n(value, length));
    Ok(values)
}
