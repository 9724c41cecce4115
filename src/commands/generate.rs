//! `generate`: puzzles of exactly the par asked for.

use clap::Args;
use serde::Serialize;
use wiggleroom_core::text;
use wiggleroom_play::fresh_seed;
use wiggleroom_solver::json::rules;
use wiggleroom_solver::{Family, GenerateError, generate_distinct};

use crate::exit::{Exit, Failure};
use crate::limits::Limits;
use crate::output;
use crate::progress::Reporter;

#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  wiggleroom generate klotski --par 60
  wiggleroom generate rush-hour --par 25
  wiggleroom generate 4x4 --par 30 --seed 1
  wiggleroom generate 3x3 --par 20 --count 1000 --json")]
pub(super) struct Generate {
    /// klotski, rush-hour, or a tile board's size of up to 16 cells
    #[arg(value_name = "klotski|rush-hour|WxH", value_parser = family)]
    family: Family,

    /// The length of its shortest solution
    #[arg(long, value_name = "N")]
    par: u32,

    /// The same seed makes the same puzzles, on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many to make, no two of them the same
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,

    /// Print one JSON object a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: Limits,
}

fn family(text: &str) -> Result<Family, &'static str> {
    Family::from_name(text).ok_or("give klotski, rush-hour, or a size such as 4x4")
}

#[derive(Serialize)]
struct PuzzleJson {
    puzzle: String,
    goal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
    metric: &'static str,
    par: u32,
}

impl Generate {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let Self { family, par, count, json, .. } = self;
        let (options, seed) = (self.limits.options(), self.seed.unwrap_or_else(fresh_seed));
        log::debug!("generating from seed {seed}");
        let reporter = Reporter::new(&options.monitor);
        let boards = reporter.run(|| generate_distinct(family, par, seed, count, &options));
        let mut boards = boards.map_err(failure)?;
        while let Some(board) = reporter.run(|| boards.next()) {
            let board = board.map_err(failure)?;
            let puzzle = text::position(&board);
            if json {
                let metric = options.metric.unwrap_or(board.default_metric()).name();
                let (goal, rules) = (text::goal(&board), rules(&board));
                output::json(&PuzzleJson { puzzle, goal, rules, metric, par })?;
            } else {
                output::print(puzzle)?;
            }
        }
        Ok(Exit::Done)
    }
}

fn failure(error: GenerateError) -> Failure {
    match error {
        GenerateError::OutOfReach(_)
        | GenerateError::NoMore { .. }
        | GenerateError::Unfinished { .. } => Failure::Error(Exit::Stopped, error.to_string()),
        GenerateError::TooRare { .. } => {
            Failure::Error(Exit::Stopped, format!("{error}; give --time-limit to try even so"))
        }
        _ => Failure::bad_input(error),
    }
}
