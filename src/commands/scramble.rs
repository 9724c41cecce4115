//! `scramble`: fair deals, one a line.

use std::io::{self, BufWriter, Write};

use clap::Args;
use wiggleroom_core::{Board, Dice, Size, text, tiles};
use wiggleroom_play::fresh_seed;

use crate::exit::{Exit, Failure};
use crate::input::tile_goal;

#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  wiggleroom scramble 4x4 --count 5 --seed 1
  wiggleroom scramble 3x3 --count 10000 --distinct")]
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

    /// Deal no board twice
    #[arg(long)]
    distinct: bool,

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
        let mut print = |board: Board| writeln!(out, "{}", text::position(&board));
        if self.distinct {
            let count = self.count.try_into().unwrap_or(usize::MAX);
            let deals = tiles::distinct_deals(self.size, &goal, count, &mut dice);
            deals.map_err(Failure::bad_input)?.try_for_each(print)?;
        } else {
            for _ in 0..self.count {
                print(tiles::deal(self.size, &goal, &mut dice).map_err(Failure::bad_input)?)?;
            }
        }
        out.flush()?;
        Ok(Exit::Done)
    }
}
