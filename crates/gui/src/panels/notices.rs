//! The notice on show, at the top of the screen and over any sheet.

use egui::{Align2, Area, Context, Frame, Id, Order, TextStyle, vec2};
use wiggleroom_play::{Action, Presenter};

use crate::buttons::button;

pub(crate) fn notice(ctx: &Context, presenter: &mut Presenter) {
    let Some(text) = presenter.notice().map(|notice| notice.text().to_owned()) else { return };
    let buttons = presenter.notice_buttons();
    // Over a sheet it keeps to the foot of the screen, away from the sheet's tabs.
    let (corner, offset) = match presenter.sheet() {
        Some(_) => (Align2::CENTER_BOTTOM, -16.0),
        None => (Align2::CENTER_TOP, 42.0),
    };
    let area = Area::new(Id::unique(("notice", &text))).order(Order::Tooltip);
    area.anchor(corner, vec2(0.0, offset)).interactable(!buttons.is_empty()).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(vec2(14.0, 10.0)).show(ui, |ui| {
            ui.horizontal(|ui| {
                let room = ctx.content_rect().width() - 44.0 - 56.0 * buttons.len() as f32;
                let (font, ink) = (TextStyle::Body.resolve(ui.style()), ui.visuals().text_color());
                let label = ui.label(ui.painter().layout(text, font, ink, room.min(440.0)));
                ctx.accesskit_node_builder(label.id, |node| {
                    node.set_live(egui::accesskit::Live::Assertive)
                });
                for action in buttons {
                    let is_dismiss = action == Action::Dismiss;
                    let button = button(action).small();
                    if is_dismiss { button } else { button.spelled_out() }.show(ui, presenter);
                }
            });
        });
    });
}
