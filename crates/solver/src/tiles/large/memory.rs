//! Sharing out the memory limit. On a huge board it is the solutions themselves that fill it: one
//! for 200×200 has over twenty million steps.

use wiggleroom_core::{Direction, Move, Step};

use crate::Limit;

/// What each step takes beside the moves: first in the list that is handed in, and later in text
/// and JSON.
const STEP_BYTES: u64 = 32;
/// What the allocator keeps beside a list of steps.
const HEADER_BYTES: usize = 16;
/// So much of a solution is not counted, so that a board of any usual size always gets one.
const FREE_BYTES: u64 = 2 << 20;
/// The layers of a beam with more bytes than this would keep a cancelled search waiting.
const LARGEST_BEAM: u64 = 2 << 30;

/// Whether a solution might fit, for a board with this Manhattan distance. If so, its path does.
pub(super) fn check_distance(distance: u32, limit: u64) -> Result<(), Limit> {
    check((STEP_BYTES * u64::from(distance)).saturating_sub(FREE_BYTES), limit)
}

/// What a path takes once it is a solution, if that fits.
pub(super) fn check_path(path: &[Direction], limit: u64) -> Result<u64, Limit> {
    let of_move = |steps: &[Direction]| match steps.len() {
        1 => size_of::<Move>() as u64,
        count => (size_of::<Move>() + HEADER_BYTES + count * size_of::<Step>()) as u64,
    };
    let moves: u64 = path.chunk_by(|one, next| one == next).map(of_move).sum();
    let bytes = (moves + STEP_BYTES * path.len() as u64).saturating_sub(FREE_BYTES);
    check(bytes, limit).map(|()| bytes)
}

/// The system may have less than the limit. Moves cannot be made fallibly, so it is asked first.
fn check(bytes: u64, limit: u64) -> Result<(), Limit> {
    let is_granted = |bytes| {
        let mut trial = Vec::<u8>::new();
        // Without this the optimiser may take it for granted.
        std::hint::black_box(&mut trial).try_reserve_exact(bytes).is_ok()
    };
    (bytes <= limit && usize::try_from(bytes).is_ok_and(is_granted))
        .then_some(())
        .ok_or(Limit::Memory)
}

/// How many threads can look for a shorter solution, and the bytes for each one's beam. Each may
/// hold a solution of its own beside the best.
pub(super) fn shares(limit: u64, solution: u64, threads: usize) -> Result<(usize, usize), Limit> {
    let left = limit - solution;
    let threads = left.checked_div(solution).unwrap_or(u64::MAX).min(threads as u64);
    let beam = left.checked_div(threads).ok_or(Limit::Memory)? - solution;
    Ok((threads as usize, beam.min(LARGEST_BEAM) as usize))
}
