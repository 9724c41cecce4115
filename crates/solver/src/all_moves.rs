//! Every move of a position, with the distance that is left after it.

use std::borrow::Cow;

use wiggleroom_core::notation::{self, Letters};
use wiggleroom_core::{Board, Move};

use crate::distances::{Distance, distances_of};
use crate::{Answer, Limit, Options, Outcome};

/// Each legal move in the answer's metric with the distance after it, the nearest first.
///
/// `answer` is the board's own. If that has no proof, none is sought after the moves either, and
/// each has the limit in place of a distance.
///
/// ```
/// use wiggleroom_solver::{Options, all_moves, solve};
///
/// let (board, options) = ("1 2 3/4 5 6/7 0 8".parse()?, Options::default());
/// let moves = all_moves(&board, &solve(&board, &options), &options);
/// assert!(moves.iter().map(|(_, left)| *left).eq([0, 2, 2].map(|left| Ok(Some(left)))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn all_moves(board: &Board, answer: &Answer, options: &Options) -> Vec<(Move, Distance)> {
    let options = &Options { metric: Some(answer.metric), ..options.clone() };
    let same_for_all = match answer.outcome {
        Outcome::Solved(ref solution) if solution.optimal => None,
        Outcome::Solved(_) => Some(Err(Limit::Time)),
        // Every move can be taken back.
        Outcome::Unsolvable => Some(Ok(None)),
        Outcome::Stopped { limit, .. } => Some(Err(limit)),
    };
    measure(board, same_for_all, options)
}

/// Every first move of a shortest solution. A board that is solved, or has no solution, has none.
///
/// # Errors
/// The limit that came before the proof of some move. The time limit is for each of them.
pub fn best_moves(board: &Board, options: &Options) -> Result<Vec<Move>, Limit> {
    let moves = if board.is_solved() { Vec::new() } else { measure(board, None, options) };
    moves.iter().try_for_each(|(_, distance)| distance.map(drop))?;
    let least = moves.first().map(|&(_, distance)| distance).filter(|least| *least != Ok(None));
    Ok(moves.into_iter().filter(|&(_, left)| Some(left) == least).map(|(one, _)| one).collect())
}

/// Moves of one distance come in the order of their letters.
fn measure(board: &Board, known: Option<Distance>, options: &Options) -> Vec<(Move, Distance)> {
    let moves = board.legal_moves(options.metric.unwrap_or(board.default_metric()));
    let after = |index: usize| {
        let mut next = board.clone();
        moves[index].apply(&mut next).expect("the move is legal");
        Cow::Owned(next)
    };
    let distances = match known {
        Some(distance) => vec![distance; moves.len()],
        None => distances_of(moves.len(), &after, options),
    };
    let mut moves: Vec<(Move, Distance)> = moves.into_iter().zip(distances).collect();
    moves.sort_by_cached_key(|(one, distance)| {
        let written = notation::write(board, std::slice::from_ref(one), Letters::Tile);
        (distance.ok().flatten().unwrap_or(u32::MAX), written)
    });
    moves
}
