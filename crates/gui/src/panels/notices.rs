//! The notice on show, at the top of the screen and over any sheet. It never hides a menu.

use egui::{Align2, Area, Context, Frame, Id, Order, Popup, TextStyle, Vec2, vec2};
use wiggleroom_play::{Action, Presenter};

use crate::buttons::button;
use crate::dialog::scrolling;

/// The width that the menus take of their bar, and how far down that reaches.
const MENUS: Vec2 = vec2(260.0, 42.0);

pub(crate) fn notice(ctx: &Context, presenter: &mut Presenter) {
    let Some(text) = presenter.notice().map(|notice| notice.text().to_owned()) else { return };
    let buttons = presenter.notice_buttons();
    let (width, style) = (ctx.content_rect().width(), ctx.global_style());
    // News stands beside the menus where there is room, and so leaves the counters to be seen.
    let is_in_bar = presenter.sheet().is_none() && buttons.is_empty() && width >= 2.0 * MENUS.x;
    let taken = 44.0 + if is_in_bar { MENUS.x } else { 56.0 * buttons.len() as f32 };
    let id = Id::unique(("notice", &text));
    let (font, ink) = (TextStyle::Body.resolve(&style), style.visuals.text_color());
    let text = ctx.fonts_mut(|fonts| fonts.layout(text, font, ink, (width - taken).min(440.0)));
    let (corner, offset) = match presenter.sheet() {
        // It keeps away from a sheet's tabs.
        Some(_) => (Align2::CENTER_BOTTOM, vec2(0.0, -16.0)),
        None if is_in_bar && width > text.size().x + 2.5 * MENUS.x => {
            (Align2::CENTER_TOP, vec2(0.0, 4.0))
        }
        None if is_in_bar => (Align2::RIGHT_TOP, vec2(-4.0, 0.0)),
        None => (Align2::CENTER_TOP, vec2(0.0, MENUS.y)),
    };
    let order = if Popup::is_any_open(ctx) { Order::Middle } else { Order::Tooltip };
    Area::new(id).order(order).anchor(corner, offset).interactable(!buttons.is_empty()).show(
        ctx,
        |ui| {
            Frame::popup(ui.style()).inner_margin(vec2(14.0, 6.0)).show(ui, |ui| {
                if buttons.is_empty() {
                    ui.spacing_mut().interact_size.y = 0.0;
                }
                ui.horizontal(|ui| {
                    // However much there is to tell, the button that dismisses it stays on the screen.
                    let most = 0.6 * ctx.content_rect().height();
                    let label = match text.size().y > most {
                        true => {
                            scrolling(most).auto_shrink(true).show(ui, |ui| ui.label(text)).inner
                        }
                        false => ui.label(text),
                    };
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
        },
    );
}
