//! Cutting cleaned text into rows, at line ends, slashes and closing brackets. Comments, the
//! rules of a frame and headings such as `Goal:` are taken out on the way.

use std::mem::take;

use crate::text::ReadError;
use crate::tiles::{self, Goal};

/// Room for the largest board and its goal with one number a line, and as much again.
const MAX_ROWS: usize = 4 * tiles::MAX_SIDE * tiles::MAX_SIDE;
/// Brackets nest twice in a list of rows, and a little more in a line of code.
const MAX_DEPTH: usize = 8;

/// What `#` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hash {
    /// It starts a comment.
    Comment,
    /// It is a wall, unless words follow.
    Wall,
}

/// One row of a board, or a line of prose that has yet to be told from one.
#[derive(Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) text: String,
    /// It has its line to itself. Only such a row can be a title.
    pub(super) is_alone: bool,
    /// An empty row or a heading comes before it.
    pub(super) after_break: bool,
    /// A heading calls it the goal.
    pub(super) is_goal: bool,
}

/// The rows of a text.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub(super) rows: Vec<Row>,
    /// A goal that the text gives by name.
    pub(super) named_goal: Option<Goal>,
    /// The row that is being gathered.
    next: Row,
    /// How many brackets are open.
    depth: usize,
}

impl Sheet {
    pub(super) fn new(text: &str, hash: Hash) -> Result<Self, ReadError> {
        let mut sheet = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            if text.chars().all(|mark| mark.is_whitespace() || ",;".contains(mark)) {
                sheet.next.after_break |= sheet.depth == 0;
            } else {
                sheet.add_line(line, without_comment(text, hash))?;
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
        if !is_list && is_sentence(text) {
            self.next.text.push_str(text);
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
        for character in text.chars() {
            match character {
                '/' if self.next.text.trim().is_empty() => self.next.after_break = true,
                '/' => self.end_row(line)?,
                '[' | '(' | '{' if is_list => {
                    self.end_row(line)?;
                    self.depth += 1;
                    if self.depth > MAX_DEPTH {
                        return Err(ReadError::at(line, "the brackets are nested too deeply"));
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
            return Err(ReadError::at(line, "there are too many rows for one puzzle"));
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

    /// Takes `Goal:`, `Start state` or `board =` from the front of a line.
    fn take_heading<'a>(&mut self, text: &'a str) -> &'a str {
        let (name, rest) = text.split_once([':', '=']).unwrap_or((text, ""));
        let mut words =
            name.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        let is_one_of = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(first));
        let is_goal = is_one_of(&["goal", "target", "final"]);
        let is_heading = (is_goal || is_one_of(&["start", "initial"]))
            && words.count() <= 1
            && !name.contains('/');
        let is_named = text[name.len()..].starts_with(':')
            || name.ends_with(' ')
            || rest.starts_with(['[', '(', '{']);
        let holds_board = is_named
            && has_word(name)
            && !name.contains('/')
            && rest.contains(['/', '[', '{', '(']);
        if !(is_heading || holds_board) {
            return text;
        }
        self.next.after_break = true;
        self.next.is_goal = is_goal;
        rest.find(['[', '{']).map_or(rest, |bracket| &rest[bracket..])
    }
}

fn without_comment(text: &str, hash: Hash) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let stands_apart = before.chars().next_back().is_none_or(char::is_whitespace);
        match text.as_bytes()[at] {
            b'#' => {
                hash == Hash::Comment
                    || stands_apart && after.starts_with(' ') && begins_with_word(after)
            }
            _ => {
                stands_apart
                    && after
                        .strip_prefix('/')
                        .is_some_and(|after| at == 0 || begins_with_word(after))
            }
        }
    };
    text.match_indices(['#', '/']).find(starts_comment).map_or(text, |(at, _)| &text[..at])
}

/// Whether a word comes soon: letters in no order that a row of blocks is likely to have.
fn begins_with_word(text: &str) -> bool {
    let start: Vec<char> =
        text.chars().take(24).take_while(|&mark| !"/.#".contains(mark)).collect();
    let is_small = |letter: char| letter.is_alphabetic() && !letter.is_uppercase();
    start.windows(2).any(|pair| pair[0].is_alphabetic() && is_small(pair[1]) && pair[0] != pair[1])
}

/// Whether two letters stand side by side.
pub(super) fn has_word(text: &str) -> bool {
    text.chars()
        .zip(text.chars().skip(1))
        .any(|(one, next)| one.is_alphabetic() && next.is_alphabetic())
}

/// Whether a line opens with a capitalised word and a space, so that a slash in it ends no row.
fn is_sentence(text: &str) -> bool {
    let Some((word, _)) = text.trim_start().split_once(' ') else { return false };
    let mut letters = word.trim_end_matches([':', ',']).chars();
    word.len() > 3
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(char::is_lowercase)
}

/// Whether a row is empty, or only a line of a frame or a table.
fn is_rule(text: &str) -> bool {
    let is_drawn = text.contains("--") || text.contains(['+', '~']);
    text.chars().all(|mark| {
        mark.is_whitespace() || ",;".contains(mark) || is_drawn && "+-|=:~_*.".contains(mark)
    })
}
