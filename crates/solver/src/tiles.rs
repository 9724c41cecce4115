//! The engines for tile boards, and the choice between them.
//!
//! Three engines prove solutions shortest: [`manhattan`] without tables, [`patterns`] for steps and
//! [`colours`] for slides. [`table_tiers`] chooses among them. What they cannot prove in their
//! share of the time goes to [`large`], which finds short solutions without proof.

mod ancestors;
mod attempt;
mod batches;
mod colours;
mod engine;
mod frame;
mod large;
mod manhattan;
mod one_bit;
mod patterns;
mod puzzle;
mod sampling;
mod table_tiers;
#[cfg(test)]
mod tests;
mod upper_bound;

use web_time::Instant;
use wiggleroom_core::{Board, Metric};

pub(crate) use engine::Engine;
pub(crate) use large::Learned;

use crate::search::{Proof, Search};
use crate::{Limit, can_prove};
use attempt::{Attempt, Halt};
use puzzle::Puzzle;

/// Tries for a proof, and failing that, for as short a solution as time allows.
pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let (started, puzzle) = (Instant::now(), Puzzle::of(search.board));
    let end = match share_for_proof(search, &puzzle) {
        Some(share) => table_tiers::prove(&mut Attempt::new(search, &puzzle, share)),
        None => manhattan::prove(&Attempt::new(search, &puzzle, UNLIKELY_SHARE)),
    };
    match end {
        Ok(()) => Ok(Proof::Shortest),
        Err(Halt::Limit(Limit::Cancelled)) => {
            upper_bound::after_cancel(search, started.elapsed());
            Err(Limit::Cancelled)
        }
        Err(_) => large::run(search),
    }
}

/// The engines whose tables are built only on request, for every start with this size and goal.
pub(crate) fn with_large_tables(solved: &Board, metric: Metric) -> Vec<Box<dyn Engine>> {
    table_tiers::large(solved.size(), metric, Puzzle::of(solved).gap)
}

/// The share of the time for a proof that is unlikely to succeed.
const UNLIKELY_SHARE: f64 = 0.02;

/// The share of the time for a proof, if one is asked for or likely to succeed.
fn share_for_proof(search: &Search<'_>, puzzle: &Puzzle) -> Option<f64> {
    // Past this the bound falls too far short of the truth, unless nearly every step goes home.
    let within_reach = if search.metric == Metric::Step { 60 } else { 30 };
    if search.options.optimal {
        Some(0.9)
    } else if can_prove(search.board) {
        Some(0.8)
    } else {
        (manhattan::fewest_steps(puzzle) <= within_reach).then_some(0.5)
    }
}
