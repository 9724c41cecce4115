//! The engines for tile boards, and the choice between them.

mod attempt;
mod large;
mod puzzle;
mod taxicab;

use wiggleroom_core::Metric;

use crate::Limit;
use crate::search::{Proof, Search};
use attempt::{Attempt, Halt};
use puzzle::Puzzle;

/// Tries for a proof, and failing that, for as short a solution as time allows.
pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let puzzle = Puzzle::of(search);
    if puzzle.size.area() <= 9 && search.metric != Metric::Step {
        return crate::reference::run(search);
    }
    let is_promising = puzzle.size.area() <= 16 || taxicab::fewest_steps(&puzzle) <= 60;
    let share = if is_promising || search.options.optimal { 0.7 } else { 0.02 };
    match taxicab::prove(&Attempt::new(search, &puzzle, share)) {
        Ok(()) => Ok(Proof::Shortest),
        Err(Halt::Time | Halt::Nodes) => large::run(search),
        Err(Halt::Limit(limit)) => {
            large::offer_quickly(search);
            Err(limit)
        }
    }
}
