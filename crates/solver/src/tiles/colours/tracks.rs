//! Tracks, and the turns between them.
//!
//! While the gap slides along a row, the colours keep their order when read row by row with the
//! gap left out. So a track is a line and an arrangement: a row and the colours read by rows, or a
//! column and the colours read by columns. Where the gap stops, it turns onto a track of the other
//! kind.

use std::ops::Range;
use std::sync::Arc;

use wiggleroom_core::Size;

use crate::tables::Memo;

/// A row or a column. The rows are numbered first, and then the columns.
pub(super) type Line = u8;

pub(super) struct Turns {
    size: Size,
    /// For rows and for columns: where each byte of a whole board's colours goes when the board
    /// is read the other way.
    transposes: [[[u32; 256]; 4]; 2],
}

impl Turns {
    pub(super) fn of(size: Size) -> Arc<Self> {
        static KNOWN: Memo<Size, Turns> = Memo::new();
        KNOWN.get(size, || {
            let Size { width, height } = size;
            Self { size, transposes: [transpose(width, height), transpose(height, width)] }
        })
    }

    #[inline(always)]
    pub(super) fn is_column(&self, line: Line) -> bool {
        usize::from(line) >= self.size.height
    }

    /// The row and the column through a cell.
    pub(super) fn lines(&self, cell: usize) -> [Line; 2] {
        [cell / self.size.width, self.size.height + cell % self.size.width].map(|line| line as Line)
    }

    /// The lines that cross this one.
    #[inline(always)]
    pub(super) fn crossing(&self, line: Line) -> Range<Line> {
        let (rows, columns) = (self.size.height as Line, self.size.width as Line);
        if self.is_column(line) { 0..rows } else { rows..rows + columns }
    }

    /// The turn from one line onto another that crosses it.
    pub(super) fn turn(&self, from: Line, to: Line) -> Turn<'_> {
        let Size { width, height } = self.size;
        let (row, column) = (usize::from(from.min(to)), usize::from(from.max(to)) - height);
        let places = [row * width + column, column * height + row];
        let kind = usize::from(self.is_column(from));
        let before = |place: usize| (1 << (2 * place)) - 1;
        Turn {
            cell: places[0],
            before_gap: [before(places[kind]), before(places[1 - kind])],
            transpose: &self.transposes[kind],
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    /// Where the gap stops.
    pub(super) cell: usize,
    /// The bits of the tiles that are read before the gap, the old way and the new.
    before_gap: [u32; 2],
    transpose: &'a [[u32; 256]; 4],
}

impl Turn<'_> {
    /// The arrangement of the new track: put the gap in, read the board the other way, take the gap
    /// out.
    #[inline(always)]
    pub(super) fn apply(&self, arrangement: u32) -> u32 {
        let [old, new] = self.before_gap;
        let bytes = (arrangement & old | (arrangement & !old) << 2).to_le_bytes();
        let part = |index: usize| self.transpose[index][usize::from(bytes[index])];
        let board = part(0) | part(1) | part(2) | part(3);
        board & new | board >> 2 & !new
    }
}

/// For a board that is read as `lines` lines of `length` cells.
fn transpose(length: usize, lines: usize) -> [[u32; 256]; 4] {
    let moved = |index: usize, byte: usize| {
        let cells = (4 * index..4 * index + 4).filter(|&cell| cell < length * lines);
        let colour = |cell: usize| (byte >> (2 * (cell % 4)) & 3) as u32;
        cells.map(|cell| colour(cell) << (2 * (cell % length * lines + cell / length))).sum()
    };
    std::array::from_fn(|index| std::array::from_fn(|byte| moved(index, byte)))
}
