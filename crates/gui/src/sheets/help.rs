//! The sheets that only tell: the keys, the story and the licences.

use egui::{Align, Layout, RichText, Ui};
use wiggleroom_play::{Presenter, presenter, say, unbroken};

use crate::buttons::key_label;
use crate::dialog::{room, scrolling};
use crate::theme::bold;

fn line(ui: &mut Ui, what: &str, keys: &str) {
    let size = egui::vec2(ui.available_width() - 10.0, 20.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(what);
        let keys = key_label(ui.ctx(), keys);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(keys));
    });
}

pub(super) fn keys(ui: &mut Ui, presenter: &Presenter) {
    scrolling(room(ui, 0.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for part in presenter.key_help() {
            ui.add_space(8.0);
            ui.label(RichText::new(part.name).font(bold(14.5)));
            part.lines.iter().for_each(|(what, keys)| line(ui, what, keys));
        }
    });
}

pub(super) fn story(ui: &mut Ui) {
    scrolling(room(ui, 0.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 12.0;
        for paragraph in presenter::story() {
            ui.label(RichText::new(paragraph).size(15.0).line_height(Some(22.0)));
        }
        ui.label(
            RichText::new(say!("version", version = env!("CARGO_PKG_VERSION"))).small().weak(),
        );
    });
}

/// The notices, with their paragraphs wrapped anew to the sheet's width.
pub(super) fn licences(ui: &mut Ui, notices: Option<&str>) {
    let Some(notices) = notices else {
        ui.weak(say!("licences-loading"));
        return;
    };
    scrolling(room(ui, 0.0)).auto_shrink(false).show(ui, |ui| {
        for paragraph in notices.split("\n\n") {
            ui.label(RichText::new(unbroken(paragraph).join("\n")).size(12.5));
        }
    });
}
