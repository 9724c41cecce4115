//! What the writer and the reader of saves agree on.

use crate::Board;

/// The version of the format that is written, and the newest that can be read.
pub(super) const VERSION: u32 = 1;

/// See [`Save::MAX_BYTES`](crate::save::Save::MAX_BYTES).
pub(super) const MAX_BYTES: usize = 128 << 20;

/// What a save calls the kind of a puzzle.
pub(super) fn kind_name(board: &Board) -> &'static str {
    if board.has_tiles() { "tiles" } else { "blocks" }
}
