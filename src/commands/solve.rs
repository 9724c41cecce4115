//! `solve`: answering puzzles one after another, each as soon as it is known.

mod people;
mod stages;

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::mem::{replace, take};
use std::time::Duration;

use clap::{Args, ValueEnum};
use serde_json::json;
use wiggleroom_core::text::Lines;
use wiggleroom_core::{Board, Metric};
use wiggleroom_solver::human::{self, MethodError};
use wiggleroom_solver::json::AnswerJson;
use wiggleroom_solver::{Answer, Options, Outcome, can_prove, solve, solve_canonical};

pub(super) use self::people::verdict;
use crate::exit::{Exit, Failure};
use crate::input::{Noted, PUZZLE_HELP, Puzzle, Reader, Refusal, Source, notes, overturning};
use crate::limits::Limits;
use crate::progress::Reporter;
use crate::{draw, output};

/// A batch's length is not known in advance. Once its proofs have taken about as long as building
/// the large tables does, building them can at worst double the wait.
const WORTH_LARGE_TABLES: Duration = Duration::from_secs(20);

/// So many printed notes are remembered, since a batch's memory must not grow.
const MAX_NOTES: usize = 1000;

#[derive(Args, Debug)]
#[command(after_help = "\
With no limit given, block puzzles of usual sizes and plain tile boards of up to 16 cells in the
step metric get a proved shortest solution. The rest get the best found in one second, or in ten
for large trays and small irregular boards. Ctrl-C prints the best so far.

Examples:
  wiggleroom solve '8 6 7/2 5 4/3 0 1'
  wiggleroom solve expert --metric step
  wiggleroom solve '8 6 7/2 5 4/3 0 1' --method human
  wiggleroom solve puzzle.txt --goal spiral --json
  wiggleroom solve tray.txt --goal tray.goal
  wiggleroom solve --from-moves R2DLU --size 3x3
  wiggleroom scramble 4x4 --count 10 | wiggleroom solve --batch -")]
pub(super) struct Solve {
    #[arg(help = PUZZLE_HELP, value_name = "PUZZLE", required_unless_present = "from_moves")]
    puzzles: Vec<OsString>,

    /// Each input holds one puzzle a line; a bad line is reported and the rest go on
    #[arg(long)]
    batch: bool,

    /// Print one JSON object a line
    #[arg(long)]
    json: bool,

    /// Only a proved shortest solution will do; may build large lookup tables
    #[arg(long)]
    optimal: bool,

    /// How to solve it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: Method,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    reader: Reader,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Method {
    /// Search for a shortest solution
    #[default]
    Shortest,
    /// Sort tiles as people do, row by row, and explain each stage
    Human,
}

impl Solve {
    pub(super) fn run(mut self) -> Result<Exit, Failure> {
        if self.optimal && self.method == Method::Human {
            return Err(Failure::bad_input(
                "--method human does not look for a shortest solution, so it cannot go with --optimal",
            ));
        }
        let sources = self.reader.sources(take(&mut self.puzzles));
        if sources.is_empty() {
            return Err(Failure::bad_input("--from-moves needs the moves, such as R2DLU"));
        }
        let mut run = Run::new(&self);
        for source in &sources {
            if run.is_interrupted() {
                return Ok(Exit::Stopped);
            } else if self.batch {
                run.batch(source)?;
            } else {
                run.cases(source, source.name().filter(|_| sources.len() > 1))?;
            }
        }
        Ok(run.exit)
    }
}

/// The state of one `solve` command.
struct Run<'a> {
    command: &'a Solve,
    options: Options,
    reporter: Reporter,
    exit: Exit,
    has_answered: bool,
    /// There is a batch or a list of cases.
    has_many: bool,
    /// The notes that have been printed. A batch gets each only once.
    notes: HashSet<String>,
    /// The time spent on proofs that large tables would have sped up.
    spent: Duration,
}

