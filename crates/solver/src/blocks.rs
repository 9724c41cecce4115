//! The engine for block puzzles.
//!
//! Most puzzles are settled by a short [breadth-first search](breadth) over [packed] positions, or
//! over [lanes] where every block keeps to one.
//! For the others a [beam] or, in a very large tray, a [guided] search first finds some solution, so
//! that there is an answer whenever a limit comes. Then breadth-first search or A*, whichever has got
//! further, goes on towards a proof. If that fails, or cannot end in time, the rest goes into a
//! shorter solution.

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
    first_try(search).or_else(|_| run_long(search))
}

/// The short search that settles most puzzles.
pub(crate) fn first_try(search: &Search<'_>) -> Result<Proof, Limit> {
    let effort = if is_sparse(search.board) { FIRST_EFFORT / 4 } else { 8 * FIRST_EFFORT };
    breadth_first(search, 1, Budget::share(search, effort, 0.3))
}

/// Where half of the tray is free, the breadth-first layers soon grow out of hand.
pub(crate) fn is_sparse(board: &Board) -> bool {
    2 * board.gaps().count() > board.size().area()
}

/// What follows the first try. It goes on from the best solution, if there is one.
pub(crate) fn run_long(search: &Search<'_>) -> Result<Proof, Limit> {
    let tray = &Tray::new(search.board);
    let (bfs_bound, beams) = (search.lower_bound(), Beams::of(search, tray));
    // In a sparse tray each position has thousands of neighbours, and beams are the last resort.
    let (last_resort, beams) =
        (beams.as_ref(), beams.as_ref().filter(|_| !is_sparse(search.board)));
    if !find(search, tray, beams) {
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
        if let Some(beams) = beams.filter(|_| search.best_length().is_some()) {
            // Under a time limit, the best solution tells whether a proof is within reach.
            let effort = search.time_left().map_or(FIRST_EFFORT / 4, |_| 4 * FIRST_EFFORT);
            beams.improve(Budget::share(search, effort, 0.05));
        }
        let part = part_for_proof(search);
        if search.is_proved() {
            return Ok(Proof::Shortest);
        } else if search.lower_bound() <= bfs_bound {
            return breadth_first_with(
                search,
                search.threads(),
                Budget::share(search, u64::MAX, part),
                beams,
            );
        }
        // Where the bound is far below what the beams have found, they can do more with the time.
        let is_far = search.best_length().is_some_and(|best| 2 * best > 3 * search.lower_bound());
        let part =
            if is_far && beams.is_some() && !search.options.optimal { part / 3.0 } else { part };
        a_star(4, 4 * FIRST_EFFORT, 0.25)
            .or_else(|_| a_star(2, 8 * FIRST_EFFORT, 0.3))
            .or_else(|_| a_star(1, u64::MAX, part))
    });
    end.or_else(|limit| {
        if search.options.optimal {
            Err(limit)
        } else {
            best_effort(search, tray, last_resort, limit)
        }
    })
}

/// Looks for a first solution for a while. It says no only if there is none.
fn find(search: &Search<'_>, tray: &Tray, beams: Option<&Beams<'_>>) -> bool {
    let may_be_solved = |positions: u64, part| {
        let budget = Budget::share(search, positions * tray.key_bytes() as u64, part);
        search.best_length().is_some() || guided::find(tray, search, budget) != Ok(false)
    };
    if let Some(beams) = beams {
        // Where little is in the way, a greedy search is at the goal before a beam has begun.
        if !may_be_solved(FIND_POSITIONS / 25, 0.2) {
            return false;
        } else if search.best_length().is_none() {
            beams.find(Budget::share(search, 32 * FIRST_EFFORT, 0.5));
        }
    }
    // In a large tray a proof is unlikely, and a first solution is worth nearly all the time.
    may_be_solved(FIND_POSITIONS, if beams.is_none() && tray.is_large() { 0.95 } else { 0.5 })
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
fn best_effort(
    search: &Search<'_>,
    tray: &Tray,
    beams: Option<&Beams<'_>>,
    limit: Limit,
) -> Result<Proof, Limit> {
    search.tick(0)?;
    let share =
        |effort, part| Budget::share(search, search.time_left().map_or(effort, |_| u64::MAX), part);
    // Where beams are slow to find any solution, they will hardly find a better one.
    let is_unsolved = search.best_length().is_none();
    if let Some(beams) = beams.filter(|_| is_unsolved && !is_sparse(search.board)) {
        beams.find(share(32 * SHORTEN_EFFORT, 1.0));
    }
    if search.best_length().is_none() && !guided::find(tray, search, Budget::ALL)? {
        return Ok(Proof::Unsolvable);
    }
    if let Some(beams) = beams {
        guided::shorten(search, share(SHORTEN_EFFORT / 16, if is_unsolved { 0.6 } else { 0.05 }))
            .ok();
        beams.improve(share(2 * SHORTEN_EFFORT, 0.9));
    }
    shorten(search).or(Err(limit))?;
    Ok(Proof::Shortest)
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
    breadth_first_with(search, threads, budget, None)
}

fn breadth_first_with<'a>(
    search: &'a Search<'a>,
    threads: usize,
    budget: Budget,
    beams: Option<&'a Beams<'a>>,
) -> Result<Proof, Limit> {
    let breadth =
        Breadth { search, plan: Plan { threads, budget, ..Plan::new(search.metric) }, beams };
    match TileSpace::try_new(search.board) {
        Some(space) => breadth.run(space),
        None => in_space(search.board, Mirrors::Folded, breadth),
    }
}
