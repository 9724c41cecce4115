//! A solution by the human method in words: each stage, each pattern in it, and why.

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{BlockId, Board, Metric, Move, Step};
use wiggleroom_solver::human::{Aim, Part, Pattern, Stage};

use crate::output::{FAINT, STRONG};

/// The stages, each with its share of the moves. The reason for a pattern is given once.
pub(super) fn explained(
    board: &Board,
    stages: &[Stage],
    moves: &[Move],
    letters: Letters,
) -> String {
    let mut steps = moves.iter().flat_map(Move::steps).copied();
    let (mut lines, mut known) = (Vec::new(), Vec::new());
    for stage in stages {
        let length = match stage.steps() {
            0 => "already in place".into(),
            steps => Metric::Step.amount(steps),
        };
        lines.push(format!("{STRONG}{}{STRONG:#}: {length}", heading(board, stage)));
        for part in &stage.parts {
            let own: Vec<Step> = steps.by_ref().take(part.steps as usize).collect();
            let own = notation::write(board, &board.group(&own), letters);
            lines.push(format!("  {}: {own}", instruction(board, part)));
            if !known.contains(&part.pattern) {
                known.push(part.pattern);
                lines.push(format!("    {FAINT}{}{FAINT:#}", reason(part.pattern)));
            }
        }
    }
    lines.join("\n")
}

fn heading(board: &Board, stage: &Stage) -> String {
    let name = |tile: BlockId| board[tile].label();
    match (stage.aim, &stage.tiles[..]) {
        (Aim::RowPair, &[one, other]) => {
            format!("Tiles {} and {}, the last two of a row", name(one), name(other))
        }
        (_, &[one, other]) => {
            format!("Tiles {} and {}, a column of two", name(one), name(other))
        }
        (_, &[one, other, last]) => {
            format!("Tiles {}, {} and {}, the last three", name(one), name(other), name(last))
        }
        (_, tiles) => format!("Tile {}", name(tiles[0])),
    }
}

fn instruction(board: &Board, part: &Part) -> String {
    let [tile, other] = [0, part.places.len() - 1].map(|index| board[part.places[index].0].label());
    match part.pattern {
        Pattern::Park => format!("Park {tile} in {other}'s place"),
        Pattern::Join => format!("Line {tile} up behind {other}"),
        Pattern::Turn => "Turn them in together".into(),
        Pattern::Free => format!("Take {tile} two cells away from the corner"),
        Pattern::Rotate => "Turn them round their square".into(),
        _ => format!("Bring {tile} home"),
    }
}

fn reason(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Park => "With one of the two home, the other could not get in past it.",
        Pattern::Join => "The parked tile stays where it is meanwhile.",
        Pattern::Turn => "The gap goes to the head of the line, and both slide after it.",
        Pattern::Free => "The one awkward case: so close, it would be shut in by its partner.",
        Pattern::Rotate => "Three tiles in a square can only go round; one way is shorter.",
        _ => "Take the gap round to the front of the tile, slide the tile, and repeat.",
    }
}
