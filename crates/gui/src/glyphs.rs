//! The glyphs that the player's language needs.

use egui::Context;
use wiggleroom_play::Presenter;

#[derive(Default)]
pub(crate) struct Glyphs {}

impl Glyphs {
    /// Called at the start of each frame.
    pub(crate) fn follow(&mut self, _: &Context, _: &mut Presenter) {}
}
