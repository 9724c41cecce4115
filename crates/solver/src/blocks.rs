//! The engine for block puzzles.
//!
//! Most puzzles are settled by a short [breadth-first search](breadth) over [packed] positions, or
//! over [lanes] where every block keeps to one.
//! For the others a [beam] or a [guided] search first finds some solution, so that there is an answer whenever
//! a limit comes. Then breadth-first search or A*, whichever has got further, goes on towards a
//! proof. If that fails, what is left of the time goes into a shorter solution.

mod beam;
mod breadth;
mod guided;
mod lanes;
mod packed;
mod runs;
mod space;
#[cfg(test)]
pub(crate) mod tests;
mod tray;
mod unpacked;

pub(crate) use packed::Packed;
pub(crate) use space::in_space;
pub(crate) use tray::Tray;

use wiggleroom_core::{Board, Metric};

use crate::Limit;
use crate::bfs::{Mirrors, Plan, SpaceVisitor, StateSpace, TileSpace};
use crate::budget::Budget;
use crate::search::{Proof, Search};
use beam::Beams;
use breadth::Breadth;
use lanes::Lanes;

/// The [effort](Budget::effort) of a first try: some hundredths of a second.
const FIRST_EFFORT: u64 = 4 << 20;

/// How many positions the guided search may make before a proof is tried.
const FIND_POSITIONS: u64 = 500_000;

/// The effort that goes into shortening a solution when there is no time limit.
const SHORTEN_EFFORT: u64 = 256 << 20;

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    if let Some(Ok(proof)) = Lanes::of(search.board).map(|lanes| lanes.run(search)) {
        return Ok(proof);
    }
    let effort = if is_sparse(search.board) { FIRST_EFFORT / 4 } else { 8 * FIRST_EFFORT };
    let first_try = Budget::share(search, effort, 0.3);
    breadth_first(search, 1, first_try).or_else(|_| run_long(search, &Tray::new(search.board)))
}

/// Where half of the tray is free, the breadth-first layers soon grow out of hand.
fn is_sparse(board: &Board) -> bool {
    2 * board.gaps().count() > board.size().area()
}

fn run_long(search: &Search<'_>, tray: &Tray) -> Result<Proof, Limit> {
    let bfs_bound = search.lower_bound();
    if search.time_left().is_some() {
        let is_unsolved = |search: &Search<'_>| search.best_length().is_none();
        beams(search, tray, Budget::share(search, 16 * FIRST_EFFORT, 0.5), is_unsolved);
    }
    // In a large tray a proof is unlikely, and a first solution is worth nearly all the time.
    let part = if tray.is_large() { 0.95 } else { 0.6 };
    let first_try = Budget::share(search, FIND_POSITIONS * tray.key_bytes() as u64, part);
    if guided::find(tray, search, first_try) == Ok(false) {
        return Ok(Proof::Unsolvable);
    }
    if search.board.pushes_runs() && search.metric != Metric::Step {
        // The guided searches' bound knows nothing of pushing.
        return breadth_first(search, search.threads(), Budget::ALL);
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
    let effort = search.time_left().map_or(SHORTEN_EFFORT / 4, |_| u64::MAX);
    beams(search, tray, Budget::share(search, effort, 0.7), |search| !search.is_proved());
    if search.best_length().is_none() && !guided::find(tray, search, Budget::ALL)? {
        return Ok(Proof::Unsolvable);
    }
    shorten(search).or(Err(limit))?;
    Ok(Proof::Shortest)
}

/// Offers what beams find in a crowded tray that can be packed. Other trays are too slow to sweep.
fn beams(search: &Search<'_>, tray: &Tray, budget: Budget, go_on: fn(&Search<'_>) -> bool) {
    if !is_sparse(search.board) && packed::words_for(tray).is_some_and(|words| words <= 4) {
        // Whatever limit stops them, the next stage meets it again or has room of its own.
        in_space(search.board, Mirrors::Folded, Beams { search, budget, go_on }).ok();
    }
}

/// Improves on the best solution. It succeeds only if that meets the lower bound.
pub(crate) fn shorten(search: &Search<'_>) -> Result<(), Limit> {
    let effort = search.time_left().map_or(SHORTEN_EFFORT, |_| u64::MAX);
    guided::shorten(search, Budget { effort, ..Budget::ALL })
}

pub(crate) fn breadth_first(
    search: &Search<'_>,
    threads: usize,
    budget: Budget,
) -> Result<Proof, Limit> {
    let breadth = Breadth { search, plan: Plan { threads, budget, ..Plan::new(search.metric) } };
    match TileSpace::try_new(search.board) {
        Some(space) => breadth.run(space),
        None => in_space(search.board, Mirrors::Folded, breadth),
    }
}
