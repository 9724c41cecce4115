//! From a table to a size and its numbers: the header, the shape and the gap.

use super::cell::{is_blank_letter, is_gap, number};
use super::header::Header;
use super::table::{Line, Mark, Table};
use crate::Size;
use crate::text::doubt::Doubt;
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::format::Format;
use crate::text::options::ReadOptions;
use crate::text::printable::excerpt;
use crate::tiles::{MAX_SIDE, TileError};

/// A tile board's numbers in reading order, with 0 for the gap. They have yet to be checked.
pub(crate) struct TileList {
    pub(crate) size: Size,
    pub(crate) numbers: Vec<usize>,
    /// The line of each number.
    pub(crate) lines: Vec<usize>,
    pub(crate) doubt: Option<Doubt>,
}

impl TileList {
    pub(crate) fn read(table: &Table<'_>, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut table = table.clone();
        let header = if table.is_picture { None } else { Header::take(&mut table) };
        settle_blanks(&mut table, options);
        add_last_gap(&mut table);
        let lines = table.cells().map(|(line, _)| line).collect();
        let numbers =
            if table.is_picture { from_characters(&table)? } else { from_decimals(&table) };
        let mut list = Self { size: Size::new(0, 0), numbers, lines, doubt: None };
        list.size = match header {
            Some(header) => header.size_of(&table, options.size)?,
            None if table.is_flat() => {
                list.flat_size(table.is_picture, options).map_err(|fault| table.error(fault))?
            }
            None => table.size()?,
        };
        list.make_highest_the_gap();
        Ok(list)
    }

    /// A list without rows is a square, or the size given. One number more is an index or the side.
    fn flat_size(&mut self, is_picture: bool, options: &ReadOptions) -> Result<Size, Fault> {
        let count = self.numbers.len();
        let size = options.size.unwrap_or(Size::new(count.isqrt(), count.isqrt()));
        if size.area() == count && count >= 4 {
            return Ok(size);
        }
        if is_picture || count < 5 || size.area() != count - 1 || self.is_whole(size, options) {
            let miscounted = |size| TileError::Count(size, count).into();
            return Err(options.size.map_or_else(|| no_size(count), miscounted));
        }
        self.numbers.remove(0);
        self.lines.remove(0);
        self.doubt = options.format.is_none().then_some(Doubt::KorfsGoal);
        Ok(size)
    }

    /// Whether the first number is rather a tile: no number repeats it or lies beyond the list.
    /// From 4x4 on, a square after an index is far likelier than, say, a flat 13x2.
    fn is_whole(&self, square: Size, options: &ReadOptions) -> bool {
        let (first, rest) = (self.numbers[0], &self.numbers[1..]);
        let is_told =
            options.size.is_some() || options.format.is_some_and(|format| format != Format::Tiles);
        let is_square = square.width >= 4 && first >= square.area();
        !is_told && !is_square && first <= self.numbers.len() && !rest.contains(&first)
    }

    fn make_highest_the_gap(&mut self) {
        let cells = self.numbers.len();
        if !self.numbers.contains(&0) {
            self.numbers
                .iter_mut()
                .filter(|number| **number == cells)
                .for_each(|number| *number = 0);
        }
    }
}

fn no_size(count: usize) -> Fault {
    if count > MAX_SIDE * MAX_SIDE {
        return Fault::TooManyTiles(count);
    }
    let widths = (2..=count / 2).filter(|&width| count.is_multiple_of(width));
    let mut sizes: Vec<Size> = widths.map(|width| Size::new(width, count / width)).collect();
    tiny_sort::stable::sort_by_key(&mut sizes, |size| size.width.abs_diff(size.height));
    let side = count.isqrt();
    let indexed = (side * side + 1 == count).then_some(Size::new(side, side));
    match sizes[..] {
        [one, other, ..] => Fault::SeveralSizes { sizes: [one, other], indexed },
        _ => Fault::NoSize(count),
    }
}

/// A blank is the gap only where nothing else is.
pub(crate) fn settle_blanks(table: &mut Table<'_>, options: &ReadOptions) {
    let written = table.lines.iter().flat_map(Line::written).count();
    let marks_gap = |(_, text): (usize, &str)| {
        is_gap(text) || number(text) == Some(0) || is_blank_letter(text) && !table.is_picture
    };
    let fills_a_board =
        |count: usize| options.size.map_or(count.isqrt().pow(2), Size::area) == count;
    if table.cells().any(marks_gap) || table.lines.len() == 1 && fills_a_board(written) {
        return table.drop_blanks();
    }
    if table.lines.len() > 1 || table.cells().count() > written + 1 {
        table.trim_margins();
    }
    let Some(full) = table.lines.iter().max_by_key(|line| line.marks.len()).cloned() else {
        return;
    };
    // Spaces get lost in pasting, so a short row has its gap at the end only if that still shows.
    let last_column = full.marks.last().map_or(0, |mark| mark.column);
    for line in &mut table.lines {
        if line.is_alone && line.marks.len() + 1 == full.marks.len() && line.length > last_column {
            line.align_with(&full.marks);
        }
    }
}

/// The gap may be left unwritten at the very end, if the numbers are all there without it.
fn add_last_gap(table: &mut Table<'_>) {
    let [full, .., last] = &table.lines[..] else { return };
    if table.is_picture || last.marks.len() + 1 != full.marks.len() {
        return;
    }
    let count = table.cells().count();
    let is_tile = |(_, text)| number(text).is_some_and(|number| (1..=count).contains(&number));
    if table.cells().all(is_tile) {
        table.lines.last_mut().into_iter().for_each(|last| last.marks.push(Mark::BLANK));
    }
}

/// Where -1 is the gap, as in RuneLite, the tiles may count from 0.
fn from_decimals(table: &Table<'_>) -> Vec<usize> {
    let has = |wanted| table.cells().any(|(_, text)| text == wanted);
    let shift = usize::from(has("-1") && has("0"));
    table
        .cells()
        .map(|(_, text)| number(text).map_or(0, |number| number.saturating_add(shift)))
        .collect()
}

/// One character a tile: digits and then letters, as in hex, or letters alone from `a` = 1.
fn from_characters(table: &Table<'_>) -> Result<Vec<usize>, ReadError> {
    let has_digits = table.cells().any(|(_, text)| number(text).is_some_and(|number| number > 0));
    let (shift, cells) = (if has_digits { 0 } else { 9 }, table.cells().count());
    let tile = |(line, text): (usize, &str)| {
        let value = text.parse().ok().and_then(|mark: char| mark.to_digit(36));
        match value.map(|value| (value as usize).saturating_sub(shift)) {
            _ if has_digits && cells <= 10 && is_blank_letter(text) => Ok(0),
            Some(value) if value < cells || !is_gap(text) && has_digits => Ok(value),
            _ if text.is_empty() || is_gap(text) => Ok(0),
            _ => Err(ReadError::at(line, Fault::NotATile { text: excerpt(text, 20), cells })),
        }
    };
    table.cells().map(tile).collect()
}
