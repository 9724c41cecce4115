//! `--all-moves` in words: each legal move, and the distance after it.

use unicode_width::UnicodeWidthStr;
use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Move};
use wiggleroom_solver::{Answer, Distance, Limit};

use crate::output::{GOOD, STRONG};

/// A line for each move. Those that begin a shortest solution say so.
pub(super) fn table(
    board: &Board,
    answer: &Answer,
    moves: &[(Move, Distance)],
    letters: Letters,
) -> String {
    if moves.is_empty() {
        return "\nNothing can move.".into();
    }
    let names: Vec<String> = moves.iter().map(|(one, _)| written(board, one, letters)).collect();
    let width = names.iter().map(|name| name.width()).max().unwrap_or(0).max("Move".len());
    let mut text = format!("\n{STRONG}{:width$}  Distance after it{STRONG:#}", "Move");
    for (name, (_, distance)) in names.iter().zip(moves) {
        let after = match *distance {
            Ok(Some(left)) if left < answer.lower_bound => {
                format!("{}  {GOOD}best{GOOD:#}", answer.metric.amount(left))
            }
            Ok(Some(left)) => answer.metric.amount(left),
            Ok(None) => "unsolvable".into(),
            Err(_) => "not known".into(),
        };
        text += &format!("\n{name}{}  {after}", " ".repeat(width - name.width()));
    }
    text
}

/// What a line of a batch gains: a tab, and `L=0 D=2 R=2`.
pub(super) fn column(board: &Board, moves: &[(Move, Distance)], letters: Letters) -> String {
    let pair = |(one, distance): &(Move, Distance)| match distance {
        Ok(Some(left)) => format!("{}={left}", written(board, one, letters)),
        Ok(None) => format!("{}=-", written(board, one, letters)),
        Err(_) => format!("{}=?", written(board, one, letters)),
    };
    format!("\t{}", moves.iter().map(pair).collect::<Vec<_>>().join(" "))
}

/// The note for distances that are not known.
pub(super) fn doubt(moves: &[(Move, Distance)]) -> Option<String> {
    let limit = moves.iter().find_map(|(_, distance)| distance.err())?;
    let remedy = match limit {
        Limit::Time => ": give a longer --time-limit, or --optimal with none",
        Limit::Memory => ": give a higher --memory-limit",
        _ => "",
    };
    Some(format!("a move's distance needs a proof, and {limit} first{remedy}"))
}

fn written(board: &Board, one: &Move, letters: Letters) -> String {
    notation::write(board, std::slice::from_ref(one), letters)
}
