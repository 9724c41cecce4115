//! The few widgets that the game adds to egui's. Each has a name that a screen reader can use.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, DragValue, FontId, Galley, Layout, Rect, Response, RichText, Role,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use wiggleroom_art::Colour;
use wiggleroom_play::presenter::Figure;
use wiggleroom_play::say;

use crate::icons::{self, Icon};
use crate::theme::{self, bold, colour};

/// Large enough for a finger.
pub(crate) const BUTTON: f32 = 42.0;

/// Of stars and cups.
pub(crate) const GOLD: Colour = Colour::hex(0xeda52f);

/// A round-ended button with an icon, a text or both.
pub(crate) struct Pill<'a> {
    name: &'a str,
    icon: Option<Icon>,
    shows_name: bool,
    is_primary: bool,
    height: f32,
    /// The room at each end of its text, as a share of its height.
    padding: f32,
    least_width: f32,
}

impl<'a> Pill<'a> {
    pub(crate) fn text(name: &'a str) -> Self {
        Self {
            name,
            icon: None,
            shows_name: true,
            is_primary: false,
            height: BUTTON,
            padding: 0.35,
            least_width: 0.0,
        }
    }

    /// Only the icon shows; the name is for screen readers.
    pub(crate) fn icon(icon: Icon, name: &'a str) -> Self {
        Self { shows_name: false, ..Self::text(name).with(icon) }
    }

    pub(crate) fn with(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub(crate) fn small(self) -> Self {
        Self { height: 30.0, ..self }
    }

    /// So that it and its neighbours stay where they are when its name changes.
    pub(crate) fn at_least(self, least_width: f32) -> Self {
        Self { least_width: least_width.max(self.least_width), ..self }
    }

    /// As narrow as it can be, for a crowded row.
    pub(crate) fn snug(self) -> Self {
        Self { padding: 0.23, ..self }
    }
}

impl egui::Widget for Pill<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = theme::palette(ui.ctx());
        let text = self.shows_name.then(|| {
            let font = bold(if self.height < BUTTON { 12.5 } else { 14.0 });
            ui.painter().layout_no_wrap(self.name.into(), font, Color32::PLACEHOLDER)
        });
        let icon_width = if self.icon.is_some() { 22.0 } else { 0.0 };
        let width = text.as_ref().map_or(self.height, |text| {
            text.size().x + icon_width + 2.0 * self.padding * self.height
        });
        let (rect, response) =
            ui.allocate_exact_size(vec2(width.max(self.least_width), self.height), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.name));

        let press =
            if response.is_pointer_button_down_on() { 2.0 } else { f32::from(response.hovered()) };
        let (fill, ink) = match self.is_primary {
            true => (palette.primary.lighter(0.08 * press), Color32::WHITE),
            false => (palette.ink.faded(0.07 + 0.05 * press), colour(palette.ink)),
        };
        ui.painter().rect_filled(rect, self.height / 2.0, colour(fill));
        focus_ring(ui, &response, self.height / 2.0);
        let left = rect.center() + vec2(self.padding * self.height - width / 2.0, 0.0);
        if let Some(icon) = self.icon {
            icon.paint(
                ui.painter(),
                if text.is_some() { left + vec2(6.0, 0.0) } else { rect.center() },
                ink,
            );
        }
        if let Some(text) = text {
            ui.painter().galley(left + vec2(icon_width, -text.size().y / 2.0), text, ink);
        }
        response
    }
}

/// Whether the player last used the keyboard, and so needs to see where on a board the focus is.
#[derive(Clone, Copy)]
struct ShowsFocus(bool);

pub(crate) fn shows_focus(ctx: &egui::Context) -> bool {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).is_some_and(|ShowsFocus(shows)| shows)
}

pub(crate) fn show_focus(ctx: &egui::Context, shows: bool) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, ShowsFocus(shows)));
}

pub(crate) fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, colour(theme::palette(ui.ctx()).ink));
        ui.painter().rect_stroke(response.rect, radius, stroke, StrokeKind::Inside);
    }
}

/// Whether no menu, sheet or notice lies over a place.
pub(crate) fn is_uncovered(ui: &Ui, position: egui::Pos2) -> bool {
    !ui.ctx().any_popup_open()
        && ui.ctx().layer_id_at(position).is_none_or(|layer| layer == ui.layer_id())
}

/// Runs `contents` in a part of the screen, centred from the top down.
pub(crate) fn within(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let builder =
        UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Center));
    contents(&mut ui.new_child(builder));
}

/// A row of widgets in the middle. egui learns a row's width only by laying it out, so the width
/// is remembered, and a frame in which it has changed is laid out again.
pub(crate) fn centred_row(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with(name);
    let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (_, space) = ui.allocate_space(vec2(ui.available_width(), height));
    let rect = space.with_min_x(space.center().x - known.min(space.width()) / 2.0);
    let mut row = ui.new_child(
        UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(Align::Center)),
    );
    row.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    contents(&mut row);
    let width = row.min_rect().width();
    if (width - known).abs() > 0.6 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a centred row changed its width");
        ui.ctx().request_repaint();
    }
}

