//! Answering one puzzle after another, each with all the threads and all the memory.

use std::collections::HashSet;
use std::io;
use std::mem::replace;
use std::time::Duration;

use wiggleroom_core::{Board, Metric};
use wiggleroom_solver::{
    Answer, Options, Outcome, can_prove, human, solve_canonical, solve_in_batch,
};

use super::arguments::{Method, Solve, exit_for};
use super::{all_moves, people};
use crate::exit::{Exit, Failure};
use crate::input::{Puzzle, Source, notes, overturning};
use crate::progress::Reporter;
use crate::{draw, output};

/// A batch's length is not known in advance. Once its proofs have taken about as long as building
/// the large tables does, building them can at worst double the wait.
const WORTH_LARGE_TABLES: Duration = Duration::from_secs(20);

/// So many printed notes are remembered, since a batch's memory must not grow.
const MAX_NOTES: usize = 1000;

/// The state of one `solve` command.
pub(super) struct Run<'a> {
    pub(super) command: &'a Solve,
    pub(super) options: Options,
    reporter: Reporter,
    pub(super) exit: Exit,
    has_answered: bool,
    /// There is a batch or a list of cases.
    has_many: bool,
    /// The notes that have been printed. A batch gets each only once.
    notes: HashSet<String>,
    /// The time spent on proofs that large tables would have sped up.
    pub(super) spent: Duration,
}

impl<'a> Run<'a> {
    pub(super) fn new(command: &'a Solve) -> Self {
        let mut options = command.limits.options();
        options.optimal = command.optimal;
        let reporter = Reporter::of_proofs(&options);
        Self {
            command,
            options,
            reporter,
            exit: Exit::Done,
            has_answered: false,
            has_many: command.batch,
            notes: HashSet::new(),
            spent: Duration::ZERO,
        }
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.options.monitor.is_cancelled()
    }

    /// Answers a source's puzzle, or each of its cases.
    pub(super) fn cases(&mut self, source: &Source, name: Option<String>) -> Result<(), Failure> {
        let cases = self.command.reader.puzzles(source);
        let count = cases.len();
        self.has_many |= count > 1;
        for (number, case) in (1..).zip(cases) {
            if number > 1 && self.is_interrupted() {
                self.exit = Exit::Stopped;
                break;
            }
            let case_name = (count > 1).then(|| format!("Case {number} of {count}"));
            let title: Vec<String> = name.iter().cloned().chain(case_name).collect();
            self.answer(case, Some(title.join(": ")).filter(|title| !title.is_empty()).as_deref())?;
        }
        Ok(())
    }

    pub(super) fn tell(&mut self, notes: &[String]) {
        if self.notes.len() > MAX_NOTES {
            self.notes.clear();
        }
        for note in notes.iter().filter(|&note| self.notes.insert(note.clone())) {
            output::note(note);
        }
    }

    /// Whether [`tell`](Self::tell) would print any of these.
    pub(super) fn has_news(&self, notes: &[String]) -> bool {
        !notes.iter().all(|note| self.notes.contains(note))
    }

    /// Answers a puzzle, and says whether that left nothing for a higher limit to find.
    pub(super) fn answer(
        &mut self,
        puzzle: Result<Puzzle, String>,
        name: Option<&str>,
    ) -> Result<bool, Failure> {
        let puzzle = match puzzle.and_then(|puzzle| self.command.suited(puzzle)) {
            Ok(puzzle) => puzzle,
            Err(error) => return self.refuse(&error).map(|()| true),
        };
        let mut notes = notes(&puzzle);
        self.tell(&notes);
        let Solve { json, batch, reader, .. } = self.command;
        let (board, letters) = (&puzzle.board, reader.letters());
        // The board comes before the search, so that a misreading shows without a wait.
        let picture = (!json && !batch).then(|| {
            let space = if replace(&mut self.has_answered, true) { "\n" } else { "" };
            let own = puzzle.full_title();
            let title = name.or(own.as_deref());
            format!("{space}{}\n", draw::puzzle(board, title))
        });
        let answer = match self.command.method {
            Method::Shortest => self.search(board, picture)?,
            Method::Human => {
                picture.map_or(Ok(()), output::print)?;
                let answer = self.reporter.run(|| human::solve(board, &self.options));
                answer.map_err(Failure::bad_input)?
            }
        };
        self.exit = self.exit.max(exit_for(&answer));
        if matches!(answer.outcome, Outcome::Unsolvable) {
            notes.extend(overturning(&puzzle, &self.options));
        }
        if !json && !batch {
            output::print(people::paragraph(board, &answer, letters))?;
        }
        let measure =
            || self.reporter.run(|| wiggleroom_solver::all_moves(board, &answer, &self.options));
        let moves = self.command.all_moves.then(measure);
        notes.extend(moves.as_deref().and_then(all_moves::doubt));
        if json | batch {
            output::lines(&(self.command.line(board, &answer, moves.as_deref(), &notes)? + "\n"))?;
        } else if let Some(moves) = moves {
            output::print(all_moves::table(board, &answer, &moves, letters))?;
        }
        self.tell(&notes);
        Ok(is_final(&answer, self.command.method))
    }

    fn refuse(&mut self, error: &str) -> Result<(), Failure> {
        self.exit = self.exit.max(Exit::BadInput);
        if !self.command.batch {
            output::error(error);
        }
        if self.command.json || self.command.batch {
            output::lines(&(self.command.invalid_line(error) + "\n"))?;
        }
        Ok(())
    }

    fn search(&mut self, board: &Board, picture: Option<String>) -> io::Result<Answer> {
        let is_proof = is_proof_by_tables(board, &self.options);
        self.options.build_large_tables =
            self.command.optimal || is_proof && self.spent >= WORTH_LARGE_TABLES;
        // Many puzzles are run for their speed, and any shortest solution will do there.
        let solve =
            if self.has_many && board.has_tiles() { solve_in_batch } else { solve_canonical };
        let answer = self
            .reporter
            .run(|| picture.map_or(Ok(()), output::print).map(|()| solve(board, &self.options)))?;
        if is_proof && self.has_many {
            self.spent += answer.elapsed;
        }
        Ok(answer)
    }
}

/// Whether the search is sure to be a proof that large tables would speed up.
pub(super) fn is_proof_by_tables(board: &Board, options: &Options) -> bool {
    board.is_permutation()
        && can_prove(board)
        && matches!((options.metric, options.time_limit), (None | Some(Metric::Step), None))
}

/// Whether more time, threads or memory could not have made it better.
pub(super) fn is_final(answer: &Answer, method: Method) -> bool {
    match &answer.outcome {
        Outcome::Solved(solution) => solution.optimal || method == Method::Human,
        Outcome::Unsolvable => true,
        Outcome::Stopped { .. } => false,
    }
}
