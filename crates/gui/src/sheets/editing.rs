//! The sheets with a field: the draft as text, a name to keep it under, and a text to copy by hand.

use egui::{Event, Key, TextEdit, TextStyle, Ui};
use wiggleroom_play::messages::Worded;
use wiggleroom_play::presenter::Sheet;
use wiggleroom_play::{Action, Command, Edit, Found, Presenter, say};

use crate::buttons::button;
use crate::dialog::{room, scrolling};
use crate::widgets::{Pill, invite};

/// Enough for a list of the largest tray's blocks, with as long a goal.
const LONGEST_TEXT: usize = 300_000;

/// What is in the field.
#[derive(Default)]
pub(super) struct Typed {
    pub(super) text: String,
    /// What was in it when the sheet opened.
    at_first: String,
}

impl Typed {
    pub(super) fn new(sheet: &Sheet, presenter: &Presenter) -> Self {
        let has_puzzle = *sheet == Sheet::Text && presenter.is_enabled(&Action::CopyText);
        let text = if has_puzzle { presenter.session().board().to_string() } else { String::new() };
        Self { at_first: text.clone(), text }
    }

    /// What is pasted replaces the old puzzle, and so does a whole puzzle whatever was typed.
    /// Anything else, such as a goal under a position, goes in at the cursor.
    fn take_paste(&mut self, ui: &Ui) {
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let Event::Paste(text) = event else { return true };
                let replaces = self.text == self.at_first || Found::read(text.as_bytes()).is_ok();
                if replaces {
                    self.text = text.chars().take(LONGEST_TEXT).collect();
                }
                !replaces
            });
        });
    }

    pub(super) fn puzzle_text(&mut self, ui: &mut Ui, presenter: &mut Presenter) {
        self.take_paste(ui);
        ui.weak(say!("text-about"));
        scrolling(room(ui, 170.0).min(240.0)).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text).desired_width(f32::INFINITY);
            let field = ui.add(
                field.font(TextStyle::Monospace).desired_rows(8).char_limit(LONGEST_TEXT).margin(8),
            );
            invite(ui, &field.accessible_name(say!("text-field")));
        });
        let found = Found::read(self.text.as_bytes());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let action = Action::Do(Command::Edit(Edit::Text(self.text.clone())));
            let name = presenter.item(&action).name;
            if ui.add_enabled(found.is_ok(), Pill::text(&name).primary()).clicked() {
                presenter.act(action);
            }
            button(Action::Paste).show(ui, presenter);
            button(Action::Copy(self.text.clone())).show(ui, presenter);
            if ui.add(Pill::text(&say!("text-empty"))).clicked() {
                self.text.clear();
            }
        });
        match found {
            Ok(found) => found
                .note
                .into_iter()
                .for_each(|note| _ = ui.weak(say!("reading-note", note = note))),
            Err(_) if self.text.trim().is_empty() => {}
            Err(error) => _ = ui.colored_label(ui.visuals().error_fg_color, error.worded()),
        }
    }

    pub(super) fn level_name(&mut self, ui: &mut Ui, presenter: &mut Presenter) {
        let field = TextEdit::singleline(&mut self.text).hint_text(say!("keep-hint"));
        let field = ui.add(field.desired_width(f32::INFINITY).char_limit(80).margin(8));
        let field = field.accessible_name(say!("keep-field"));
        invite(ui, &field);
        let keep = Command::KeepDraft(self.text.clone());
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            presenter.act(keep);
        } else {
            button(keep).show(ui, presenter);
        }
    }
}

pub(super) fn not_copied(ui: &mut Ui, mut text: &str) {
    ui.weak(say!("copy-about"));
    scrolling(room(ui, 60.0).min(240.0)).show(ui, |ui| {
        let field = TextEdit::multiline(&mut text).desired_width(f32::INFINITY).margin(8);
        let field = ui.add(field).accessible_name(say!("copy-field"));
        invite(ui, &field);
    });
}
