//! The engine for block puzzles.
//!
//! Most puzzles are settled by a short [breadth-first search](breadth) over [packed] positions.
//! For the others a [guided] search first finds some solution, so that there is an answer whenever
//! a limit comes. Then breadth-first search or A*, whichever has got further, goes on towards a
//! proof. If that fails, what is left of the time goes into a shorter solution.

mod breadth;
mod guided;
mod packed;
mod runs;
mod space;
#[cfg(test)]
mod tests;
mod tray;
mod unpacked;

pub(crate) use packed::Packed;
pub(crate) use space::in_space;
pub(crate) use tray::Tray;

use crate::Limit;
use crate::bfs::{Mirrors, Plan, StateSpace};
use crate::budget::Budget;
use crate::search::{Proof, Search};
use breadth::Breadth;

/// The [effort](Budget::effort) of a first try: some hundredths of a second.
const FIRST_EFFORT: u64 = 4 << 20;

/// How many positions the guided search may make before a proof is tried.
const FIND_POSITIONS: u64 = 500_000;

/// The effort that goes into shortening a solution when there is no time limit.
const SHORTEN_EFFORT: u64 = 256 << 20;

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    if search.board.pushes_runs() && search.metric != wiggleroom_core::Metric::Step {
        return breadth_first(search, search.threads(), Budget::ALL);
    }
    // Where half of the tray is free, the breadth-first layers soon grow out of hand.
    let is_sparse = 2 * search.board.gaps().count() > search.board.size().area();
    let first_try =
        Budget::share(search, if is_sparse { FIRST_EFFORT / 4 } else { 8 * FIRST_EFFORT }, 0.3);
    breadth_first(search, 1, first_try).or_else(|_| run_long(search, &Tray::new(search.board)))
}

fn run_long(search: &Search<'_>, tray: &Tray) -> Result<Proof, Limit> {
    let bfs_bound = search.lower_bound();
    let first_try = Budget::share(search, FIND_POSITIONS * tray.key_bytes() as u64, 0.6);
    if guided::find(tray, search, first_try) == Ok(false) {
        return Ok(Proof::Unsolvable);
    }
    let a_star = |weight, effort, part| {
        guided::a_star(tray, search, weight, Budget::share(search, effort, part))
    };
    let end = a_star(1, FIRST_EFFORT, 0.2).or_else(|_| {
        if search.lower_bound() <= bfs_bound {
            let budget = Budget::share(search, u64::MAX, part_for_proof(search));
            return breadth_first(search, search.threads(), budget);
        }
        a_star(4, 4 * FIRST_EFFORT, 0.25)
            .or_else(|_| a_star(2, 8 * FIRST_EFFORT, 0.3))
            .or_else(|_| a_star(1, u64::MAX, part_for_proof(search)))
    });
    end.or_else(
        |limit| if search.options.optimal { Err(limit) } else { best_effort(search, tray, limit) },
    )
}

/// How much of the time that is left a proof may take.
fn part_for_proof(search: &Search<'_>) -> f32 {
    match search.best_length() {
        _ if search.options.optimal => 1.0,
        Some(_) => 0.7,
        None => 0.3,
    }
}

/// Makes the best of it, after a limit has stopped the proof.
fn best_effort(search: &Search<'_>, tray: &Tray, limit: Limit) -> Result<Proof, Limit> {
    search.tick(0)?;
    if search.best_length().is_none() && !guided::find(tray, search, Budget::ALL)? {
        return Ok(Proof::Unsolvable);
    }
    let effort = search.time_left().map_or(SHORTEN_EFFORT, |_| u64::MAX);
    guided::shorten(search, Budget { effort, ..Budget::ALL }).or(Err(limit))?;
    Ok(Proof::Shortest)
}

fn breadth_first(search: &Search<'_>, threads: usize, budget: Budget) -> Result<Proof, Limit> {
    let plan = Plan { threads, budget, ..Plan::new(search.metric) };
    in_space(search.board, Mirrors::Folded, Breadth { search, plan })
}
