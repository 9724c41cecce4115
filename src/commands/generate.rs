//! `generate`: a puzzle of exactly the par asked for.

use clap::Args;
use wiggleroom_core::text;
use wiggleroom_play::fresh_seed;
use wiggleroom_solver::{Family, GenerateError, generate};

use crate::exit::{Exit, Failure};
use crate::limits::Limits;
use crate::output;
use crate::progress::Reporter;

#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  wiggleroom generate klotski --par 60
  wiggleroom generate rush-hour --par 25
  wiggleroom generate 4x4 --par 30 --seed 1")]
pub(super) struct Generate {
    /// klotski, rush-hour, or a tile board's size of up to 16 cells
    #[arg(value_name = "klotski|rush-hour|WxH", value_parser = family)]
    family: Family,

    /// The length of its shortest solution
    #[arg(long, value_name = "N")]
    par: u32,

    /// The same seed makes the same puzzle, on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    limits: Limits,
}

fn family(text: &str) -> Result<Family, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "klotski" => Ok(Family::Klotski),
        "rush-hour" | "double-parked" => Ok(Family::RushHour),
        size => size
            .parse()
            .map(Family::Tiles)
            .or(Err("give klotski, rush-hour, or a size such as 4x4")),
    }
}

impl Generate {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let (options, seed) = (self.limits.options(), self.seed.unwrap_or_else(fresh_seed));
        log::debug!("generating from seed {seed}");
        let board =
            Reporter::new(&options.monitor).run(|| generate(self.family, self.par, seed, &options));
        let board = board.map_err(|error| match error {
            GenerateError::OutOfReach(_) => Failure::Error(Exit::Stopped, error.to_string()),
            GenerateError::TooRare { .. } => {
                Failure::Error(Exit::Stopped, format!("{error}; give --time-limit to try even so"))
            }
            _ => Failure::bad_input(error),
        })?;
        output::print(text::position(&board))?;
        Ok(Exit::Done)
    }
}
