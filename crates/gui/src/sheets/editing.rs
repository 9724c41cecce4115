//! The sheets with a field: the draft as text, a name to keep it under, and a text to copy by hand.

use egui::{Event, Key, RichText, TextEdit, TextStyle, Ui};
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
    /// The text that was read last, since a long one takes too long to read in every frame, and
    /// what is to be told of it: a note, or why it is no puzzle.
    read: Option<(String, Result<Option<String>, String>)>,
}

impl Typed {
    pub(super) fn new(sheet: &Sheet, presenter: &Presenter) -> Self {
        let has_puzzle = *sheet == Sheet::Text && presenter.is_enabled(&Action::CopyText);
        let text = if has_puzzle { presenter.session().board().to_string() } else { String::new() };
        Self { at_first: text.clone(), text, read: None }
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
        scrolling(room(ui, 220.0).min(240.0)).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text).desired_width(f32::INFINITY);
            let field = ui.add(
                field.font(TextStyle::Monospace).desired_rows(8).char_limit(LONGEST_TEXT).margin(8),
            );
            invite(ui, &field.accessible_name(say!("text-field")));
        });
        self.read.take_if(|(text, _)| *text != self.text);
        let (_, found) = self.read.get_or_insert_with(|| {
            let found = Found::read(self.text.as_bytes());
            (self.text.clone(), found.map(|found| found.note).map_err(|error| error.worded()))
        });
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
        let told = match found {
            Ok(None) => return,
            Ok(Some(note)) => RichText::new(say!("reading-note", note = note.as_str())).weak(),
            Err(_) if self.text.trim().is_empty() => return,
            Err(error) => RichText::new(error.as_str()).color(ui.visuals().error_fg_color),
        };
        scrolling(room(ui, 380.0)).id_salt("told").show(ui, |ui| ui.label(told));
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
