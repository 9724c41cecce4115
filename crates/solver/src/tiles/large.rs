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

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::Limit;
use crate::machine::on_threads;
use crate::search::{Proof, Search};
use position::Position;
use worker::Worker;

/// About what peeling a board and handing in the solution take, for each cell that a tile is
/// from home.
const PEELING_TIME: Duration = Duration::from_nanos(500);
const PEELING_BYTES: u64 = 200;

/// Offers a solution at once, and improves it until it meets the lower bound or a limit.
pub(super) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let position = Position::of(search.board);
    search.raise_lower_bound(bound::lower_bound(&position, search.metric));
    let began = Instant::now();
    search.offer(&position::steps(search.board, &peel::solve(&position)));

    // The last attempt may have to be finished and handed in just as this one was.
    let reserve = began.elapsed().max(PEELING_TIME * position.distance()) * 3 / 2;
    let limit = improve(search, &position, reserve);
    if search.is_proved() { Ok(Proof::Shortest) } else { Err(limit) }
}

fn improve(search: &Search<'_>, position: &Position, reserve: Duration) -> Limit {
    // On a huge board the solutions themselves fill the memory, and each thread holds one.
    let megabytes = (PEELING_BYTES * u64::from(position.distance())) >> 20;
    let room = (search.memory_limit() >> 20).checked_div(megabytes).unwrap_or(u64::MAX);
    let threads = room.min(search.threads() as u64) as usize;
    if threads == 0 {
        return Limit::Memory;
    }
    let numbers = AtomicUsize::new(0);
    let work = || Worker::new(search, position, numbers.fetch_add(1, Relaxed), reserve).run();
    on_threads(threads, work)[0]
}
