//! What a solution takes of the memory limit. On a huge board it is the solutions themselves that
//! fill it: one for 200×200 has over twenty million steps.

use wiggleroom_core::{Direction, Move, Step};

use crate::{Limit, machine};

/// What each step takes beside the moves: first in the list that is handed in, and later in text
/// and JSON.
const LISTED_BYTES: u64 = 32;
/// What the allocator keeps beside a list of steps.
const HEADER_BYTES: usize = 16;
/// So much of a path is not counted, so that a board of any usual size always gets a solution.
const FREE_BYTES: u64 = 2 << 20;

/// What a step of a tile takes with its move, where the moves are not yet known.
pub(crate) const TILE_STEP_BYTES: u64 = 2 * LISTED_BYTES;
/// What a step of a block takes in all, while it is handed in and an older solution is held.
pub(crate) const BLOCK_STEP_BYTES: u64 = 144;

/// Whether a solution might fit, for a board with this Manhattan distance. If so, its path does.
pub(crate) fn check_distance(distance: u32, limit: u64) -> Result<(), Limit> {
    check((LISTED_BYTES * u64::from(distance)).saturating_sub(FREE_BYTES), limit)
}

/// What a path of the gap takes once it is a solution, if that fits.
pub(crate) fn check_path(path: &[Direction], limit: u64) -> Result<u64, Limit> {
    let of_move = |steps: &[Direction]| match steps.len() {
        1 => size_of::<Move>() as u64,
        count => (size_of::<Move>() + HEADER_BYTES + count * size_of::<Step>()) as u64,
    };
    let moves: u64 = path.chunk_by(|one, next| one == next).map(of_move).sum();
    let bytes = (moves + LISTED_BYTES * path.len() as u64).saturating_sub(FREE_BYTES);
    check(bytes, limit).map(|()| bytes)
}

/// Moves cannot be made fallibly, so the system is asked first.
fn check(bytes: u64, limit: u64) -> Result<(), Limit> {
    if bytes <= limit && machine::can_spare(bytes) { Ok(()) } else { Err(Limit::Memory) }
}
