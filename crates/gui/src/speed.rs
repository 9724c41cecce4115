//! Speed solving: the times that stand by the board, and the choice of an event.

use egui::Ui;
use wiggleroom_play::Presenter;

use crate::widgets::figures;

/// The room that [`panel`] needs under the buttons of a tall window.
pub(crate) fn height(_: &Presenter) -> f32 {
    48.0
}

/// In a tall window this has [`height`]; in a wide one, the rest of the column beside the board.
pub(crate) fn panel(ui: &mut Ui, presenter: &mut Presenter) {
    figures(ui, 14.0, &presenter.speed_figures());
}

/// What the sheet holds.
#[derive(Default)]
pub(crate) struct Events {}

impl Events {
    pub(crate) fn show(&mut self, _: &mut Ui, _: &mut Presenter) {}
}