/// A line or two of text in a space of fixed height, so that what follows does not jump.
pub(crate) fn caption(ui: &mut Ui, height: f32, text: impl Into<RichText>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let text: RichText = text.into();
    let is_long = text.text().chars().count() as f32 * 7.2 > 2.0 * rect.width();
    let label =
        egui::Label::new(if is_long { text.small() } else { text }).wrap().halign(Align::Center);
    let layout = Layout::centered_and_justified(egui::Direction::TopDown).with_cross_justify(false);
    let response = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)).add(label);
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Text on at most this many rows, made smaller if it needs more, and cut only as a last resort.
pub(crate) fn fitted(ui: &Ui, text: &str, font: FontId, width: f32, rows: usize) -> Arc<Galley> {
    let lay_out = |share: f32, max_rows: usize| {
        let font = FontId { size: share * font.size, ..font.clone() };
        let mut job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, width);
        job.wrap.max_rows = max_rows;
        job.wrap.break_anywhere = max_rows == 1;
        job.halign = if rows > 1 { Align::Center } else { Align::Min };
        ui.painter().layout_job(job)
    };
    let mut smaller = [1.0, 0.92, 0.85].into_iter().map(|share| lay_out(share, usize::MAX));
    smaller.find(|galley| galley.rows.len() <= rows).unwrap_or_else(|| lay_out(0.8, rows))
}

/// Gives a field the focus when nothing else has it.
pub(crate) fn invite(ui: &Ui, field: &Response) {
    if !field.lost_focus() && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}

/// Values side by side, each over its name.
pub(crate) fn figures(ui: &mut Ui, size: f32, figures: &[Figure]) {
    let palette = theme::palette(ui.ctx());
    let (_, space) = ui.allocate_space(vec2(ui.available_width(), size + 24.0));
    let width = (space.width() / figures.len() as f32).min(100.0);
    let longest_name = figures.iter().map(|one| one.name.chars().count()).max().unwrap_or(1) as f32;
    for (index, Figure { name, value }) in figures.iter().enumerate() {
        let value = value.as_deref().unwrap_or("–");
        let offset = (index as f32 - (figures.len() - 1) as f32 / 2.0) * width;
        let rect =
            Rect::from_center_size(space.center() + vec2(offset, 0.0), vec2(width, space.height()));
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
        let fitting = (1.6 * width / value.chars().count() as f32).min(size).round();
        let painter = ui.painter();
        painter.text(
            rect.center_top() + vec2(0.0, 0.7 * size),
            Align2::CENTER_CENTER,
            value,
            bold(fitting),
            colour(palette.ink),
        );
        painter.text(
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            name,
            FontId::proportional((1.9 * width / longest_name).min(12.0).floor()),
            colour(palette.faint_ink),
        );
    }
}

/// Three stars, of which this many are won.
pub(crate) fn paint_stars(ui: &Ui, centre: egui::Pos2, radius: f32, won: u8) {
    let palette = theme::palette(ui.ctx());
    for (index, offset) in [(0, -1.0), (1, 0.0), (2, 1.0)] {
        let ink = if index < won { GOLD } else { palette.card.mix(palette.ink, 0.25) };
        icons::star(
            ui.painter(),
            centre + Vec2::X * offset * 2.35 * radius,
            radius,
            index < won,
            colour(ink),
        );
    }
}

/// A number that can be typed, between two buttons that lower and raise it. Says whether it changed.
fn stepper(
    ui: &mut Ui,
    name: &str,
    value: &mut usize,
    range: std::ops::RangeInclusive<usize>,
) -> bool {
    let before = *value;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (less, more) = (say!("stepper-less", name = name), say!("stepper-more", name = name));
        *value -= usize::from(
            ui.add_enabled(before > *range.start(), Pill::icon(Icon::Minus, &less).small())
                .clicked(),
        );
        // It can be typed, since a side may be 100 cells. A drag would crop the tray on its way.
        let field = DragValue::new(value).speed(0.0).update_while_editing(false);
        let field = field.range(range.clone()).clamp_existing_to_range(false);
        ui.style_mut().override_font_id = Some(bold(15.0));
        ui.spacing_mut().button_padding.x = 0.0;
        ui.spacing_mut().interact_size.x = 32.0;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        ui.add(field).on_hover_cursor(egui::CursorIcon::Text).accessible_name(name);
        *value += usize::from(
            ui.add_enabled(before < *range.end(), Pill::icon(Icon::Plus, &more).small()).clicked(),
        );
    });
    *value != before
}

/// Two steppers for a width and a height. Says whether either changed.
pub(crate) fn size_steppers(ui: &mut Ui, size: &mut wiggleroom_core::Size, longest: usize) -> bool {
    let changed = stepper(ui, &say!("stepper-width"), &mut size.width, 2..=longest);
    ui.weak("×");
    stepper(ui, &say!("stepper-height"), &mut size.height, 2..=longest) || changed
}
