//! What a player calls the things on a board. Their look, the game's words and the editor's tools
//! follow from it.

use wiggleroom_core::Board;

/// What stands on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// Blocks of any shape.
    Blocks,
    /// Cars, which keep [Rush Hour's rules](Board::is_rush_hour).
    Cars,
    /// Tiles.
    Tiles,
}

impl Pieces {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Blocks, Self::Cars, Self::Tiles];

    /// Those of a board. This looks at every block, so ask once and not for each.
    pub fn of(board: &Board) -> Self {
        match board.has_tiles() {
            true => Self::Tiles,
            false if board.is_rush_hour() => Self::Cars,
            false => Self::Blocks,
        }
    }
}

/// For each block, whether it is one of several that may stand in for each other in the goal.
pub fn stand_ins(board: &Board) -> Vec<bool> {
    let mut stand_ins = vec![false; board.blocks().len()];
    for id in board.ids().filter(|&id| board.is_wanted(id) && board.first_alike(id) != id) {
        (stand_ins[id.0], stand_ins[board.first_alike(id).0]) = (true, true);
    }
    stand_ins
}
