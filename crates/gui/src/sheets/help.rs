//! The sheets that only tell: the keys, and the story.

use egui::{Align, Layout, RichText, Ui};
use wiggleroom_play::STORY;

use super::{Then, room, scrolling};
use crate::action::{Action, SHORTCUTS};
use crate::theme::bold;

const CONTROLS: [(&str, &[(&str, &str)]); 4] = [
    (
        "Blocks",
        &[
            ("Move the way the arrow shows", "Click"),
            ("Move along any path", "Drag"),
            ("Choose a block", "Space, Tab, Shift+arrows"),
            ("Move the chosen block", "Arrows, WASD"),
        ],
    ),
    (
        "Tiles",
        &[
            ("Slide towards the gap", "Click, Enter"),
            ("Slide one tile", "Arrows, WASD"),
            ("Choose a tile", "Tab, Shift+arrows"),
        ],
    ),
    (
        "Watching",
        &[("One move back or on", "←  →"), ("Run or hold", "Space"), ("Back to the game", "Esc")],
    ),
    ("Editor", &[("Move the cursor", "Arrows"), ("Begin or end a stroke", "Space")]),
];

fn line(ui: &mut Ui, what: &str, keys: &str) {
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width() - 10.0, 20.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.label(what.trim_end_matches('…'));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(keys));
        },
    );
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(text).font(bold(14.5)));
}

pub(super) fn keys(ui: &mut Ui) -> Then {
    scrolling(room(ui, 0.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (name, lines) in CONTROLS {
            heading(ui, name);
            lines.iter().for_each(|(what, keys)| line(ui, what, keys));
        }
        heading(ui, "Anywhere");
        let mut actions: Vec<Action> = SHORTCUTS.iter().map(|&(action, _)| action).collect();
        actions.dedup();
        for action in actions {
            line(ui, action.name(), &action.shortcut(ui.ctx()).unwrap_or_default());
        }
        line(ui, "Copy or Paste a Puzzle", "Ctrl+C, Ctrl+V");
    });
    Then::Stay
}

pub(super) fn story(ui: &mut Ui) -> Then {
    scrolling(room(ui, 0.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 12.0;
        for paragraph in STORY {
            ui.label(RichText::new(paragraph).size(15.0).line_height(Some(22.0)));
        }
        ui.label(RichText::new(concat!("Wiggle Room ", env!("CARGO_PKG_VERSION"))).small().weak());
    });
    Then::Stay
}
