//! Digits to tap, for a player with no keyboard.

use egui::{Ui, vec2};
use wiggleroom_play::{Command, Presenter, say};

use super::view::EditorView;
use crate::buttons::button;
use crate::widgets::{Pill, centred_row};

const WIDEST_KEY: f32 = 58.0;

/// Two rows, as high as those whose place they take.
pub(crate) fn keypad(ui: &mut Ui, presenter: &mut Presenter, view: &mut EditorView) {
    let width = (ui.available_width() / 6.0 - 3.0).min(WIDEST_KEY).floor();
    let top = ui.cursor().min;
    for (row, digits) in [("upper keys", [1, 2, 3, 4, 5]), ("lower keys", [6, 7, 8, 9, 0])] {
        centred_row(ui, row, 30.0, |ui| {
            for digit in digits {
                if ui.add(Pill::text(&digit.to_string()).small().at_least(width)).clicked() {
                    view.type_digit(presenter, digit);
                }
            }
            let next = say!("action-next-cell");
            if digits[0] == 1 {
                button(Command::Undo).small().at_least(width).show(ui, presenter);
            } else if ui.add(Pill::text(&next).small().snug().at_least(width)).clicked() {
                view.skip(presenter);
            }
        });
    }
    let size = vec2(ui.available_width(), ui.cursor().top() - top.y);
    view.keypad = Some(egui::Rect::from_min_size(egui::pos2(ui.max_rect().left(), top.y), size));
}
