//! Under the board while playing: a line of guidance and the buttons, or the result of a win.

use egui::{RichText, Role, Sense, Ui, WidgetInfo, vec2};
use wiggleroom_core::Kind;
use wiggleroom_core::tiles::Goal;
use wiggleroom_play::{Busy, Command};

use crate::App;
use crate::action::Action;
use crate::icons::Icon;
use crate::widgets::{BUTTON, Pill, caption, centred_row, paint_stars};

impl App {
    pub(super) fn show_controls(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        if self.session.round().is_won() && self.session.busy().is_none() {
            self.show_result(ui);
        } else {
            let text = if self.shows_goal {
                "This is the goal. Click it to go back.".into()
            } else {
                self.session.guidance()
            };
            let is_news = self.session.hint().is_some() || self.session.busy().is_some();
            caption(
                ui,
                54.0,
                if is_news { RichText::new(text) } else { RichText::new(text).weak() },
            );
            centred_row(ui, "playing", BUTTON, |ui| self.playing_buttons(ui));
        }
        if self.shows_speed() {
            ui.add_space(6.0);
            self.show_speed(ui);
        }
    }

    fn playing_buttons(&mut self, ui: &mut Ui) {
        if self.session.busy() == Some(Busy::Puzzle) {
            if ui.add(Pill::text("Stop")).clicked() {
                self.apply(Command::StopGenerating);
            }
            return;
        }
        let round = self.session.round();
        let start = round.game().start();
        let goal_needs_showing = start.kind() == Kind::Tiles
            && (round.picture().is_some() || Goal::of(start) != Goal::Standard);
        ui.spacing_mut().item_spacing.x = if goal_needs_showing { 6.0 } else { 10.0 };
        self.button(ui, Action::Undo, Pill::icon(Icon::Undo, Action::Undo.name()));
        self.button(ui, Action::Redo, Pill::icon(Icon::Redo, Action::Redo.name()));
        self.button(ui, Action::Hint, Pill::text(Action::Hint.name()).with(Icon::Bulb).primary());
        self.button(ui, Action::Restart, Pill::icon(Icon::Restart, Action::Restart.name()));
        let icon = if self.session.is_paused() { Icon::Play } else { Icon::Pause };
        self.button(ui, Action::Pause, Pill::icon(icon, Action::Pause.name()));
        if goal_needs_showing {
            self.button(ui, Action::Goal, Pill::icon(Icon::Eye, Action::Goal.name()));
        }
    }

    fn show_result(&mut self, ui: &mut Ui) {
        let round = self.session.round();
        centred_row(ui, "headline", 30.0, |ui| {
            ui.heading(self.session.headline());
            if let Some(stars) = round.stars() {
                let (rect, response) = ui.allocate_exact_size(vec2(76.0, 24.0), Sense::hover());
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{stars} of 3 stars"))
                });
                paint_stars(ui, rect.center(), 10.0, stars);
            }
        });
        caption(ui, 20.0, RichText::new(round.result()).weak());
        ui.add_space(4.0);
        let next = if round.next_level().is_some() { "Next Level" } else { "New Game" };
        centred_row(ui, "won", BUTTON, |ui| {
            self.button(ui, Action::Restart, Pill::icon(Icon::Restart, Action::Restart.name()));
            self.button(ui, Action::Review, Pill::text(Action::Review.name()));
            if ui.add(Pill::text(next).primary()).clicked() {
                self.apply(Command::New);
            }
        });
    }

    pub(super) fn button(&mut self, ui: &mut Ui, action: Action, pill: Pill<'_>) {
        let tip = action
            .shortcut(ui.ctx())
            .map_or(action.name().into(), |keys| format!("{} ({keys})", action.name()));
        if ui.add_enabled(self.is_enabled(action), pill).on_hover_text(tip).clicked() {
            self.act(ui.ctx(), action);
        }
    }
}
