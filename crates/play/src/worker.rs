//! Searching without holding up a frame.
//!
//! A session hands one [`Job`] at a time to a [`Worker`], and later picks up the [`Reply`]. Both
//! are plain text and numbers, so that they can cross to a browser's worker as JSON. Wherever
//! they end up, a [`Desk`] does the work.

#[cfg(not(target_family = "wasm"))]
mod thread;

use std::time::Duration;

use serde::{Deserialize, Serialize};
#[cfg(not(target_family = "wasm"))]
pub use thread::Thread;
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Kind, Move, Size};
use wiggleroom_solver::{Coach, Family, Monitor, Options, Outcome, Tables};

use crate::ToGo;

/// The game shares the machine with other programs, so its searches stay well below its memory.
const MEMORY_LIMIT: u64 = if cfg!(target_family = "wasm") { 256 << 20 } else { 2 << 30 };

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
pub struct Job(Task);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Task {
    Solve { puzzles: Vec<String>, time_each: Duration },
    Generate { tiles: Option<(usize, usize)>, par: u32, seed: u64 },
}

impl Job {
    pub(crate) fn solve<'a>(
        boards: impl IntoIterator<Item = &'a Board>,
        time_each: Duration,
    ) -> Self {
        Self(Task::Solve { puzzles: boards.into_iter().map(Board::to_string).collect(), time_each })
    }

    pub(crate) fn generate(family: Family, par: u32, seed: u64) -> Self {
        let tiles =
            if let Family::Tiles(size) = family { Some((size.width, size.height)) } else { None };
        Self(Task::Generate { tiles, par, seed })
    }
}

/// What came of a job. The default says that nothing did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reply {
    /// One for each puzzle that was to be solved.
    pub(crate) findings: Vec<Finding>,
    /// The puzzle that was to be made, or why there is none.
    pub(crate) made: Option<Result<String, String>>,
    pub(crate) was_hurried: bool,
}

/// What is known of one position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub(crate) to_go: ToGo,
    moves: String,
}

impl Finding {
    pub(crate) const NOTHING: Self = Self { to_go: ToGo::Unknown, moves: String::new() };

    /// The solution, for the board that was asked about.
    pub(crate) fn moves(&self, board: &Board) -> Option<Vec<Move>> {
        self.to_go.length()?;
        notation::read(board, &self.moves, Letters::Tile).ok()
    }
}

/// Does jobs, and remembers what makes the next one quicker.
#[derive(Default)]
pub struct Desk {
    coach: Coach,
    tables: Tables,
}

impl Desk {
    /// Does a job, here and now.
    pub fn work(&mut self, job: &Job, monitor: &Monitor) -> Reply {
        let mut options = Options::default();
        options.tables = self.tables.clone();
        options.monitor = monitor.clone();
        options.memory_limit = Some(MEMORY_LIMIT);
        let mut reply = Reply::default();
        match job.0 {
            Task::Solve { ref puzzles, time_each } => {
                options.time_limit = Some(time_each);
                reply.findings =
                    puzzles.iter().map(|puzzle| self.solve(puzzle, &options)).collect();
            }
            Task::Generate { tiles, par, seed } => {
                let tiles = tiles.map(|(width, height)| Family::Tiles(Size::new(width, height)));
                let made = wiggleroom_solver::generate(
                    tiles.unwrap_or(Family::Klotski),
                    par,
                    seed,
                    &options,
                );
                reply.made =
                    Some(made.map(|board| board.to_string()).map_err(|error| error.to_string()));
            }
        }
        reply.was_hurried = monitor.is_cancelled();
        reply
    }

    fn solve(&mut self, puzzle: &str, options: &Options) -> Finding {
        let Ok(board) = puzzle.parse::<Board>() else { return Finding::NOTHING };
        // One search of a small tile board is far quicker than the coach's sweep of all of it.
        let answer = match board.kind() {
            Kind::Tiles => wiggleroom_solver::solve(&board, options),
            _ => self.coach.solve(&board, options),
        };
        match answer.outcome {
            Outcome::Solved(solution) => Finding {
                to_go: if solution.optimal {
                    ToGo::Exactly(solution.length)
                } else {
                    ToGo::AtMost(solution.length)
                },
                moves: notation::write(&board, &solution.moves, Letters::Tile),
            },
            Outcome::Unsolvable => Finding { to_go: ToGo::Impossible, ..Finding::NOTHING },
            Outcome::Stopped { .. } => Finding::NOTHING,
        }
    }
}
