//! What the player has hold of on the board.

use wiggleroom_core::BlockId;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hand {
    /// The block that the keyboard acts on.
    pub(crate) chosen: Option<BlockId>,
    /// While a block is dragged: how many moves had been played before.
    pub(crate) drag_base: Option<usize>,
    /// Whether the pointer has reached the gap, and so slides the tiles that it touches. On its way
    /// there from a button or a menu it must not.
    pub(crate) is_hovering: bool,
}

impl Hand {
    /// The pointer lets go. The keyboard keeps its block.
    pub(crate) fn emptied(self) -> Self {
        Self { chosen: self.chosen, ..Self::default() }
    }
}