impl<'a> Run<'a> {
    fn new(command: &'a Solve) -> Self {
        let mut options = command.limits.options();
        options.optimal = command.optimal;
        let reporter = Reporter::new(&options.monitor);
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

    fn is_interrupted(&self) -> bool {
        self.options.monitor.is_cancelled()
    }

    /// Answers a source's puzzle, or each of its cases.
    fn cases(&mut self, source: &Source, name: Option<String>) -> Result<(), Failure> {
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

    fn tell(&mut self, notes: &[String]) {
        if self.notes.len() > MAX_NOTES {
            self.notes.clear();
        }
        for note in notes.iter().filter(|&note| self.notes.insert(note.clone())) {
            output::note(note);
        }
    }

    fn batch(&mut self, source: &Source) -> Result<(), Failure> {
        let stream = match source.stream() {
            Ok(stream) => stream,
            Err(error) => return self.answer(Err(source.unreadable(&error)), None),
        };
        for (number, line) in (1..).zip(Lines::new(stream)) {
            let puzzle = match line {
                Err(error) => return self.answer(Err(source.unreadable(&error)), None),
                Ok(Err(error)) => Err(Refusal::Text(error)),
                Ok(Ok(line)) => match self.command.reader.level_or_text(&line) {
                    Err(_) if is_remark(&line) => continue,
                    puzzle => puzzle,
                },
            };
            self.answer(puzzle.map_err(|refusal| source.blame(Some(number), &refusal)), None)?;
            if self.is_interrupted() {
                self.exit = Exit::Stopped;
                break;
            }
        }
        Ok(())
    }

    fn answer(
        &mut self,
        puzzle: Result<Puzzle, String>,
        name: Option<&str>,
    ) -> Result<(), Failure> {
        let puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => return self.refuse(&error),
        };
        if self.command.method == Method::Human && !puzzle.board.is_permutation() {
            return self.refuse(&unsuited(&puzzle.board));
        }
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
        match (json, batch) {
            (true, _) => output::json(&Noted {
                object: AnswerJson::new(board, &answer, letters),
                notes: &notes,
            }),
            (false, true) => output::print(people::line(board, &answer, letters)),
            (false, false) => output::print(people::paragraph(board, &answer, letters)),
        }?;
        self.tell(&notes);
        Ok(())
    }

    fn refuse(&mut self, error: &str) -> Result<(), Failure> {
        self.exit = self.exit.max(Exit::BadInput);
        if !self.command.batch {
            output::error(error);
        }
        if self.command.json {
            output::json(&json!({ "status": "invalid", "error": error }))?;
        } else if self.command.batch {
            output::print(people::invalid(error))?;
        }
        Ok(())
    }

    fn search(&mut self, board: &Board, picture: Option<String>) -> io::Result<Answer> {
        let is_proof = board.is_permutation()
            && can_prove(board)
            && matches!(
                (self.options.metric, self.options.time_limit),
                (None | Some(Metric::Step), None)
            );
        self.options.build_large_tables =
            self.command.optimal || is_proof && self.spent >= WORTH_LARGE_TABLES;
        // Many puzzles are run for their speed, and any shortest solution will do there.
        let solve = if self.has_many && board.has_tiles() { solve } else { solve_canonical };
        let answer = self
            .reporter
            .run(|| picture.map_or(Ok(()), output::print).map(|()| solve(board, &self.options)))?;
        if is_proof && self.has_many {
            self.spent += answer.elapsed;
        }
        Ok(answer)
    }
}

fn unsuited(board: &Board) -> String {
    let cause = match board.has_tiles() {
        true => {
            "this board has equal or lettered tiles, fixed cells or several gaps, \
                 or its numbers do not run from 1"
        }
        false => "this is a block puzzle",
    };
    format!("{}, and {cause}; leave out --method human to solve it", MethodError::Unsuited)
}

/// Whether a line that is no puzzle was not meant as one. A row may begin with a wall too.
fn is_remark(line: &str) -> bool {
    let line = line.trim_matches(|mark: char| mark.is_whitespace() || ",;".contains(mark));
    line.is_empty()
        || line.starts_with("# ")
        || line.starts_with("//")
        || line.starts_with('#') && !line.contains('/')
}

pub(super) fn exit_for(answer: &Answer) -> Exit {
    match answer.outcome {
        Outcome::Solved(_) => Exit::Done,
        Outcome::Unsolvable => Exit::NotSolved,
        Outcome::Stopped { .. } => Exit::Stopped,
    }
}
