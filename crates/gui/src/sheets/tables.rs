//! The offer to build the solver's large lookup tables.

use egui::{ProgressBar, Ui};
use wiggleroom_play::{Action, Command, Presenter, say};

use crate::buttons::button;

pub(super) fn tables(ui: &mut Ui, presenter: &mut Presenter) {
    if let Some(done) = presenter.session().table_progress() {
        ui.label(say!("tables-building"));
        ui.add(ProgressBar::new(done).show_percentage()).accessible_name(say!("tables-progress"));
        button(Command::BuildTables(false)).show(ui, presenter);
    } else if let Some(bytes) = presenter.session().table_offer() {
        ui.label(say!("tables-offer", megabytes = bytes.div_ceil(1_000_000)));
        button(Command::BuildTables(true)).show(ui, presenter);
    } else {
        presenter.act(Action::CloseSheet);
    }
}
