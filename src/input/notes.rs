//! Notes on how a text was read, in the command line's words: with the option for the other reading.

use std::time::Duration;

use serde::Serialize;
use wiggleroom_core::Board;
use wiggleroom_core::text::{Format, Note};
use wiggleroom_solver::{Options, Outcome, solve};

use super::puzzle::Puzzle;

/// How long another reading is searched, only to see whether it has a solution.
const GLANCE: Duration = Duration::from_secs(1);

const MISREAD: &str = "it is unsolvable as it was read: compare the board with the image, and give \
                       --goal if the puzzle has another";

/// A JSON object, with its puzzle's notes if there are any.
#[derive(Serialize)]
pub(crate) struct Noted<'a, T> {
    #[serde(flatten)]
    pub(crate) object: T,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub(crate) notes: &'a [String],
}

pub(crate) fn notes(puzzle: &Puzzle) -> Vec<String> {
    let words = |note: &Note| match (note, note.other_format(), puzzle.note) {
        (Note::Doubt(_), _, Some(words)) => words.into(),
        (_, Some(other), _) => format!("{note}; for that give --format {}", other.name()),
        (_, None, _) => note.to_string(),
    };
    puzzle.notes.iter().map(words).chain(puzzle.doubts().iter().cloned()).collect()
}

/// For a puzzle without a solution, the other readings of its text that have one or may have.
pub(crate) fn overturning(puzzle: &Puzzle, options: &Options) -> Vec<String> {
    let mut glance = Options::default();
    glance.time_limit = Some(options.time_limit.map_or(GLANCE, |limit| limit.min(GLANCE)));
    (glance.threads, glance.memory_limit) = (options.threads, options.memory_limit);
    let overturns = |(format, board): &(Format, Board)| {
        let verb = match solve(board, &glance).outcome {
            Outcome::Unsolvable => return None,
            Outcome::Stopped { best: None, .. } => "may have",
            _ => "has",
        };
        let name = format.name();
        Some(format!(
            "it is unsolvable as it was read, but as {format} it {verb} a solution: give --format {name}"
        ))
    };
    let is_full =
        puzzle.board.gaps().next().is_none() && !puzzle.notes.contains(&Note::NoEmptyCell);
    let full = is_full.then(|| Note::NoEmptyCell.to_string());
    let seen = puzzle.board_as_seen().map(|_| MISREAD.into());
    puzzle.others.iter().filter_map(overturns).chain(full).chain(seen).collect()
}
