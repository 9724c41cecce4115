//! What one form's reader makes of a text.

use super::error::ReadError;
use super::format::Format;
use super::note::Note;
use crate::Board;

/// A board, with all else that reading it brought up.
pub(crate) struct Guess {
    pub(crate) board: Board,
    pub(super) notes: Vec<Note>,
    /// The boards that the text is in other forms.
    pub(super) others: Vec<(Format, Board)>,
    /// Where the text holds several puzzles, all of them. The board is then the first sound one.
    pub(super) cases: Vec<Result<Board, ReadError>>,
}

impl From<Board> for Guess {
    fn from(board: Board) -> Self {
        Self { board, notes: Vec::new(), others: Vec::new(), cases: Vec::new() }
    }
}

impl Guess {
    pub(super) fn noting(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// The puzzles of a text that may hold several. There must be at least one.
    pub(super) fn of_cases(cases: Vec<Result<Board, ReadError>>) -> Result<Self, ReadError> {
        let board = cases.iter().find(|case| case.is_ok()).unwrap_or(&cases[0]).clone()?;
        Ok(Self { cases: if cases.len() > 1 { cases } else { Vec::new() }, ..board.into() })
    }
}

/// How well a text fits a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Only for want of anything better. It is no reason for a note.
    Faint,
    /// Another form may well be meant. If one is taken, a note tells of this one.
    Possible,
    /// It is what the text looks like. Two such readings are one too many.
    Likely,
    /// The text has what only this form has. Even a fault in it outweighs another form's reading.
    Sure,
}

/// A reader's "this is mine": a reading or a fault. Its "not mine" is no claim at all.
pub(super) struct Claim {
    pub(super) fit: Fit,
    pub(super) outcome: Result<Guess, ReadError>,
}

impl Fit {
    pub(super) fn claim(self, outcome: Result<impl Into<Guess>, ReadError>) -> Option<Claim> {
        self.or(self, outcome)
    }

    /// A claim with this fit if it is a reading, and with the other if it is a fault.
    pub(super) fn or(
        self,
        faulty: Self,
        outcome: Result<impl Into<Guess>, ReadError>,
    ) -> Option<Claim> {
        Some(Claim {
            fit: if outcome.is_ok() { self } else { faulty },
            outcome: outcome.map(Into::into),
        })
    }

    pub(super) fn fault(self, error: ReadError) -> Option<Claim> {
        Some(Claim { fit: self, outcome: Err(error) })
    }
}
