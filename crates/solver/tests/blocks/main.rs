//! The block engine and all that rests on its searches, in one program to keep the build short.

mod against_reference;
mod canonical;
mod coach;
mod crowded;
mod data;
mod generate;
mod known_values;
mod levels;
mod limits;
mod pebbles;
mod random;

use wiggleroom_core::{Board, Metric};
use wiggleroom_solver::{Answer, Options, Outcome, analyze};

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

fn board(text: &str) -> Board {
    text.parse().expect("a test's puzzle is valid")
}

fn options(metric: Metric) -> Options {
    let mut options = Options::default();
    options.metric = Some(metric);
    options
}

/// The proved par, or nothing if it is proved that there is no solution.
fn par(answer: &Answer) -> Option<u32> {
    match &answer.outcome {
        Outcome::Solved(solution) if solution.optimal => {
            assert_eq!(answer.lower_bound, solution.length);
            Some(solution.length)
        }
        Outcome::Unsolvable => None,
        other => panic!("nothing was proved: {other:?}"),
    }
}
