//! Why a text is not a puzzle: the fault, and where it is.

use std::fmt;

use super::fault::Fault;
use super::format::Format;
use super::printable::printable;
use super::remedy::Remedy;

/// Why a text is not a puzzle: the fault, and the line if one is to blame. It is safe to print.
///
/// ```
/// use wiggleroom_core::text::{Fault, Remedy};
/// use wiggleroom_core::{Board, Size};
///
/// let error = "AA./B..".parse::<Board>().unwrap_err();
/// assert_eq!(error.fault(), &Fault::NoGoal(Size::new(3, 2)));
/// assert_eq!((error.line(), error.remedy()), (Some(1), Some(Remedy::GiveGoal)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    /// The line within a goal that was given apart.
    goal_line: Option<usize>,
    is_in_goal: bool,
    form: Option<Format>,
    fault: Box<Fault>,
    /// The fault and its remedy in words.
    cause: String,
}

impl ReadError {
    fn of(line: Option<usize>, is_in_goal: bool, form: Option<Format>, fault: Fault) -> Self {
        let seen = form.map(|form| format!("as {form}, ")).unwrap_or_default();
        let part = if is_in_goal { "in the goal, " } else { "" };
        let remedy = fault.remedy().map(|remedy| format!(": {remedy}")).unwrap_or_default();
        let cause = printable(&format!("{seen}{part}{fault}{remedy}"));
        Self { line, goal_line: None, is_in_goal, form, fault: Box::new(fault), cause }
    }

    pub(super) fn new(fault: impl Into<Fault>) -> Self {
        Self::of(None, false, None, fault.into())
    }

    pub(super) fn at(line: usize, fault: impl Into<Fault>) -> Self {
        Self::of(Some(line), false, None, fault.into())
    }

    /// The same fault, found in the goal's part of the text.
    pub(super) fn in_goal(self) -> Self {
        Self::of(self.line, true, self.form, *self.fault)
    }

    /// The same fault, found by this form's reader. Those of plain tiles and blocks and of common
    /// codes tell their form themselves.
    pub(super) fn in_form(self, form: Format) -> Self {
        let is_plain = matches!(form, Format::Tiles | Format::Blocks | Format::Code);
        if is_plain {
            self
        } else {
            Self {
                goal_line: self.goal_line,
                ..Self::of(self.line, self.is_in_goal, Some(form), *self.fault)
            }
        }
    }

    /// The same fault, found in a goal that was given apart from the text.
    pub(super) fn in_given_goal(self) -> Self {
        Self { goal_line: self.line, ..self.without_line().in_goal() }
    }

    /// The same fault, where so many more lines come before it.
    pub(super) fn further_down(self, lines: usize) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }

    pub(super) fn without_line(self) -> Self {
        Self { line: None, ..self }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The line of [`ReadOptions::goal`](crate::text::ReadOptions::goal), if the fault is there.
    pub fn goal_line(&self) -> Option<usize> {
        self.goal_line
    }

    /// Whether the fault was found in reading the goal. The fault itself does not say so.
    pub fn is_in_goal(&self) -> bool {
        self.is_in_goal
    }

    /// The form that the text was taken to be in, unless the fault itself tells.
    pub fn form(&self) -> Option<Format> {
        self.form
    }

    /// What is wrong, for a program to tell or to word for itself.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// What the user can do about it, where the fault alone does not tell.
    pub fn remedy(&self) -> Option<Remedy> {
        self.fault.remedy()
    }

    /// What is wrong and how to mend it, in English and without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}
