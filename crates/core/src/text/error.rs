//! Why a text is not a puzzle.

use std::fmt;

/// Why a text is not a puzzle: the cause, and the line if one is to blame. It is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: super::printable(&cause.to_string()) }
    }

    pub(super) fn at(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The same fault, found in a goal that was given apart from the text.
    pub(super) fn in_given_goal(self) -> Self {
        Self { line: None, ..self.in_goal() }
    }

    pub(super) fn in_goal(self) -> Self {
        let cause = self.cause.strip_prefix("in the goal, ").unwrap_or(&self.cause);
        Self { cause: format!("in the goal, {cause}"), ..self }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without the line.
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
