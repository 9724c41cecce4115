//! Rows cut into cells: what tile boards and block pictures have in common.

use std::collections::HashMap;

use super::cell::number;
use super::rows::Row;
use crate::Size;
use crate::text::error::ReadError;
use crate::text::fault::Fault;

/// What stands between a spreadsheet's or a frame's cells. Unlike spaces, two of them in a row
/// hold an empty cell.
pub(crate) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// What is written in one cell. It is empty for a blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark<'a> {
    pub(crate) text: &'a str,
    /// Where it begins in its row, in characters.
    pub(crate) column: usize,
}

impl Mark<'_> {
    pub(crate) const BLANK: Self = Self { text: "", column: 0 };

    pub(crate) fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    fn end(&self) -> usize {
        self.column + self.text.chars().count()
    }
}

/// One row's cells. The flags are those of its [`Row`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) marks: Vec<Mark<'a>>,
    /// In characters, with any spaces at its end.
    pub(crate) length: usize,
    pub(crate) is_alone: bool,
    pub(crate) after_break: bool,
    pub(crate) is_goal: bool,
}

impl<'a> Line<'a> {
    pub(crate) fn new(row: &Row, marks: Vec<Mark<'a>>) -> Self {
        let Row { line, is_alone, after_break, is_goal, .. } = *row;
        Self {
            number: line,
            marks,
            length: row.text.chars().count(),
            is_alone,
            after_break,
            is_goal,
        }
    }

    /// The cells that are not blank.
    pub(crate) fn written(&self) -> impl Iterator<Item = &'a str> {
        self.marks.iter().map(|mark| mark.text).filter(|text| !text.is_empty())
    }

    /// The cells as whole numbers, if they all are.
    pub(crate) fn integers(&self) -> Option<Vec<i32>> {
        let integer = |text: &str| text.parse().ok().or_else(|| number(text)?.try_into().ok());
        self.written().map(integer).collect()
    }

    /// Its one number, if it has nothing else.
    pub(crate) fn lone_integer(&self) -> Option<i32> {
        self.written().nth(1).is_none().then(|| self.integers()?.pop())?
    }

    /// Puts in the blanks that show only by how the marks stand under those of a full row.
    pub(crate) fn align_with(&mut self, full: &[Mark<'_>]) {
        let mut own = self.marks.iter().copied().filter(|mark| !mark.is_blank()).peekable();
        let is_under = |mark: &Mark<'_>, above: &Mark<'_>| {
            mark.column < above.end() && above.column < mark.end()
        };
        let aligned = full
            .iter()
            .map(|above| own.next_if(|mark| is_under(mark, above)).unwrap_or(Mark::BLANK));
        let aligned = aligned.collect();
        if own.next().is_none() {
            self.marks = aligned;
        }
    }
}

/// Cuts a row at delimiters and at the characters that `is_space` picks, given their neighbours.
pub(crate) fn split(text: &str, is_space: impl Fn(&str, char, &str) -> bool) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    let mut start = None;
    let mut field_is_blank = true;
    for (column, (at, character)) in text.char_indices().chain([(text.len(), ',')]).enumerate() {
        let is_delimiter = DELIMITERS.contains(&character);
        if !is_delimiter && !is_space(&text[..at], character, &text[at + character.len_utf8()..]) {
            start = start.or(Some((at, column)));
            field_is_blank = false;
        } else if let Some((from, column)) = start.take() {
            marks.push(Mark { text: &text[from..at], column });
        }
        if is_delimiter && std::mem::replace(&mut field_is_blank, true) {
            marks.push(Mark::BLANK);
        }
    }
    marks
}

/// Cuts a row at delimiters and spaces.
pub(super) fn words(text: &str) -> Vec<Mark<'_>> {
    split(text, |_, mark, _| mark == ' ')
}

/// The row from its first mark to its last.
pub(super) fn span<'a, 'b>(line: &'b Line<'a>) -> &'b [Mark<'a>] {
    let start = line.marks.iter().position(|mark| !mark.is_blank()).unwrap_or(0);
    let end = line.marks.iter().rposition(|mark| !mark.is_blank()).map_or(0, |last| last + 1);
    &line.marks[start..end]
}

/// The rows of one picture or list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table<'a> {
    pub(crate) lines: Vec<Line<'a>>,
    /// Each cell is one character or name, where otherwise it is a decimal number.
    pub(crate) is_picture: bool,
}

impl<'a> Table<'a> {
    /// An error that blames the table's first line.
    pub(crate) fn error(&self, fault: impl Into<Fault>) -> ReadError {
        match self.lines.first() {
            Some(line) => ReadError::at(line.number, fault),
            None => ReadError::new(fault),
        }
    }

    /// Every cell in reading order, with its line.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines.iter().flat_map(|line| line.marks.iter().map(|mark| (line.number, mark.text)))
    }

    /// Whether it is a list without rows: all on one line, or one to a line.
    pub(crate) fn is_flat(&self) -> bool {
        self.lines.len() == 1 || self.lines.iter().all(|line| line.marks.len() == 1)
    }

    /// Its size, if all its rows are as long.
    pub(crate) fn size(&self) -> Result<Size, ReadError> {
        let width = most_common(self.lines.iter().rev().map(|line| line.marks.len()));
        match self.lines.iter().enumerate().find(|(_, line)| line.marks.len() != width) {
            None => Ok(Size::new(width, self.lines.len())),
            Some((index, line)) => {
                let (row, found) = (index + 1, line.marks.len());
                Err(ReadError::at(line.number, Fault::UnevenRows { width, row, found }))
            }
        }
    }

    /// Takes off the blanks that every row begins or ends with: indentation, a frame, or a
    /// spreadsheet's empty columns.
    pub(crate) fn trim_margins(&mut self) {
        for _ in 0..2 {
            let blanks = |line: &Line<'_>| {
                line.marks.iter().rev().take_while(|mark| mark.is_blank()).count()
            };
            let margin = self.lines.iter().map(blanks).min().unwrap_or(0);
            for line in &mut self.lines {
                line.marks.truncate(line.marks.len() - margin);
                line.marks.reverse();
            }
        }
    }

    pub(crate) fn drop_blanks(&mut self) {
        self.lines.iter_mut().for_each(|line| line.marks.retain(|mark| !mark.is_blank()));
    }

    /// A picture of one row.
    pub(crate) fn of_row(number: usize, marks: Vec<Mark<'a>>) -> Self {
        Self { lines: vec![Line { number, marks, ..Line::default() }], is_picture: true }
    }

    /// A table of the same sort with these lines.
    pub(crate) fn with(&self, lines: &[Line<'a>]) -> Self {
        Self { lines: lines.to_vec(), is_picture: self.is_picture }
    }

    pub(crate) fn split_off(&mut self, row: usize) -> Self {
        Self { lines: self.lines.split_off(row), is_picture: self.is_picture }
    }
}

/// The value that comes most often; of several such, the last.
pub(crate) fn most_common(values: impl Iterator<Item = usize> + Clone) -> usize {
    let first = values.clone().next().unwrap_or(0);
    if values.clone().all(|value| value == first) {
        return first;
    }
    let mut counts: HashMap<usize, usize> = HashMap::new();
    values.clone().for_each(|value| *counts.entry(value).or_default() += 1);
    values.max_by_key(|value| counts[value]).unwrap_or(0)
}
