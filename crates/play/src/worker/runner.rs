//! Doing a job with the solver.

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Size};
use wiggleroom_solver::{
    Answer, Coach, Family, Monitor, Options, Outcome, Tables, generate, solve_canonical,
};

use super::job::{Finding, Job, JobKind, Reply, ReplyKind, Worker};
use crate::coach::ToGo;
use crate::exact::ExactBoard;

/// A browser does not tell how much memory there is. Elsewhere the solver's own limit goes by that.
const MEMORY_LIMIT: Option<u64> = if cfg!(target_family = "wasm") { Some(256 << 20) } else { None };

/// Does jobs, and remembers what makes the next one quicker.
#[derive(Default)]
pub struct JobRunner {
    coach: Coach,
    tables: Tables,
}

impl JobRunner {
    /// A runner that uses these tables.
    pub fn new(tables: Tables) -> Self {
        Self { coach: Coach::default(), tables }
    }

    /// Does a job, here and now.
    pub fn run(&mut self, job: &Job, monitor: &Monitor) -> Reply {
        let mut options = Options::default();
        options.tables = self.tables.clone();
        options.monitor = monitor.clone();
        options.memory_limit = MEMORY_LIMIT;
        let answer = match job.0 {
            JobKind::Solve { ref puzzles, time_each } => {
                options.time_limit = Some(time_each);
                let solve = |puzzle| finding(puzzle, |board| self.solve(board, &options));
                ReplyKind::Found(puzzles.iter().map(solve).collect())
            }
            // With a proof in reach, it is safe to ask as the command line does: with no time limit.
            JobKind::Canonical(ref puzzle) => {
                let found = finding(puzzle, |board| solve_canonical(board, &options));
                ReplyKind::Found(vec![Finding { is_canonical: true, ..found }])
            }
            JobKind::Generate { tiles, has_cars, par, seed } => {
                let tiles = tiles.map(|(width, height)| Family::Tiles(Size::new(width, height)));
                let blocks = if has_cars { Family::RushHour } else { Family::Klotski };
                let made = generate(tiles.unwrap_or(blocks), par, seed, &options);
                ReplyKind::Made(made.map(|board| ExactBoard::of(&board)).map_err(Into::into))
            }
        };
        Reply(if monitor.is_cancelled() { ReplyKind::Hurried } else { answer })
    }

    /// One search of a small tile board is far quicker than the coach's sweep of all of it.
    fn solve(&mut self, board: &Board, options: &Options) -> Answer {
        match board.is_permutation() {
            true => wiggleroom_solver::solve(board, options),
            false => self.coach.solve(board, options),
        }
    }
}

fn finding(puzzle: &ExactBoard, solve: impl FnOnce(&Board) -> Answer) -> Finding {
    let Ok(board) = puzzle.read() else { return Finding::NOTHING };
    match solve(&board).outcome {
        Outcome::Solved(solution) => Finding {
            to_go: if solution.optimal {
                ToGo::Exactly(solution.length)
            } else {
                ToGo::AtMost(solution.length)
            },
            moves: notation::write(&board, &solution.moves, Letters::Tile),
            is_canonical: false,
        },
        Outcome::Unsolvable => Finding { to_go: ToGo::Impossible, ..Finding::NOTHING },
        Outcome::Stopped { .. } => Finding::NOTHING,
    }
}

/// A worker that does each job as it is given, and holds everything else up meanwhile.
#[derive(Default)]
pub struct OnTheSpot(JobRunner, Option<Reply>);

impl Worker for OnTheSpot {
    fn begin(&mut self, job: Job) {
        self.1 = Some(self.0.run(&job, &Monitor::default()));
    }

    fn hurry(&mut self) {}

    fn reply(&mut self) -> Option<Reply> {
        self.1.take()
    }
}
