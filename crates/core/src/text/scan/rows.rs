//! Cutting cleaned text into rows, at line ends, slashes and closing brackets. Comments, the
//! rules of a frame and headings such as `Goal:` are taken out on the way.

use std::mem::take;

use super::remarks::{self, Hash, Heading, has_word};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::tiles::{self, Goal};

/// Room for the largest board and its goal with one number a line, and as much again.
const MAX_ROWS: usize = 4 * tiles::MAX_SIDE * tiles::MAX_SIDE;
/// Brackets nest twice in a list of rows, and a little more in a line of code.
const MAX_DEPTH: usize = 8;

/// One row of a board, or a line of prose that has yet to be told from one.
#[derive(Debug, Default)]
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) text: String,
    /// It has its line to itself. Only such a row can be a title.
    pub(crate) is_alone: bool,
    /// An empty row or a heading comes before it.
    pub(crate) after_break: bool,
    /// A heading calls it the goal.
    pub(crate) is_goal: bool,
}

/// The rows of a text.
#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) rows: Vec<Row>,
    /// A goal that the text gives by name.
    pub(crate) named_goal: Option<Goal>,
    /// The row that is being gathered.
    next: Row,
    /// How many brackets are open.
    depth: usize,
}

impl Sheet {
    pub(crate) fn new(text: &str, hash: Hash) -> Result<Self, ReadError> {
        let mut sheet = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            if text.chars().all(|mark| mark.is_whitespace() || ",;".contains(mark)) {
                sheet.next.after_break |= sheet.depth == 0;
            } else {
                sheet.add_line(line, remarks::strip(text, hash))?;
            }
        }
        sheet.end_row(text.lines().count())?;
        Ok(sheet)
    }

    fn add_line(&mut self, line: usize, text: &str) -> Result<(), ReadError> {
        let text = self.take_heading(text);
        let text = self.take_goal_name(text);
        let first = self.rows.len();
        let is_list = self.depth > 0 || text.trim_start().starts_with(['[', '(', '{']);
        if !is_list && remarks::is_sentence(text) {
            self.next.text.push_str(text);
        } else if has_boxed_cells(text) {
            self.next.text.push_str(&text.replace('[', " ").replace(']', "|"));
        } else {
            self.add_rows(line, text, is_list)?;
        }
        // An inner list may run over several lines.
        if self.depth < 2 {
            self.end_row(line)?;
        }
        if let [only] = &mut self.rows[first..] {
            only.is_alone = true;
        }
        Ok(())
    }

    fn add_rows(&mut self, line: usize, text: &str, is_list: bool) -> Result<(), ReadError> {
        let row_end = row_end(text);
        for character in text.chars() {
            match character {
                '/' => {
                    self.next.after_break |= self.next.text.trim().is_empty();
                    self.end_row(line)?;
                }
                _ if Some(character) == row_end => self.end_row(line)?,
                '[' | '(' | '{' if is_list => {
                    self.end_row(line)?;
                    self.depth += 1;
                    if self.depth > MAX_DEPTH {
                        return Err(ReadError::at(line, Fault::TooDeep));
                    }
                }
                ']' | ')' | '}' if is_list => {
                    self.end_row(line)?;
                    self.depth = self.depth.saturating_sub(1);
                }
                _ => self.next.text.push(character),
            }
        }
        self.next.text.extend((self.depth >= 2).then_some(' '));
        Ok(())
    }

    fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        if is_rule(&self.next.text) {
            self.next.text.clear();
        } else if self.rows.len() < MAX_ROWS {
            self.rows.push(Row { line, ..take(&mut self.next) });
        } else {
            return Err(ReadError::at(line, Fault::TooManyRows));
        }
        Ok(())
    }

    /// Takes a name such as `spiral` from the end of a line, if a board or a heading came first.
    fn take_goal_name<'a>(&mut self, text: &'a str) -> &'a str {
        let (rest, name) = text.rsplit_once('/').unwrap_or(("", text));
        let is_expected = self.next.is_goal || !self.rows.is_empty() || !rest.is_empty();
        let name = name.trim_matches(|mark: char| !mark.is_alphanumeric());
        let Some(goal) = Goal::from_name(name).filter(|_| is_expected) else { return text };
        (self.named_goal, self.next.is_goal) = (Some(goal), false);
        rest
    }

    fn take_heading<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(Heading { is_goal, rest }) = Heading::find(text) else { return text };
        (self.next.after_break, self.next.is_goal) = (true, is_goal);
        rest
    }
}

/// The mark that ends rows in `1 2 3; 4 0 5`: it stands between groups of several numbers.
fn row_end(text: &str) -> Option<char> {
    let is_group = |group: &str| {
        group
            .split([' ', ',', '\t'])
            .filter(|word| word.contains(char::is_numeric))
            .nth(1)
            .is_some()
    };
    let parts_groups = |&mark: &char| text.contains(mark) && text.split(mark).all(is_group);
    [';', '|', ','].into_iter().find(parts_groups).filter(|_| !has_word(text))
}

/// Whether each cell has brackets of its own, as in `[1][2][ ]`.
fn has_boxed_cells(text: &str) -> bool {
    let is_cell = |cell: &str| {
        cell.trim().strip_prefix('[').is_some_and(|inside| !inside.trim().contains([' ', ',', '[']))
    };
    text.matches(']').count() > 1 && text.trim_end().split_terminator(']').all(is_cell)
}

/// Whether a row is empty, or only a line of a frame or a table.
fn is_rule(text: &str) -> bool {
    let is_drawn = text.contains("--") || text.contains(['+', '~']);
    text.chars().all(|mark| {
        mark.is_whitespace() || ",;".contains(mark) || is_drawn && "+-|=:~_*.".contains(mark)
    })
}
