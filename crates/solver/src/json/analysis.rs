//! An analysis as JSON.

use serde::Serialize;
use wiggleroom_core::{Board, Counts, Metric, text};

use super::rules::rules;
use crate::Analysis;

/// An [`Analysis`] as `analyze --json` prints it: `puzzle`, `goal`, `metric`, `positions`, `par`,
/// `farthest` with its own `puzzle` and `length`, and `depths`. With no solution the last three are
/// null. A board that keeps Rush Hour's rules adds `"rules":"rush-hour"`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AnalysisJson {
    puzzle: String,
    goal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
    metric: &'static str,
    positions: u64,
    par: Option<CountsJson>,
    farthest: Option<Farthest>,
    depths: Option<Vec<u64>>,
}

#[derive(Clone, Debug, Serialize)]
struct Farthest {
    puzzle: String,
    length: u32,
}

impl AnalysisJson {
    /// The analysis of this board, which was made in this metric.
    pub fn new(board: &Board, analysis: &Analysis, metric: Metric) -> Self {
        let farthest = |(board, length): &(Board, u32)| Farthest {
            puzzle: text::position(board),
            length: *length,
        };
        Self {
            puzzle: text::position(board),
            goal: text::goal(board),
            rules: rules(board),
            metric: metric.name(),
            positions: analysis.positions,
            par: analysis.par.map(CountsJson::from),
            farthest: analysis.farthest.as_ref().map(farthest),
            depths: analysis.par.map(|_| analysis.depths.clone()),
        }
    }
}

/// One length in each metric, by the metrics' names: `{"step":116,"slide":90,"move":81}`.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct CountsJson {
    step: u32,
    slide: u32,
    r#move: u32,
}

impl From<Counts> for CountsJson {
    fn from(counts: Counts) -> Self {
        Self { step: counts.steps, slide: counts.slides, r#move: counts.moves }
    }
}
