//! The editor's two sheets: the puzzle as text, and a name to keep it under.

use egui::{Key, Response, TextEdit, Ui};
use wiggleroom_core::Board;
use wiggleroom_play::Edit;

use super::{Then, room, scrolling};
use crate::App;
use crate::widgets::Pill;

/// Gives a field the focus when nothing else has it.
pub(crate) fn invite(ui: &Ui, field: &Response) {
    if !field.lost_focus() && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}

impl App {
    pub(super) fn puzzle_text(&mut self, ui: &mut Ui, text: &mut String) -> Then {
        ui.weak("Paste or type a puzzle in any of the usual forms: rows of numbers with 0 for the gap, or rows of letters with dots for empty cells.");
        scrolling(room(ui, 170.0).min(240.0)).show(ui, |ui| {
            let field = TextEdit::multiline(text)
                .desired_width(f32::INFINITY)
                .desired_rows(8)
                .char_limit(100_000)
                .margin(8);
            let field = ui.add(field).accessible_name("Puzzle text");
            invite(ui, &field);
        });
        let read = text.parse::<Board>();
        if let Err(error) = read.as_ref().map(drop) {
            ui.colored_label(ui.visuals().error_fg_color, error.to_string());
        }
        let row = ui.horizontal(|ui| {
            let is_used = ui.add_enabled(read.is_ok(), Pill::text("Use It").primary()).clicked();
            if ui.add(Pill::text("Copy")).clicked() {
                ui.ctx().copy_text(text.clone());
                self.notices.flash("Copied the puzzle".into(), self.now);
            }
            if ui.add(Pill::text("Empty")).clicked() {
                text.clear();
            }
            is_used
        });
        if !row.inner {
            return Then::Stay;
        }
        self.edit(&Edit::Text(text.clone()));
        Then::Close
    }

    pub(super) fn keep_level(&mut self, ui: &mut Ui, name: &mut String) -> Then {
        let field = TextEdit::singleline(name)
            .hint_text("Its name")
            .desired_width(f32::INFINITY)
            .char_limit(80)
            .margin(8);
        let field = ui.add(field).accessible_name("Name of the level");
        invite(ui, &field);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !(ui.add(Pill::text("Keep It").primary()).clicked() || is_entered) {
            return Then::Stay;
        }
        if let Some(board) = self.session.editor().map(|editor| editor.board().clone()) {
            self.session
                .keep_level(if name.trim().is_empty() { "Untitled" } else { name.trim() }, &board);
            self.notices.flash("Kept in My Levels".into(), self.now);
        }
        Then::Close
    }
}
