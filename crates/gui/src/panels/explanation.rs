//! A hint by the method, under the board: its aim, its reason and the next move.

use egui::{Align2, FontId, Role, Sense, Ui, WidgetInfo, vec2};
use wiggleroom_play::presenter::Explanation;

use crate::surface::{line, take_row};
use crate::theme::{self, bold, colour};
use crate::widgets::fitted;

/// It is this tall whatever it says, so that the buttons stay where they are.
pub(crate) const EXPLANATION_HEIGHT: f32 = 88.0;

/// A screen reader is told `whole`.
pub(super) fn explanation(ui: &mut Ui, words: &Explanation, whole: &str) {
    let palette = theme::palette(ui.ctx());
    let size = vec2(ui.available_width(), EXPLANATION_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, whole));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));

    let (mut rest, width) = (rect.with_min_y(rect.top() + 4.0), rect.width());
    let aim = take_row(&mut rest, 22.0, 0.0).center();
    line(ui, (Align2::CENTER_CENTER, aim), width, &words.aim, bold(16.0), palette.ink);
    let reason = fitted(ui, &words.reason, FontId::proportional(13.5), width, 2);
    let corner = take_row(&mut rest, 38.0, 0.0).center() - reason.rect.center().to_vec2();
    ui.painter().galley(corner, reason, colour(palette.ink));
    let next = take_row(&mut rest, 20.0, 0.0).center();
    line(ui, (Align2::CENTER_CENTER, next), width, &words.next, bold(13.5), palette.accent);
}
