//! The offer to build the solver's large lookup tables.

use egui::{ProgressBar, Ui};
use wiggleroom_play::Command;

use super::Then;
use crate::App;
use crate::widgets::Pill;

impl App {
    pub(super) fn tables(&mut self, ui: &mut Ui) -> Then {
        if let Some(done) = self.session.table_progress() {
            ui.label("The tables are being built. You can close this and play on.");
            ui.add(ProgressBar::new(done).show_percentage()).accessible_name("Tables built");
            if ui.add(Pill::text("Stop")).clicked() {
                self.apply(Command::BuildTables(false));
            }
        } else if let Some(bytes) = self.session.table_offer() {
            ui.label(format!(
                "With large lookup tables the coach is faster and sharper on boards of this size. \
                 They are built once, which keeps the processor busy for a minute or so, and take \
                 {} MB of disk.",
                bytes.div_ceil(1_000_000)
            ));
            if ui.add(Pill::text("Build Them").primary()).clicked() {
                self.apply(Command::BuildTables(true));
            }
        } else {
            return Then::Close;
        }
        Then::Stay
    }
}
