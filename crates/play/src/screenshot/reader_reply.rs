//! What comes of reading an image. It is plain data, so that it can cross from a browser's worker.

use serde::{Deserialize, Serialize};
use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Game};
use wiggleroom_vision::{Reading, Unread};

use super::tracing::Tracing;
use crate::exact::ExactBoard;
use crate::messages::Worded;
use crate::say;
use crate::start::{Found, in_one};

/// A board that was read from an image.
#[derive(Clone, Debug, PartialEq)]
pub struct Traced {
    /// The puzzle, with its goal.
    pub board: Board,
    /// Where it lies, and its doubts.
    pub tracing: Tracing,
    /// Whether its tiles were told by their parts of a picture, and not by their numbers.
    pub is_picture: bool,
}

impl From<Reading> for Traced {
    fn from(Reading { board, corners, doubtful, assumptions, is_picture, .. }: Reading) -> Self {
        let mut tracing = Tracing::at(corners).doubting(board.size(), |at| doubtful.contains(&at));
        tracing.assumptions = assumptions;
        Self { board, tracing, is_picture }
    }
}

/// For where there is no editor to check it in.
impl From<Traced> for Found {
    fn from(Traced { board, tracing, .. }: Traced) -> Self {
        let note = in_one([say!("note-from-image")].into_iter().chain(tracing.notes()));
        Self { save: Box::new(Save::new(Game::new(board))), note }
    }
}

/// Why no board was read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    /// The reader says why.
    Unread(Unread),
    /// The page could not fetch the reader's model.
    NoModel,
    /// The reader itself did not work.
    Broken,
}

impl Worded for Failure {
    fn worded(&self) -> String {
        match self {
            Self::Unread(Unread::NoBoard) => say!("unread-no-board"),
            Self::Unread(Unread::NoNumbers(_)) => say!("unread-no-numbers"),
            Self::Unread(Unread::NoMatch) => say!("unread-no-match"),
            Self::NoModel => say!("unread-no-model"),
            Self::Broken => say!("unread-broken"),
        }
    }
}

/// The outcome of a [`Question`](super::Question), as it is sent back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReaderReply(Result<(ExactBoard, Tracing, bool), Failure>);

impl From<Result<Traced, Failure>> for ReaderReply {
    fn from(outcome: Result<Traced, Failure>) -> Self {
        Self(outcome.map(|it| (ExactBoard::of(&it.board), it.tracing, it.is_picture)))
    }
}

impl From<Failure> for ReaderReply {
    fn from(failure: Failure) -> Self {
        Self(Err(failure))
    }
}

impl ReaderReply {
    pub(crate) fn outcome(self) -> Result<Traced, Failure> {
        let (board, tracing, is_picture) = self.0?;
        Ok(Traced { board: board.read().map_err(|_| Failure::Broken)?, tracing, is_picture })
    }
}
