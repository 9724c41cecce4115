//! What stands round the board: the menus, the counters and the controls.

mod controls;
mod counters;
mod editor;
mod menus;
mod notices;
mod plot;
mod watching;

pub(crate) use counters::best_and_averages;
pub(crate) use editor::{EditorView, editor_board};
use egui::Ui;
pub(crate) use notices::Notices;

use crate::App;
use crate::layout::Layout;
use crate::widgets::within;

impl App {
    /// Everything but the sheets, in the order that the Tab key visits it.
    pub(crate) fn show_panels(&mut self, ui: &mut Ui, layout: &Layout) {
        let is_editing = self.session.editor().is_some();
        if is_editing {
            within(ui, "verdict", layout.counters, |ui| self.show_verdict(ui));
            self.show_edited_board(ui, layout.board);
            within(ui, "tools", layout.controls, |ui| self.show_tools(ui));
        } else {
            self.lean_after_pointer();
            within(ui, "counters", layout.counters, |ui| self.show_counters(ui));
            self.show_board(ui, layout.board);
            within(ui, "controls", layout.controls, |ui| match self.session.playback() {
                Some(_) => self.show_watching(ui),
                None => self.show_controls(ui),
            });
        }
        within(ui, "menus", layout.menu.shrink2(egui::vec2(8.0, 7.0)), |ui| self.show_menus(ui));
    }

    /// The room that the controls need. Playing and having won take the same, so that the board
    /// stands still at the win.
    pub(crate) fn controls_height(&mut self) -> f32 {
        if self.session.editor().is_some() {
            206.0
        } else if self.session.review().is_some() {
            226.0
        } else if self.shows_speed() {
            156.0
        } else {
            108.0
        }
    }
}
