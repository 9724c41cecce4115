//! What a worker is asked, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Move};
use wiggleroom_solver::Family;

use super::unmade::Unmade;
use crate::coach::ToGo;
use crate::exact::ExactBoard;

/// Something that does jobs out of the way, one at a time.
pub trait Worker {
    /// Begins a job. The previous one has been replied to.
    fn begin(&mut self, job: Job);
    /// Asks for the reply sooner, with whatever has been found, if that is possible.
    fn hurry(&mut self);
    /// The reply, once it is there.
    fn reply(&mut self) -> Option<Reply>;
}

/// A search to be made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job(pub(super) JobKind);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum JobKind {
    Solve {
        puzzles: Vec<ExactBoard>,
        time_each: Duration,
    },
    /// The very solution that the command line gives, for a position whose proof is in reach.
    Canonical(ExactBoard),
    /// With neither tiles nor cars it is a Klotski.
    Generate {
        tiles: Option<(usize, usize)>,
        has_cars: bool,
        par: u32,
        seed: u64,
    },
}

impl Job {
    pub(crate) fn solve<'a>(
        boards: impl IntoIterator<Item = &'a Board>,
        time_each: Duration,
    ) -> Self {
        Self(JobKind::Solve {
            puzzles: boards.into_iter().map(ExactBoard::of).collect(),
            time_each,
        })
    }

    pub(crate) fn canonical(board: &Board) -> Self {
        Self(JobKind::Canonical(ExactBoard::of(board)))
    }

    pub(crate) fn generate(family: Family, par: u32, seed: u64) -> Self {
        let tiles =
            if let Family::Tiles(size) = family { Some((size.width, size.height)) } else { None };
        Self(JobKind::Generate { tiles, has_cars: family == Family::RushHour, par, seed })
    }
}

/// What came of a job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply(pub(crate) ReplyKind);

impl Reply {
    /// The worker itself did not work, or had to be killed when it was hurried.
    pub fn failed() -> Self {
        Self(ReplyKind::Failed)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ReplyKind {
    /// One for each puzzle that was to be solved.
    Found(Vec<Finding>),
    /// The puzzle that was to be made, or why there is none.
    Made(Result<ExactBoard, Unmade>),
    /// The search was hurried, so what it found is not its best.
    Hurried,
    Failed,
}

/// What is known of one position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub(crate) to_go: ToGo,
    pub(super) moves: String,
    /// Whether it answers a [canonical](Job::canonical) job.
    pub(crate) is_canonical: bool,
}

impl Finding {
    pub(crate) const NOTHING: Self =
        Self { to_go: ToGo::Unknown, moves: String::new(), is_canonical: false };

    /// The solution, for the board that was asked about.
    pub(crate) fn moves(&self, board: &Board) -> Option<Vec<Move>> {
        self.to_go.length()?;
        notation::read(board, &self.moves, Letters::Tile).ok()
    }
}
