//! On the desktop every language is part of the program.

use egui::{Context, ViewportCommand};
use wiggleroom_play::messages::Language;
use wiggleroom_play::{Presenter, say};

#[derive(Default)]
pub(super) struct Source {}

impl Source {
    pub(super) fn bring(&mut self, _: &Context, presenter: &mut Presenter) {
        presenter.follow_language();
    }

    pub(super) fn fonts(&self, language: Language) -> Option<[&'static [u8]; 2]> {
        language.fonts()
    }
}

pub(super) fn announce(ctx: &Context, _: Language) {
    ctx.send_viewport_cmd(ViewportCommand::Title(say!("game-name")));
}
