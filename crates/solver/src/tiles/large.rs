//! The engine for tile boards that are too large to prove: beam search with a learned score (as in
//! Xu, Fern and Yoon, "Learning Linear Ranking Functions for Beam Search with Application to
//! Planning", 2009).
//!
//! A [`beam`] goes one move deeper at a time and keeps only the positions that score best. The
//! score adds up learned [`weights`] for simple [`features`], chiefly how the displacements of
//! neighbouring tiles agree. A wider beam finds a shorter solution and takes longer, so each thread
//! makes [`restarts`] with wider and wider ones, and [`width_control`] ends the last on time.
//!
//! Large boards need two things more. The gap must be steered by a [`potential`], and the board is
//! solved in [`stages`], so that where a beam is stuck, a line can be solved by [`reduction`],
//! which cannot fail. That method also gives the first answer.

mod back_pointers;
mod beam;
mod bound;
mod evaluator;
mod features;
mod learned;
mod packing;
mod position;
mod potential;
mod reduction;
mod restarts;
mod stages;
#[cfg(test)]
mod tests;
mod weights;
mod width_control;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

pub(crate) use learned::Learned;

use crate::Limit;
use crate::machine::on_threads;
use crate::search::{Proof, Search};
use position::Position;
use restarts::Restarts;

/// About what the reduction of a board and handing in the solution take, for each cell that a tile
/// is from home.
const REDUCTION_TIME: Duration = Duration::from_nanos(500);
const REDUCTION_BYTES: u64 = 200;

/// Offers a solution at once, and improves it until it meets the lower bound or a limit.
pub(super) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let position = Position::of(search.board);
    search.raise_lower_bound(bound::lower_bound(&position, search.metric));
    let began = Instant::now();
    search.offer(&position::steps(search.board, &reduction::solve(&position)));

    // The last attempt may have to be finished and handed in just as this one was.
    let reserve = began.elapsed().max(REDUCTION_TIME * position.distance()) * 3 / 2;
    let limit = improve(search, &position, reserve);
    if search.is_proved() { Ok(Proof::Shortest) } else { Err(limit) }
}

fn improve(search: &Search<'_>, position: &Position, reserve: Duration) -> Limit {
    // On a huge board the solutions themselves fill the memory, and each thread holds one.
    let megabytes = (REDUCTION_BYTES * u64::from(position.distance())) >> 20;
    let room = (search.memory_limit() >> 20).checked_div(megabytes).unwrap_or(u64::MAX);
    let threads = room.min(search.threads() as u64) as usize;
    if threads == 0 {
        return Limit::Memory;
    }
    let numbers = AtomicUsize::new(0);
    let work = || Restarts::new(search, position, numbers.fetch_add(1, Relaxed), reserve).run();
    on_threads(threads, work)[0]
}
