//! From a table to a size and its numbers: the header, the shape and the gap.

use super::header::Header;
use super::table::{Line, Table};
use crate::Size;
use crate::text::{Format, ReadError, ReadOptions, excerpt};
use crate::tiles::MAX_SIDE;

const INDEX_NOTE: &str = "the first number is taken for an index or the side, and the goal is \
    the standard one; for Korf's lists give --goal gap-first";

/// A tile board's numbers in reading order, with 0 for the gap. They have yet to be checked.
pub(super) struct TileList {
    pub(super) size: Size,
    pub(super) numbers: Vec<usize>,
    /// The line of each number.
    pub(super) lines: Vec<usize>,
    pub(super) note: Option<&'static str>,
}

/// A decimal number, also as `04`, or as programs write it: `4.0` or `4.0e+00`.
pub(super) fn number(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    if rest.is_empty() {
        return text.parse().ok();
    }
    let is_fraction = rest.len() < text.len() && (rest.starts_with('.') || rest.contains('+'));
    let value: f64 = is_fraction.then(|| text.parse().ok())??;
    (value.fract() == 0.0 && value < 1e9).then_some(value as usize)
}

/// Whether this is one of the ways to write the gap, other than 0 and a blank.
pub(super) fn is_gap(text: &str) -> bool {
    let words = ["x", "-1", "null", "none", "nil", "nan", "blank", "empty", "gap"];
    let is_repeated =
        |mark| !text.is_empty() && text.len() <= 3 && text.bytes().all(|byte| byte == mark);
    b"_.-*?".iter().copied().any(is_repeated)
        || words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

impl TileList {
    pub(super) fn read(table: &Table<'_>, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut table = table.clone();
        let header = if table.is_picture { None } else { Header::take(&mut table) };
        settle_blanks(&mut table, options);
        let lines = table.cells().map(|(line, _)| line).collect();
        let numbers =
            if table.is_picture { from_characters(&table)? } else { from_decimals(&table) };
        let mut list = Self { size: Size::new(0, 0), numbers, lines, note: None };
        list.size = match header {
            Some(header) => header.size_of(&table)?,
            None if table.is_flat() => {
                list.flat_size(table.is_picture, options).map_err(|cause| table.error(cause))?
            }
            None => table.size()?,
        };
        list.make_highest_the_gap();
        Ok(list)
    }

    /// A list without rows is a square, or the size given. One number more is an index or the side.
    fn flat_size(&mut self, is_picture: bool, options: &ReadOptions) -> Result<Size, String> {
        let count = self.numbers.len();
        let size = options.size.unwrap_or(Size::new(count.isqrt(), count.isqrt()));
        if size.area() == count && count >= 4 {
            return Ok(size);
        }
        if is_picture || count < 5 || size.area() != count - 1 || self.is_whole(size, options) {
            return Err(options.size.map_or_else(
                || no_size(count),
                |size| {
                    format!(
                        "a {size} board has {} cells, but there are {count} numbers",
                        size.area()
                    )
                },
            ));
        }
        self.numbers.remove(0);
        self.lines.remove(0);
        self.note = Some(INDEX_NOTE).filter(|_| options.format.is_none());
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

fn no_size(count: usize) -> String {
    if count > MAX_SIDE * MAX_SIDE {
        return format!("{count} tiles are too many: a board is at most {MAX_SIDE}x{MAX_SIDE}");
    }
    let widths = (2..=count / 2).filter(|&width| count.is_multiple_of(width));
    let mut sizes: Vec<Size> = widths.map(|width| Size::new(width, count / width)).collect();
    sizes.sort_by_key(|size| size.width.abs_diff(size.height));
    let side = count.isqrt();
    let indexed = if side * side + 1 == count {
        format!(", or an index and a {side}x{side} board")
    } else {
        String::new()
    };
    match sizes[..] {
        [one, other, ..] => format!(
            "{count} tiles could be {one} or {other}{indexed}: write them in rows, or give --size"
        ),
        _ if count == 1 => "one number is not a board".into(),
        _ => format!("{count} numbers do not fill a board of at least 2x2"),
    }
}

/// A blank is the gap only where nothing else is.
fn settle_blanks(table: &mut Table<'_>, options: &ReadOptions) {
    let written = table.lines.iter().flat_map(Line::written).count();
    let marks_gap =
        |(_, text): (usize, &str)| is_gap(text) || number(text).is_some_and(|number| number == 0);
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
            Some(value) if value < cells || !is_gap(text) && has_digits => Ok(value),
            _ if text.is_empty() || is_gap(text) => Ok(0),
            _ => Err(ReadError::at(
                line,
                format!("\"{}\" is not a tile of a board of {cells} cells", excerpt(text, 20)),
            )),
        }
    };
    table.cells().map(tile).collect()
}
