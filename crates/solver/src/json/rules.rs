//! The field `rules`.

use wiggleroom_core::Board;

/// The field `rules`: the name of a board's rules, where they have one.
pub fn rules(board: &Board) -> Option<&'static str> {
    board.is_rush_hour().then_some("rush-hour")
}
