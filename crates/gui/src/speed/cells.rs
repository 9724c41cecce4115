//! What the parts of the speed solver's panel are drawn with.

use egui::{Align2, FontId, Rect, Response, Role, Sense, Ui, WidgetInfo};
use wiggleroom_art::Colour;

use crate::theme::{self, bold, colour};
use crate::widgets::fitted;

/// The room between a cell's edge and its text.
pub(super) const INSET: f32 = 10.0;
pub(super) const ROUNDING: f32 = 10.0;

/// The way that a list runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Across,
    Down,
}

enum Ink {
    Usual,
    Faint,
    Own(Colour),
}

/// A line that shrinks to fit its place.
pub(super) struct Text<'a> {
    words: &'a str,
    font: FontId,
    ink: Ink,
}

impl<'a> Text<'a> {
    pub(super) fn strong(words: &'a str, size: f32) -> Self {
        Self { words, font: bold(size), ink: Ink::Usual }
    }

    pub(super) fn faint(words: &'a str, size: f32) -> Self {
        Self { words, font: FontId::proportional(size), ink: Ink::Faint }
    }

    /// A value, or a dash while there is none.
    pub(super) fn figure(value: Option<&'a str>, size: f32) -> Self {
        value.map_or(Self::faint("–", size), |value| Self::strong(value, size))
    }

    pub(super) fn coloured(self, ink: Option<Colour>) -> Self {
        Self { ink: ink.map_or(self.ink, Ink::Own), ..self }
    }

    /// Gives the room that it took.
    pub(super) fn paint(self, ui: &Ui, within: Rect, align: Align2) -> Rect {
        let palette = theme::palette(ui.ctx());
        let ink = match self.ink {
            Ink::Usual => palette.ink,
            Ink::Faint => palette.faint_ink,
            Ink::Own(ink) => ink,
        };
        let galley = fitted(ui, self.words, self.font, within.width(), 1);
        let place = align.align_size_within_rect(galley.size(), within);
        ui.painter().galley(place.min, galley, colour(ink));
        place
    }
}

/// The ground of a cell.
pub(super) fn ground(ui: &Ui, rect: Rect, is_lit: bool) {
    let ink = theme::palette(ui.ctx()).ink;
    ui.painter().rect_filled(rect, ROUNDING, colour(ink.faded(if is_lit { 0.11 } else { 0.05 })));
}

/// Tells a screen reader what is painted in a place.
pub(super) fn label(ui: &Ui, rect: Rect, name: &str, said: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, said()));
    response
}
