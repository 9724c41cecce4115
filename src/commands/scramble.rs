//! `scramble`: fair deals, one a line.

use std::io::{self, BufWriter, Write};

use clap::Args;
use wiggleroom_core::{Dice, Size, text, tiles};
use wiggleroom_play::fresh_seed;

use crate::exit::{Exit, Failure};
use crate::input::tile_goal;

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  wiggleroom scramble 4x4 --count 5 --seed 1")]
pub(super) struct Scramble {
    /// Width x height, such as 4x4
    #[arg(value_name = "WxH")]
    size: Size,

    /// The same seed deals the same boards, on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The goal that they can reach: standard, gap-first, spiral, snake or a position
    #[arg(long)]
    goal: Option<String>,
}

impl Scramble {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let goal = tile_goal(self.goal.as_deref(), self.size)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        log::debug!("dealing from seed {seed}");
        let mut dice = Dice::new(seed);
        let mut out = BufWriter::new(io::stdout().lock());
        for _ in 0..self.count {
            let board = tiles::deal(self.size, &goal, &mut dice).map_err(Failure::bad_input)?;
            writeln!(out, "{}", text::position(&board))?;
        }
        out.flush()?;
        Ok(Exit::Done)
    }
}
