//! `analyze`: the facts about every position that a puzzle can reach.

mod histogram;

use std::ffi::OsString;

use clap::Args;
use serde_json::json;
use wiggleroom_core::{Board, Metric, text};
use wiggleroom_solver::json::AnalysisJson;
use wiggleroom_solver::{Analysis, Limit, analyze};

use self::histogram::histogram;
use crate::draw;
use crate::exit::{Exit, Failure};
use crate::input::{Noted, PUZZLE_HELP, Reader, notes, overturning};
use crate::limits::Limits;
use crate::output::{self, BAD, STRONG, grouped};
use crate::progress::Reporter;

const SUITED_CELLS: u64 = 12;

#[derive(Args, Debug)]
#[command(after_help = "\
It visits every position, so it suits block puzzles and tile boards of up to 12 cells.

Examples:
  wiggleroom analyze expert
  wiggleroom analyze '1 2 3/4 5 6/7 8 0' --metric slide --json")]
pub(super) struct Analyze {
    #[arg(help = PUZZLE_HELP, required_unless_present = "from_moves")]
    puzzle: Option<OsString>,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    reader: Reader,
}

impl Analyze {
    pub(super) fn run(mut self) -> Result<Exit, Failure> {
        let puzzle = self.reader.only_puzzle(self.puzzle);
        let puzzle = output::or_json(
            puzzle,
            self.json,
            |error| json!({ "status": "invalid", "error": error }),
        )?;
        let (board, options) = (&puzzle.board, self.limits.options());
        let metric = options.metric.unwrap_or(board.default_metric());
        if !self.json {
            output::print(draw::puzzle(board, puzzle.title()) + "\n")?;
        }
        let analysis = Reporter::new(&options.monitor).run(|| analyze(board, &options));
        let analysis = analysis.map_err(|limit| match (limit, options.monitor.progress().nodes) {
            (Limit::Memory, 0) if board.has_tiles() => too_large(board),
            _ => format!("{limit} before every position was visited"),
        });
        let analysis = output::or_json(
            analysis,
            self.json,
            |error| json!({ "status": "stopped", "error": error }),
        );
        let analysis = analysis.map_err(|message| Failure::Error(Exit::Stopped, message))?;
        let others = if analysis.par.is_none() { overturning(&puzzle, &options) } else { vec![] };
        others.iter().for_each(|note| output::note(note));
        if self.json {
            let notes = &[notes(&puzzle), others].concat();
            output::json(&Noted { object: AnalysisJson::new(board, &analysis, metric), notes })?;
        } else {
            output::print(in_words(&analysis, metric))?;
        }
        Ok(if analysis.par.is_some() { Exit::Done } else { Exit::NotSolved })
    }
}

/// Why a tile board was not even begun.
fn too_large(board: &Board) -> String {
    let cells = board.size().area() as u64;
    let positions = (3..=cells).try_fold(1, u64::checked_mul).filter(|_| board.is_permutation());
    let count = positions.map(|count| format!("{} positions, ", grouped(count)));
    let remedy = match cells {
        ..=SUITED_CELLS => "give a higher --memory-limit".into(),
        _ => {
            format!("analyze suits tile boards of up to {SUITED_CELLS} cells, and solve takes any")
        }
    };
    let count = count.map_or("too many positions".into(), |count| count + "too many");
    format!("this board has {count} to visit within the memory limit: {remedy}")
}

fn in_words(analysis: &Analysis, metric: Metric) -> String {
    let positions = format!("{STRONG}Positions{STRONG:#}  {}", grouped(analysis.positions));
    let (Some(par), Some((farthest, length))) = (analysis.par, &analysis.farthest) else {
        return format!("{positions}\n{BAD}unsolvable:{BAD:#} none of them is at the goal");
    };
    format!(
        "{positions}\n{STRONG}Par{STRONG:#}        {}\n{STRONG}Farthest{STRONG:#}   {} from the goal: {}\n\n{}\n\n{}",
        output::lengths(par),
        metric.amount(*length),
        text::position(farthest),
        draw::board(farthest, "Farthest"),
        histogram(&analysis.depths, par.get(metric), metric),
    )
}
