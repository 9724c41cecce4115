//! What is remembered of the mouse from one event to the next.

use ratatui::layout::Position;
use wiggleroom_core::{BlockId, Cell, Direction};
use wiggleroom_play::presenter::DoubleTap;

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    pub(crate) position: Option<Position>,
    pub(crate) press: Option<Press>,
    pub(crate) double_click: DoubleTap,
}

/// A block that is being held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Press {
    pub(crate) block: BlockId,
    /// Where the block was when it was taken hold of, and where the pointer was.
    pub(crate) from: Cell,
    pub(crate) origin: [f32; 2],
    /// The way that it goes if it is let go before it has moved.
    pub(crate) way: Option<Direction>,
}
