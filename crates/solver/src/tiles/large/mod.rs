//! The engine for tile boards that are too large to prove: beam search with a learned score.
//!
//! A [`beam`] goes one move deeper at a time and keeps only the positions that score best. The
//! score adds up learned [`weights`] for simple [`features`], chiefly how the journeys of
//! neighbouring tiles agree. A wider beam finds a shorter solution and takes longer, so each
//! thread is a [`worker`] that tries wider and wider ones, the last at a [`pace`] that ends on time.
//!
//! Large boards need two things more. The gap must be steered by a [`pull`], and the board is
//! solved in [`stages`], so that where a beam is stuck, a line can be [`peel`]ed off by a method
//! that cannot fail. That method also gives the first answer.

mod beam;
mod bound;
mod features;
mod judge;
mod pace;
mod packing;
mod peel;
mod position;
mod pull;
mod stages;
#[cfg(test)]
mod tests;
mod trail;
mod weights;
mod worker;

use std::thread;
use std::time::Duration;

use web_time::Instant;

use crate::Limit;
use crate::search::{Proof, Search};
use position::Position;
use worker::Worker;

/// About how long peeling and replaying take for each cell that a tile is from home.
const PEELING_TIME: Duration = Duration::from_nanos(500);

/// Offers one solution at once.
pub(super) fn offer_quickly(search: &Search<'_>) {
    let path = peel::solve(&Position::of(search.board));
    search.offer(&position::steps(search.board, &path));
}

/// Makes sure that there is a solution, and improves it until it meets the lower bound or a limit.
pub(super) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let position = Position::of(search.board);
    search.raise_lower_bound(bound::lower_bound(&position, search.metric));
    let began = Instant::now();
    if search.best_length().is_none() {
        offer_quickly(search);
    }
    // The last attempt may have to be finished and handed in just as this one was.
    let reserve = began.elapsed().max(PEELING_TIME * position.distance()) * 3 / 2;
    let work = |number| Worker::new(search, &position, number, reserve).run();
    let limit = match search.threads() {
        1 => work(0),
        threads => thread::scope(|scope| {
            for number in 1..threads {
                // If the system has no more threads to give, fewer will do.
                _ = thread::Builder::new().spawn_scoped(scope, move || work(number));
            }
            work(0)
        }),
    };
    if search.is_proved() { Ok(Proof::Shortest) } else { Err(limit) }
}
