//! What is remembered of the mouse from one event to the next.

use ratatui::layout::Position;
use wiggleroom_play::presenter::DoubleTap;

#[derive(Debug, Default)]
pub(crate) struct Pointer {
    pub(crate) position: Option<Position>,
    /// Where on the board the last press was, in cells.
    pub(crate) origin: [f32; 2],
    pub(crate) double_click: DoubleTap,
}
