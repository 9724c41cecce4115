//! `verify`: replaying a solution and counting it.

use std::ffi::OsString;

use clap::Args;
use serde::Serialize;
use wiggleroom_core::notation::{self, Letters, Miss};
use wiggleroom_core::{Counts, text};
use wiggleroom_solver::json::CountsJson;

use crate::draw;
use crate::exit::{Exit, Failure};
use crate::input::{Noted, PUZZLE_HELP, Puzzle, Reader, Source, notes};
use crate::output::{self, BAD, GOOD};

#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  wiggleroom verify '1 2 3/5 7 6/4 0 8' --moves DRUL2
  wiggleroom verify '1 2 3/5 7 6/4 0 8' --moves uldrr --direction gap
  wiggleroom verify expert --moves solution.txt --json
  wiggleroom verify pull-out --moves 'B+1 A+3'")]
pub(super) struct Verify {
    #[arg(help = PUZZLE_HELP, required_unless_present = "from_moves")]
    puzzle: Option<OsString>,

    /// The solution, such as R2DLU, 'J:L F:D G:DL' or 'A+3 K-1'; or a file that holds it, or -
    #[arg(long, value_name = "TEXT")]
    moves: OsString,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    reader: Reader,
}

/// What became of moves that could be read.
#[derive(Serialize)]
struct Verdict {
    solved: bool,
    #[serde(flatten)]
    lengths: Option<CountsJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// The board as it was read from an image.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
}

impl Verdict {
    fn failed(error: &str) -> Self {
        Self { solved: false, lengths: None, error: Some(error.into()), puzzle: None }
    }
}

impl Verify {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let json = self.json;
        let (puzzle, result) = output::or_json(self.check(), json, Verdict::failed)?;
        if json {
            let solved = |&counts: &Counts| Verdict {
                solved: true,
                lengths: Some(counts.into()),
                error: None,
                puzzle: None,
            };
            let mut object = result.as_ref().map_or_else(|miss| Verdict::failed(miss), solved);
            object.puzzle = puzzle.board_as_seen().map(text::position);
            output::json(&Noted { object, notes: &notes(&puzzle) })?;
        } else {
            let verdict = match &result {
                Ok(counts) => format!("{GOOD}solved:{GOOD:#} {}", output::lengths(*counts)),
                Err(miss) => format!("{BAD}not solved:{BAD:#} {miss}"),
            };
            output::print(format!("{}\n\n{verdict}", draw::puzzle(&puzzle.board, puzzle.title())))?;
        }
        Ok(if result.is_ok() { Exit::Done } else { Exit::NotSolved })
    }

    /// The outer error is bad input. The inner one says why the moves are no solution.
    fn check(mut self) -> Result<(Puzzle, Result<Counts, String>), String> {
        let puzzle = self.reader.only_puzzle(self.puzzle)?;
        let (board, letters) = (&puzzle.board, self.reader.letters());
        let text = Source::new(self.moves).text()?;
        let result = notation::verify(board, &text, letters).map_err(|error| error.to_string())?;
        Ok((puzzle, result.map_err(explained)))
    }
}

fn explained(miss: Miss) -> String {
    match miss.would_solve {
        Some(Letters::Gap) => format!("{miss}: give --direction gap"),
        Some(Letters::Tile) => format!("{miss}: give --direction tile"),
        None => miss.to_string(),
    }
}
