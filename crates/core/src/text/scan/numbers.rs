//! Finding the rows of numbers in a text, among its titles and remarks.

use std::collections::HashSet;
use std::mem::take;

use super::cell::{is_blank_letter, is_gap, number};
use super::remarks::{Hash, has_word};
use super::rows::{Row, Sheet};
use super::table::{Line, Mark, Table, most_common, split};
use super::tables::Tables;
use crate::Size;
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::printable::excerpt;
use crate::tiles::Goal;

/// The rows of numbers in a text.
pub(crate) struct Numbers<'a> {
    pub(crate) table: Table<'a>,
    /// The first word in those rows that is no number.
    pub(crate) stranger: Option<ReadError>,
    pub(crate) named_goal: Option<Goal>,
}

impl<'a> Numbers<'a> {
    /// The rows, split into the position and any goal after it.
    pub(crate) fn tables(&self) -> Result<Tables<'a>, ReadError> {
        self.stranger.clone().map_or(Ok(()), Err)?;
        let mut position = self.table.clone();
        let goal = start_of_goal(&position).map(|row| position.split_off(row));
        Ok(Tables::new(position, goal, self.named_goal.clone()))
    }
}

/// The rows of numbers, if the text seems to hold numbers with something between them. Where `#`
/// is a wall, it may stand among them.
pub(crate) fn find(sheet: &Sheet, hash: Hash) -> Option<Numbers<'_>> {
    let lines: Vec<Line<'_>> = sheet.rows.iter().map(|row| Line::new(row, marks(row))).collect();
    if !are_numbers(&lines) {
        return None;
    }
    let stranger_in = |line: &Line<'_>| {
        let is_gap = |text| is_blank_letter(text) && count_numbers(line) > 0;
        let is_known = |text| is_cell(text) || is_gap(text) || hash == Hash::Wall && text == "#";
        line.written().find(|text| !is_known(text)).map(|text| excerpt(text, 20))
    };
    let lengths = lines.iter().filter(|line| stranger_in(line).is_none());
    let lengths: Vec<usize> = lengths.map(|line| line.written().count()).collect();
    let (width, area) = (most_common(lengths.iter().copied()), lengths.iter().sum());
    let mut numbers =
        Numbers { table: Table::default(), stranger: None, named_goal: sheet.named_goal.clone() };
    let (mut after_break, mut is_goal) = (false, false);
    for (row, line) in sheet.rows.iter().zip(lines) {
        after_break |= line.after_break;
        is_goal |= line.is_goal;
        let is_above = numbers.table.lines.is_empty();
        match stranger_in(&line).filter(|_| !(is_above && is_size(&line))) {
            None if line.written().next().is_none() => continue,
            None => {}
            Some(_) if is_prose(row, &line, is_above) && !is_spoilt_row(&line, width, area) => {
                continue;
            }
            Some(text) => {
                numbers
                    .stranger
                    .get_or_insert_with(|| ReadError::at(row.line, Fault::NotANumber(text)));
            }
        }
        numbers.table.lines.push(Line {
            after_break: take(&mut after_break),
            is_goal: take(&mut is_goal),
            ..line
        });
    }
    Some(numbers)
}

fn are_numbers(lines: &[Line<'_>]) -> bool {
    let counts: Vec<usize> = lines.iter().map(count_numbers).collect();
    let total: usize = counts.iter().sum();
    let is_a_column = || lines.iter().any(|line| line.lone_integer() == Some(1));
    let is_all_there_is = counts.iter().all(|&count| count > 0);
    (total >= 3 || is_all_there_is)
        && (counts.iter().any(|&count| count >= 2) || total >= 4 && is_a_column())
}

fn count_numbers(line: &Line<'_>) -> usize {
    line.written().filter_map(number).count()
}

/// Whether a remark has so many numbers that it might have been meant as a row.
pub(crate) fn may_be_row(row: &Row) -> bool {
    count_numbers(&Line::new(row, marks(row))) >= 3
}

fn marks(row: &Row) -> Vec<Mark<'_>> {
    // In `7-8-_` a hyphen separates, and in `22,-1` it does not.
    let is_mark = |mark: char| mark.is_alphanumeric() || mark == '_';
    split(&row.text, |before, mark, after| {
        matches!(mark, ' ' | ':')
            || mark == '-' && before.ends_with(is_mark) && after.starts_with(is_mark)
    })
}

fn is_cell(text: &str) -> bool {
    number(text).is_some() || is_gap(text)
}

/// Whether the line begins with a size such as `3x2`.
fn is_size(line: &Line<'_>) -> bool {
    let mut written = line.written();
    written.next().is_some_and(|first| first.parse::<Size>().is_ok()) && written.all(is_cell)
}

/// Whether a line may be words, an underline, or the letters of a spreadsheet's columns.
fn is_prose(row: &Row, line: &Line<'_>, is_above: bool) -> bool {
    let has_cells = line.written().any(is_cell);
    let is_underline = !row.text.contains(|mark: char| mark.is_ascii_alphanumeric());
    row.is_alone && (has_word(&row.text) || !has_cells && (is_underline || is_above))
}

/// A row with a slip in it must never pass for a remark, since without it the rest might be a
/// smaller board. So a line is a row if it is mostly numbers, or if it is as long as the rows
/// and holds a tile that they lack.
fn is_spoilt_row(line: &Line<'_>, width: usize, area: usize) -> bool {
    let (cells, words) =
        (line.written().filter(|text| is_cell(text)).count(), line.written().count());
    let is_lacking = |number| (area..area + width).contains(&number);
    2 * cells > words && count_numbers(line) > 0
        || words == width && line.written().filter_map(number).any(is_lacking)
}

/// Empty rows may stand anywhere, so the goal begins at the one after which the numbers repeat.
fn start_of_goal(table: &Table<'_>) -> Option<usize> {
    let mut seen = HashSet::new();
    table.lines.iter().position(|line| {
        let numbers: Vec<usize> = line.written().filter_map(number).collect();
        let repeats = numbers.iter().filter(|number| seen.contains(*number)).count();
        let is_start = line.after_break && seen.len() >= 3 && 2 * repeats > numbers.len();
        seen.extend(numbers);
        is_start
    })
}
