//! How a command ends: its exit code, and the message if it failed.

use std::io;
use std::process::ExitCode;

use wiggleroom_solver::Limit;

use crate::output;

/// The exit codes. Of several puzzles' codes the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Done = 0,
    /// There is no solution, or the moves are not one.
    NotSolved = 1,
    BadInput = 2,
    /// A limit came first.
    Stopped = 3,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Why a command could not go on.
#[derive(Debug)]
pub(crate) enum Failure {
    Error(Exit, String),
    /// Whoever read the output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn bad_input(cause: impl ToString) -> Self {
        Self::Error(Exit::BadInput, cause.to_string())
    }

    pub(crate) fn report(self) -> Exit {
        let Self::Error(exit, message) = self else { return Exit::Done };
        output::error(&message);
        exit
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Error(Exit::BadInput, message)
    }
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Self {
        Self::Error(Exit::Stopped, limit.to_string())
    }
}

/// Errors in reading name their file where they happen, so this one is from standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::bad_input(format!("cannot write the output: {error}")),
        }
    }
}
