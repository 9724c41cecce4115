//! What the player's language needs of the window: its glyphs, and its title.

#[cfg(not(target_family = "wasm"))]
mod built_in;
#[cfg(target_family = "wasm")]
mod fetched;
mod fonts;

#[cfg(not(target_family = "wasm"))]
use built_in::{Source, announce};
use egui::Context;
#[cfg(target_family = "wasm")]
pub(crate) use fetched::prepare;
#[cfg(target_family = "wasm")]
use fetched::{Source, announce};
use wiggleroom_play::Presenter;
use wiggleroom_play::messages::Language;

#[derive(Default)]
pub(crate) struct Glyphs {
    source: Source,
    /// The language that this context was last fitted out for.
    ready_for: Option<Language>,
}

impl Glyphs {
    /// Called at the start of each frame.
    pub(crate) fn follow(&mut self, ctx: &Context, presenter: &mut Presenter) {
        self.source.bring(ctx, presenter);
        let language = Language::spoken();
        let before = self.ready_for.replace(language);
        if before.is_none() {
            fonts::add_names(ctx);
        }
        if before != Some(language) {
            self.source.fonts(language).into_iter().for_each(|own| fonts::add(ctx, language, own));
            announce(ctx, language);
        }
    }
}
