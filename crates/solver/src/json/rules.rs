//! The field `rules`.

use wiggleroom_core::Board;

/// The name of a board's rules, where they have one.
pub(super) fn rules(board: &Board) -> Option<&'static str> {
    board.is_rush_hour().then_some("rush-hour")
}
