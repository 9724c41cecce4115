//! The game's frames on one canvas, and what a screen reader is told of each.

use std::rc::Rc;

use egui::accesskit::TreeUpdate;
use egui::{Context, FullOutput, InputState, Key, OutputCommand, Popup, RawInput, Ui};
use wiggleroom_play::say;

use super::game::PageGame;
use super::mirror;
use crate::app::App;

pub(super) struct Frames {
    game: Rc<PageGame>,
    /// What the page's elements show, and the news that went with it.
    mirrored: Option<(TreeUpdate, String)>,
}

impl Frames {
    pub(super) fn new(game: Rc<PageGame>, ctx: &Context) -> Self {
        ctx.enable_accesskit();
        crate::glyphs::prepare();
        game.show_in(ctx);
        Self { game, mirrored: None }
    }
}

fn has_move_key(input: &InputState) -> bool {
    use Key::{A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, D, S, W};
    let keys = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, W, A, S, D];
    input.modifiers.is_none() && keys.into_iter().any(|key| input.key_pressed(key))
}

/// Runs a frame, and says whether a key in it asked for a move that cannot be made.
fn show(app: &mut App, ui: &mut Ui) -> bool {
    let (presenter, session) = (app.presenter(), app.presenter().session());
    let is_open = session.takes_moves() && presenter.sheet().is_none() && !Popup::is_any_open(ui);
    let before = (is_open && ui.input(has_move_key)).then(|| session.board().clone());
    app.show(ui);
    before.as_ref() == Some(app.presenter().session().board())
}

impl eframe::App for Frames {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.game.complete(input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if self.game.with_app(|app| show(app, ui)) == Some(true) {
            self.game.page.say(&say!("page-no-move"));
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let (page, output) = (&self.game.page, &mut output.platform_output);
        // eframe cannot copy from a text field over plain HTTP, and the page can.
        output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            drop(page.copy_text(text));
            false
        });
        let shown =
            output.accesskit_update.take().zip(self.game.with_app(|app| app.presenter().news()));
        if let Some((tree, news)) = shown.as_ref().filter(|_| shown != self.mirrored) {
            let widgets = mirror::widgets(tree, ctx.zoom_factor());
            let widgets = serde_json::to_string(&widgets).expect("widgets are plain data");
            page.mirror(&widgets, &tree.focus.0.to_string(), news);
            self.mirrored = shown;
        }
    }
}
