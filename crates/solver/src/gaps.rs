//! The engine for trays full of one-cell blocks, in which it is the gaps that travel.
//!
//! It [schedules](schedule) the wanted blocks one after another. Each is [carried](carry) along a
//! route that is chosen by what it costs to [clear] the cells in front of it. That gives a solution
//! at any size, but no proof unless it meets a simple [`bound`]. So the other engines go on from it,
//! and they decide where this one fails.

mod bound;
mod carry;
mod clear;
mod crowd;
mod mover;
mod placer;
mod schedule;
mod target;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

use wiggleroom_core::Board;

use crate::search::{Proof, Search};
use crate::{Limit, blocks, can_prove, census, pebbles};
use crowd::is_single;

/// Fewer blocks of one cell are no crowd.
const FEWEST_SINGLES: usize = 16;

/// In a large tray, the other engines neither prove nor shorten a solution that is so much longer
/// than its bound.
const OUT_OF_REACH: u32 = 64;

/// How long a large crowded tray is searched for a proof unasked.
const SHORT_TRY: Duration = Duration::from_millis(400);

/// Whether most blocks are one cell. Small trays of pebbles need no help.
pub(crate) fn suits(board: &Board) -> bool {
    let singles = board.blocks().iter().filter(|block| is_single(block)).count();
    singles >= FEWEST_SINGLES.max(board.blocks().len() - singles)
        && !board.has_tiles()
        && !(census::is_pebbles(board) && can_prove(board))
}

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let board = search.board;
    if census::is_pebbles(board) {
        schedule::offer_for_pebbles(search);
        return pebbles::run(search);
    }
    let Some(bound) = bound::lower_bound(board, search.metric) else {
        return Ok(Proof::Unsolvable);
    };
    let is_crowded = !blocks::is_sparse(board);
    if let Ok(proof) = blocks::first_try(search) {
        return Ok(proof);
    }
    schedule::offer(search);
    let needs_no_proof = !search.options.optimal && !can_prove(board);
    let is_unasked = needs_no_proof && search.options.time_limit.is_none();
    let end = match search.best_length().map(|best| best - bound.max(search.lower_bound())) {
        Some(0) => Ok(Proof::Shortest),
        Some(OUT_OF_REACH..) if is_unasked || needs_no_proof && is_crowded => {
            search.tick(0).and(Err(Limit::Time))
        }
        Some(_) if is_unasked && is_crowded => try_briefly(search),
        _ => blocks::run_long(search),
    };
    // It comes last, since the engine for blocks chooses its method by the bounds of its own.
    search.raise_lower_bound(bound);
    end
}

fn try_briefly(search: &Search<'_>) -> Result<Proof, Limit> {
    let part = search.part(search.board, search.metric, Some(SHORT_TRY));
    part.offer(&search.best_steps());
    let end = blocks::run_long(&part);
    search.offer(&part.best_steps());
    search.raise_lower_bound(part.lower_bound());
    end
}
