//! Round a board that was read from an image: what to check above it, and the image's buttons below.

use egui::{Rect, RichText, Ui};
use wiggleroom_play::screenshot::ImageAction;
use wiggleroom_play::{Presenter, say};

use crate::buttons::button;
use crate::icons::Icon;
use crate::surface::take_row;
use crate::widgets::{Pill, caption, centred_row, within};

const REMARKS: f32 = 44.0;
const BUTTONS: f32 = 30.0;
const WIDEST_REMARKS: f32 = 520.0;

/// Gives the room that is left for the board.
pub(super) fn show(
    ui: &mut Ui,
    presenter: &mut Presenter,
    mut space: Rect,
    hides_image: &mut bool,
) -> Rect {
    let Some(remarks) = presenter.reading_remarks() else { return space };
    // The verdict above has room to spare.
    space.min.y -= 10.0;
    let row = take_row(&mut space, REMARKS, 4.0);
    let row = row.shrink2(egui::vec2((row.width() - WIDEST_REMARKS).max(0.0) / 2.0, 0.0));
    within(ui, "remarks", row, |ui| caption(ui, REMARKS, RichText::new(remarks)));
    if presenter.traced_image().is_none() {
        return space;
    }
    let (board, buttons) = space.split_top_bottom_at_y(space.bottom() - BUTTONS);
    within(ui, "image", buttons, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        centred_row(ui, "buttons", BUTTONS, |ui| {
            let name = say!("action-show-image");
            let icon = if *hides_image { Icon::Eye } else { Icon::Tick };
            let switch = ui.add(Pill::text(&name).with(icon).small());
            ui.ctx()
                .accesskit_node_builder(switch.id, |node| node.set_toggled((!*hides_image).into()));
            *hides_image ^= switch.clicked();
            for action in [ImageAction::Adjust, ImageAction::UseForTiles] {
                button(action).small().show(ui, presenter);
            }
        });
    });
    board.with_max_y(board.bottom() - 8.0)
}
