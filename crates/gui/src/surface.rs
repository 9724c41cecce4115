//! Raised surfaces, and the text and stars that are laid on them by hand.

use egui::{
    Align2, CursorIcon, FontId, Pos2, Rect, Response, Role, Sense, Shadow, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};
use wiggleroom_art::Colour;
use wiggleroom_play::Progress;

use crate::icons;
use crate::theme::{self, bold, colour};
use crate::widgets::{GOLD, fitted, focus_ring};

pub(crate) const RADIUS: f32 = 16.0;

/// A card that stands a little above the page.
pub(crate) fn raised(ui: &Ui, rect: Rect, fill: Colour) {
    let palette = theme::palette(ui.ctx());
    let shadow =
        Shadow { offset: [0, 2], blur: 10, spread: 0, color: colour(palette.shadow.faded(0.35)) };
    ui.painter().add(shadow.as_shape(rect, RADIUS));
    let edge = Stroke::new(1.0, colour(palette.ink.faded(0.06)));
    ui.painter().rect(rect, RADIUS, colour(fill), edge, StrokeKind::Inside);
}

/// A place that is a button of this name. `paint` is told how hard it is pressed, from 0 to 2.
pub(crate) fn pressable(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    radius: f32,
    paint: impl FnOnce(&Ui, f32),
) -> Response {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::click());
    ui.skip_ahead_auto_ids(1);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    paint(ui, if response.is_pointer_button_down_on() { 2.0 } else { response.hovered().into() });
    focus_ring(ui, &response, radius);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A place that a screen reader reads as this text.
pub(crate) fn readable(ui: &mut Ui, rect: Rect, text: &str) {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
    ui.skip_ahead_auto_ids(1);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// One line that is made to fit a width. Gives the place that it took.
pub(crate) fn line(
    ui: &Ui,
    (anchor, at): (Align2, Pos2),
    width: f32,
    text: &str,
    font: FontId,
    ink: Colour,
) -> Rect {
    let galley = fitted(ui, text, font, width, 1);
    let rect = anchor.anchor_size(at, galley.size());
    ui.painter().galley(rect.min, galley, colour(ink));
    rect
}

/// A star and `31/36`. Gives the place that they took.
pub(crate) fn star_total(
    ui: &Ui,
    (anchor, at): (Align2, Pos2),
    size: f32,
    progress: Progress,
    ink: Colour,
) -> Rect {
    let text = format!("{}/{}", progress.stars, progress.most_stars());
    let galley = ui.painter().layout_no_wrap(text, bold(size), colour(ink));
    let rect = anchor.anchor_size(at, galley.size() + vec2(1.35 * size, 0.0));
    icons::star(
        ui.painter(),
        rect.left_center() + vec2(0.5 * size, 0.0),
        0.5 * size,
        true,
        colour(GOLD),
    );
    ui.painter().galley(rect.min + vec2(1.35 * size, 0.0), galley, colour(ink));
    rect
}

/// A bar as far as a share of a place, from 0 to 1.
pub(crate) fn bar(ui: &Ui, rect: Rect, share: f32, fill: Colour) {
    let radius = rect.height() / 2.0;
    if share > 0.0 {
        let filled = rect.with_max_x(rect.left() + (share * rect.width()).max(rect.height()));
        ui.painter().rect_filled(filled, radius, colour(fill));
    }
}

/// This many places of one width, side by side.
pub(crate) fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / count as f32;
    let first = rect.with_max_x(rect.left() + pitch - gap);
    (0..count).map(move |index| first.translate(vec2(index as f32 * pitch, 0.0)))
}

/// Takes a row of this height off the top of a place, and the gap under it.
pub(crate) fn take_row(rest: &mut Rect, height: f32, gap: f32) -> Rect {
    let row = rest.with_max_y(rest.top() + height);
    rest.min.y += height + gap;
    row
}
