//! An answer in words.

use anstyle::Style;
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, text};
use wiggleroom_solver::{Answer, Outcome, Solution};

use super::stages::explained;
use crate::output::{BAD, DOUBTFUL, FAINT, GOOD, SHOWS_COLOURS, grouped};

/// What follows the picture of the board.
pub(super) fn paragraph(board: &Board, answer: &Answer, letters: Letters) -> String {
    let style = style(answer);
    let mut text = format!("{style}{}{style:#}", verdict(board, answer));
    if let Some(solution) = best(answer).filter(|solution| solution.length > 0) {
        let key = match (board.pushes_runs(), letters) {
            (true, Letters::Tile) => "Each letter is the way that a tile slides.",
            (true, Letters::Gap) => "Each letter is the way that the gap goes.",
            _ if board.has_tiles() && board.ids().any(|id| board.first_alike(id) != id) => {
                "Each move is a tile and its path; 1.2 is the second 1 on the board above."
            }
            _ if board.has_tiles() => "Each move is a tile and its path.",
            _ => "Each move is a block and its path.",
        };
        let moves = notation::write(board, &solution.moves, letters);
        if !answer.stages.is_empty() {
            let stages = explained(board, &answer.stages, &solution.moves, letters);
            return format!("{text}\n\n{stages}\n\n{moves}\n\n{FAINT}{key}{FAINT:#}");
        }
        let (nodes, seconds) = (grouped(answer.nodes), answer.elapsed.as_secs_f64());
        text += &format!(
            "\n\n{}\n\n{FAINT}{key} Positions searched: {nodes}, in {seconds:.3} s.{FAINT:#}",
            wrap(&moves)
        );
        text += &crate::chapters::told(board, &solution.moves, answer.metric);
    }
    text
}

/// One line of a batch: the puzzle, its goal, the verdict and the moves, with tabs between.
pub(super) fn line(board: &Board, answer: &Answer, letters: Letters) -> String {
    let name = board.is_permutation().then(|| Goal::of(board).name()).flatten();
    let goal = name.map_or_else(|| text::goal(board), String::from);
    let moves = best(answer).map(|solution| notation::write(board, &solution.moves, letters));
    let verdict = styled(style(answer), verdict(board, answer));
    [text::position(board), goal, verdict, moves.unwrap_or_default()].join("\t")
}

pub(super) fn invalid(error: &str) -> String {
    format!("{}\t{}", styled(BAD, "invalid".into()), text::printable(error))
}

fn styled(style: Style, text: String) -> String {
    if *SHOWS_COLOURS { format!("{style}{text}{style:#}") } else { text }
}

/// The length and whether it is proved shortest, or why there is no solution.
pub(crate) fn verdict(board: &Board, answer: &Answer) -> String {
    let amount = |length| answer.metric.amount(length);
    let bound = || format!("no solution has fewer than {}", amount(answer.lower_bound));
    match &answer.outcome {
        Outcome::Solved(Solution { length: 0, .. }) => format!("{}: already solved", amount(0)),
        Outcome::Solved(Solution { length, optimal: true, .. }) => {
            amount(*length) + ", proved shortest"
        }
        Outcome::Solved(Solution { length, .. }) if !answer.stages.is_empty() => {
            format!("{} by the human method, not proved shortest", amount(*length))
        }
        Outcome::Solved(Solution { length, .. }) => {
            format!("{}, not proved shortest ({})", amount(*length), bound())
        }
        Outcome::Stopped { limit, best: None, .. } => format!("stopped: {limit} ({})", bound()),
        Outcome::Stopped { limit, best: Some(best), .. } => {
            format!(
                "stopped: {limit}; the best so far is {}, not proved shortest ({})",
                amount(best.length),
                bound()
            )
        }
        Outcome::Unsolvable => unsolvable(board),
    }
}

fn unsolvable(board: &Board) -> String {
    let others: Vec<String> = tiles::possible_goals(board)
        .iter()
        .filter_map(Goal::name)
        .map(|name| format!("--goal {name}"))
        .collect();
    match others.len() {
        0 => "unsolvable: no moves lead to this goal".into(),
        _ => format!("unsolvable for this goal, but possible with {}", others.join(" or ")),
    }
}

fn best(answer: &Answer) -> Option<&Solution> {
    match &answer.outcome {
        Outcome::Stopped { best, .. } => best.as_ref(),
        _ => answer.solution(),
    }
}

fn style(answer: &Answer) -> Style {
    match best(answer) {
        Some(solution) if solution.optimal => GOOD,
        Some(_) => DOUBTFUL,
        None => BAD,
    }
}

/// Breaks a block solution into lines between its moves. A tile solution is one word.
fn wrap(moves: &str) -> String {
    let words: Vec<&str> = moves.split(' ').collect();
    words.chunks(15).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n")
}
