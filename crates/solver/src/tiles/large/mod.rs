//! The engine for tile boards that are too large to prove.

mod bound;
mod peel;
mod position;

use crate::Limit;
use crate::search::{Proof, Search};
use position::Position;

/// Offers one solution at once.
pub(super) fn offer_quickly(search: &Search<'_>) {
    let path = peel::solve(&Position::of(search.board));
    search.offer(&position::steps(search.board, &path));
}

/// Makes sure that there is a solution.
pub(super) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    search.raise_lower_bound(bound::lower_bound(&Position::of(search.board), search.metric));
    if search.best_length().is_none() {
        offer_quickly(search);
    }
    if search.best_length() == Some(search.lower_bound()) {
        Ok(Proof::Shortest)
    } else {
        Err(Limit::Time)
    }
}
