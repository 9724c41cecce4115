//! The notice on show, at the top of the screen and over any sheet.

use egui::{Align2, Area, Context, Frame, Id, Order, TextStyle, vec2};
use wiggleroom_play::{Action, Presenter};

use crate::buttons::button;
use crate::dialog::scrolling;

pub(crate) fn notice(ctx: &Context, presenter: &mut Presenter) {
    let Some(text) = presenter.notice().map(|notice| notice.text().to_owned()) else { return };
    let buttons = presenter.notice_buttons();
    // It keeps away from a sheet's tabs. News lets clicks through, so it may cover the menus, and
    // leave the counters to be seen.
    let (corner, offset) = match presenter.sheet() {
        Some(_) => (Align2::CENTER_BOTTOM, -16.0),
        None if buttons.is_empty() => (Align2::CENTER_TOP, 0.0),
        None => (Align2::CENTER_TOP, 42.0),
    };
    let area = Area::new(Id::unique(("notice", &text))).order(Order::Tooltip);
    area.anchor(corner, vec2(0.0, offset)).interactable(!buttons.is_empty()).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(vec2(14.0, 6.0)).show(ui, |ui| {
            ui.horizontal(|ui| {
                let room = ctx.content_rect().width() - 44.0 - 56.0 * buttons.len() as f32;
                let (font, ink) = (TextStyle::Body.resolve(ui.style()), ui.visuals().text_color());
                let text = ui.painter().layout(text, font, ink, room.min(440.0));
                // Where it would cover a part of the menus, it covers them all.
                let is_banner = offset == 0.0 && room < text.size().x + 480.0;
                let side = if is_banner { (room - text.size().x) / 2.0 } else { 0.0 };
                ui.add_space(side);
                // However much there is to tell, the button that dismisses it stays on the screen.
                let most = 0.6 * ctx.content_rect().height();
                let label = match text.size().y > most {
                    true => scrolling(most).auto_shrink(true).show(ui, |ui| ui.label(text)).inner,
                    false => ui.label(text),
                };
                ui.add_space((side - ui.spacing().item_spacing.x).max(0.0));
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
