//! What `solve` was asked for, and what follows from that for any one puzzle.

use std::ffi::OsString;
use std::io;

use clap::{Args, ValueEnum};
use serde_json::json;
use wiggleroom_core::{Board, Move};
use wiggleroom_solver::human::MethodError;
use wiggleroom_solver::json::AnswerJson;
use wiggleroom_solver::{Answer, Distance, Outcome};

use super::{all_moves, people};
use crate::exit::Exit;
use crate::input::{Noted, PUZZLE_HELP, Puzzle, Reader};
use crate::limits::Limits;

/// Room for the JSON of an easy puzzle.
const USUAL_BYTES: usize = 600;

#[derive(Args, Debug)]
#[command(after_help = "\
With no limit given, plain tile boards of up to 16 cells in the step metric get a proved shortest
solution. A tray of up to 1,024 cells is searched until there is a proof or the memory is full. The
rest get the best found in one second, or in ten for larger trays and small irregular boards.
Ctrl-C prints the best so far.

Examples:
  wiggleroom solve '8 6 7/2 5 4/3 0 1'
  wiggleroom solve expert --metric step
  wiggleroom solve expert --all-moves
  wiggleroom solve '8 6 7/2 5 4/3 0 1' --method human
  wiggleroom solve puzzle.txt --goal spiral --json
  wiggleroom solve tray.txt --goal tray.goal
  wiggleroom solve --from-moves R2DLU --size 3x3
  wiggleroom scramble 4x4 --count 10 | wiggleroom solve --batch -")]
pub(crate) struct Solve {
    #[arg(help = PUZZLE_HELP, value_name = "PUZZLE", required_unless_present = "from_moves")]
    pub(super) puzzles: Vec<OsString>,

    /// Each input holds one puzzle a line; a bad line is reported and the rest go on
    #[arg(long)]
    pub(super) batch: bool,

    /// Print one JSON object a line
    #[arg(long)]
    pub(super) json: bool,

    /// Only a proved shortest solution will do; may build large lookup tables
    #[arg(long)]
    pub(super) optimal: bool,

    /// Also list every legal move, with the distance after it
    #[arg(long)]
    pub(super) all_moves: bool,

    /// How to solve it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub(super) method: Method,

    #[command(flatten)]
    pub(super) limits: Limits,

    #[command(flatten)]
    pub(super) reader: Reader,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Method {
    /// Search for a shortest solution
    #[default]
    Shortest,
    /// Sort tiles as people do, row by row, and explain each stage
    Human,
}

impl Solve {
    /// Refuses a puzzle that the method does not suit.
    pub(super) fn suited(&self, puzzle: Puzzle) -> Result<Puzzle, String> {
        if self.method == Method::Shortest || puzzle.board.is_permutation() {
            return Ok(puzzle);
        }
        let cause = match puzzle.board.has_tiles() {
            true => {
                "this board has equal or lettered tiles, fixed cells or several gaps, \
                 or its numbers do not run from 1"
            }
            false => "this is a block puzzle",
        };
        Err(format!("{}, and {cause}; leave out --method human to solve it", MethodError::Unsuited))
    }

    /// An answer as `--json` or `--batch` has it.
    pub(super) fn line(
        &self,
        board: &Board,
        answer: &Answer,
        moves: Option<&[(Move, Distance)]>,
        notes: &[String],
    ) -> io::Result<String> {
        let letters = self.reader.letters();
        if !self.json {
            let moves = moves.map(|moves| all_moves::column(board, moves, letters));
            return Ok(people::line(board, answer, letters) + &moves.unwrap_or_default());
        }
        let (mut object, mut line) =
            (AnswerJson::new(board, answer, letters), Vec::with_capacity(USUAL_BYTES));
        if let Some(moves) = moves {
            object = object.with_all_moves(board, moves, letters);
        }
        serde_json::to_writer(&mut line, &Noted { object, notes })?;
        String::from_utf8(line).map_err(io::Error::other)
    }

    /// The same for what is no puzzle.
    pub(super) fn invalid_line(&self, error: &str) -> String {
        match self.json {
            true => json!({ "status": "invalid", "error": error }).to_string(),
            false => people::invalid(error),
        }
    }
}

pub(crate) fn exit_for(answer: &Answer) -> Exit {
    match answer.outcome {
        Outcome::Solved(_) => Exit::Done,
        Outcome::Unsolvable => Exit::NotSolved,
        Outcome::Stopped { .. } => Exit::Stopped,
    }
}
