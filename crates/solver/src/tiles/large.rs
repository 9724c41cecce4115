//! The engine for tile boards that are too large to prove: beam search with a learned score (as in
//! Xu, Fern and Yoon, "Learning Linear Ranking Functions for Beam Search with Application to
//! Planning", 2009).
//!
//! A [`beam`] goes one move deeper at a time, and its [`frontier`] keeps only the positions that
//! score best. The score adds up learned [`weights`] for simple [`features`], chiefly how the
//! displacements of neighbouring tiles agree. Steps on boards of 5×5 to 7×7 have a better score, a
//! small [`network`], and a [`network_beam`] for it. A wider beam finds a shorter solution and takes
//! longer, so each thread makes [`restarts`] with wider and wider ones, and [`width_control`] ends
//! the last on time.
//!
//! Large boards need two things more. The gap must be steered by a [`potential`], and the board is
//! solved in [`stages`], so that where a beam is stuck, a line can be solved by [`reduction`],
//! which cannot fail. That method also gives the first answer.

mod back_pointers;
mod beam;
mod bound;
mod evaluator;
mod features;
mod frame;
mod frontier;
mod learned;
mod network;
mod network_beam;
mod network_layout;
mod packing;
mod pair_costs;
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
use crate::memory::solution;
use crate::search::{Proof, Search};
use position::Position;
use restarts::Restarts;

/// About what the reduction of a board and handing in the solution take, for each cell that a tile
/// is from home.
const REDUCTION_TIME: Duration = Duration::from_nanos(500);

/// The layers of a beam with more bytes than this would keep a cancelled search waiting.
const LARGEST_BEAM: u64 = 2 << 30;

/// Offers a solution at once, unless it is too long for the memory, and improves it until it meets
/// the lower bound or a limit.
pub(super) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let (position, memory_limit) = (Position::of(search.board), search.memory_limit());
    search.raise_lower_bound(bound::lower_bound(&position, search.metric));
    let began = Instant::now();
    solution::check_distance(position.distance(), memory_limit)?;
    let path = reduction::solve(&position);
    let solution_bytes = solution::check_path(&path, memory_limit)?;
    search.offer(&position::steps(search.board, &path));
    drop(path);

    // The last attempt may have to be finished and handed in just as this one was.
    let reserve = began.elapsed().max(REDUCTION_TIME * position.distance()) * 3 / 2;
    let improve = |(threads, beam_bytes)| {
        let numbers = AtomicUsize::new(0);
        let number = || numbers.fetch_add(1, Relaxed);
        on_threads(threads, || {
            Restarts::new(search, &position, number(), reserve, beam_bytes).run()
        })[0]
    };
    // A proof may have left tables in memory.
    let beside_tables = memory_limit.saturating_sub(search.options.tables.0.held_bytes());
    let shares = shares(
        beside_tables.max(solution_bytes).max(memory_limit / 16),
        solution_bytes,
        search.threads(),
    );
    let limit = shares.map_or_else(|limit| limit, improve);
    if search.is_proved() { Ok(Proof::Shortest) } else { Err(limit) }
}

/// How many threads can look for a shorter solution, and the bytes for each one's beam. Each may
/// hold a solution of its own beside the best.
fn shares(limit: u64, solution: u64, threads: usize) -> Result<(usize, usize), Limit> {
    let left = limit - solution;
    let threads = left.checked_div(solution).unwrap_or(u64::MAX).min(threads as u64);
    let beam = left.checked_div(threads).ok_or(Limit::Memory)? - solution;
    Ok((threads as usize, beam.min(LARGEST_BEAM) as usize))
}
