//! The picker's cards: a thumbnail, a name, a line of figures and stars.

use egui::{
    FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, TextureId, Ui, WidgetInfo, pos2, vec2,
};
use wiggleroom_art::Style;
use wiggleroom_core::Board;

use crate::canvas::thumbnail;
use crate::theme::{bold, colour};
use crate::widgets::{focus_ring, paint_stars};

const GAP: f32 = 8.0;

pub(super) struct Card<'a> {
    pub(super) board: &'a Board,
    pub(super) picture: Option<TextureId>,
    pub(super) name: &'a str,
    pub(super) figures: String,
    pub(super) stars: Option<u8>,
    pub(super) is_current: bool,
}

impl<'a> Card<'a> {
    pub(super) fn new(board: &'a Board, name: &'a str, figures: String) -> Self {
        Self { board, picture: None, name, figures, stars: None, is_current: false }
    }

    pub(super) fn show(self, ui: &mut Ui, width: f32, mut style: Style) -> Response {
        let picture_height = (width - 28.0).min(104.0);
        let height = picture_height + if self.stars.is_some() { 88.0 } else { 70.0 };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        let stars = self.stars.map_or(String::new(), |stars| format!(", {stars} of 3 stars"));
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("{}, {}{stars}", self.name, self.figures),
            )
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            return response;
        }

        let (palette, painter) = (style.palette, ui.painter());
        let outline =
            if self.is_current { Stroke::new(1.5, colour(palette.accent)) } else { Stroke::NONE };
        painter.rect(
            rect,
            12.0,
            colour(palette.ink.faded(if response.hovered() { 0.1 } else { 0.045 })),
            outline,
            StrokeKind::Inside,
        );
        focus_ring(ui, &response, 12.0);
        let space =
            Rect::from_min_size(rect.min + vec2(10.0, 10.0), vec2(width - 20.0, picture_height));
        style.picture = self.picture.is_some();
        style.picture_numbers = false;
        thumbnail(painter, self.board, style, space, self.picture);

        let text = |text: &str, font: FontId, ink, rows: usize, middle: f32| {
            let mut job =
                egui::text::LayoutJob::simple(text.into(), font, colour(ink), width - 10.0);
            (job.halign, job.wrap.max_rows) = (egui::Align::Center, rows);
            let galley = painter.layout_job(job);
            painter.galley(
                pos2(rect.center().x, space.bottom() + middle - galley.size().y / 2.0),
                galley,
                colour(ink),
            );
        };
        text(self.name, bold(13.0), palette.ink, 2, 20.0);
        text(&self.figures, FontId::proportional(11.5), palette.faint_ink, 1, 45.0);
        if let Some(stars) = self.stars {
            paint_stars(ui, pos2(rect.center().x, rect.bottom() - 15.0), 6.0, stars);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }
}

/// Lays items out in as many columns as fit, and gives `show` each with the width of a column.
pub(super) fn grid<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, &T, f32)) {
    let room = ui.available_width() - 6.0;
    let columns = (room / 118.0).round().max(2.0);
    let width = (room - GAP * (columns - 1.0)) / columns;
    for row in items.chunks(columns as usize) {
        ui.horizontal_top(|ui| row.iter().for_each(|item| show(ui, item, width)));
    }
}
