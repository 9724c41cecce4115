//! The daily puzzles: a month of them, and a week in a row.

use egui::style::ScrollAnimation;
use egui::{Align, Align2, FontId, Layout, Pos2, Rect, Stroke, Ui, UiBuilder, vec2};
use wiggleroom_art::Colour;
use wiggleroom_play::presenter::{Calendar, CalendarDay, weekday_initial};
use wiggleroom_play::{Day, Presenter, say};

use crate::buttons::button;
use crate::dialog::{room, scrolling};
use crate::icons::Icon;
use crate::surface::{columns, line, pressable, readable, take_row};
use crate::theme::{self, bold, colour};
use crate::widgets::{BUTTON, Pill, caption, centred_row, figures, paint_stars};

/// A month takes this many rows at most, and always has room for them, so that nothing jumps.
const WEEKS: f32 = 6.0;
const INITIALS: f32 = 20.0;

/// The sheet: the streak, a month, and today's puzzle. On a low screen it scrolls to today, unless
/// it `has_scrolled` since it opened.
pub(crate) fn sheet(ui: &mut Ui, presenter: &mut Presenter, first: Day, has_scrolled: &mut bool) {
    let calendar = presenter.calendar(first);
    scrolling(room(ui, BUTTON)).show(ui, |ui| {
        figures(ui, 22.0, &presenter.streak_figures());
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), BUTTON));
        let ends = [
            (Icon::Back, Layout::left_to_right(Align::Center)),
            (Icon::Forward, Layout::right_to_left(Align::Center)),
        ];
        for ((icon, layout), turn) in ends.into_iter().zip(calendar.turns.clone()) {
            let item = presenter.item(&turn);
            let mut end = ui.new_child(UiBuilder::new().max_rect(head).layout(layout));
            if end.add_enabled(item.is_enabled, Pill::icon(icon, &item.name)).clicked() {
                presenter.act(turn);
            }
        }
        let (name, ink) = (head.shrink2(vec2(BUTTON, 0.0)), theme::palette(ui.ctx()).ink);
        readable(ui, name, &calendar.month);
        line(
            ui,
            (Align2::CENTER_CENTER, name.center()),
            name.width(),
            &calendar.month,
            bold(16.0),
            ink,
        );
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), INITIALS + 46.0 * WEEKS));
        if let Some(today) = month(ui, presenter, &calendar, rect)
            && !ui.is_sizing_pass()
            && !std::mem::replace(has_scrolled, true)
        {
            ui.scroll_to_rect_animation(today, None, ScrollAnimation::none());
        }
        caption(ui, 32.0, egui::RichText::new(say!("calendar-about")).small().weak());
    });
    centred_row(ui, "today", BUTTON, |ui| {
        button(calendar.today).at_least(170.0).show(ui, presenter)
    });
}

/// The days of a month under the initials of the week's. Says where today is.
pub(crate) fn month(
    ui: &mut Ui,
    presenter: &mut Presenter,
    calendar: &Calendar,
    mut rect: Rect,
) -> Option<Rect> {
    let faint = theme::palette(ui.ctx()).faint_ink;
    for (weekday, place) in (0..).zip(columns(take_row(&mut rect, INITIALS, 0.0), 7, 0.0)) {
        let at = (Align2::CENTER_TOP, place.center_top());
        line(ui, at, place.width(), &weekday_initial(weekday), FontId::proportional(12.0), faint);
    }
    let size = rect.size() / vec2(7.0, WEEKS);
    let blanks = calendar.days.first().map_or(0, |first| first.day.weekday());
    let mut today = None;
    for (place, day) in (blanks..).zip(&calendar.days) {
        let corner = rect.min + size * vec2((place % 7) as f32, (place / 7) as f32);
        let cell = Rect::from_min_size(corner, size);
        today = today.or(day.is_today.then_some(cell));
        let radius = (size.y - 14.0).min(32.0) / 2.0;
        let paint = |ui: &Ui, press: f32| {
            let centre = cell.center_top() + vec2(0.0, radius + 2.0);
            let ink = disc(ui, day, centre, radius, press);
            let number = day.day.of_month().to_string();
            line(ui, (Align2::CENTER_CENTER, centre), size.x, &number, bold(0.88 * radius), ink);
            if day.stars > 0 {
                paint_stars(ui, centre + vec2(0.0, radius + 6.5), 3.6, day.stars);
            }
        };
        let Some(action) = day.action.clone() else {
            paint(ui, 0.0);
            continue;
        };
        if pressable(ui, cell, &say!("list", one = &day.name, other = &day.state), 10.0, paint)
            .clicked()
        {
            presenter.act(action);
        }
    }
    today
}

/// Some days in a row, each with its initial, or a tick if it is won.
pub(crate) fn paint_week(ui: &Ui, days: &[CalendarDay], rect: Rect) {
    for (day, place) in days.iter().zip(columns(rect, days.len(), 0.0)) {
        let ink = disc(ui, day, place.center(), rect.height() / 2.0, 0.6);
        if day.stars > 0 {
            Icon::Tick.paint(ui.painter(), place.center(), colour(ink));
        } else {
            let initial = weekday_initial(day.day.weekday());
            line(
                ui,
                (Align2::CENTER_CENTER, place.center()),
                place.width(),
                &initial,
                bold(11.5),
                ink,
            );
        }
    }
}

/// A day of a streak is filled in, and today has a ring. Gives the colour to write on it.
fn disc(ui: &Ui, day: &CalendarDay, centre: Pos2, radius: f32, press: f32) -> Colour {
    let palette = theme::palette(ui.ctx());
    let (fill, ink) = match day {
        CalendarDay { is_on_time: true, .. } => {
            (palette.primary.lighter(0.06 * press), Colour::WHITE)
        }
        CalendarDay { action: None, .. } => (palette.ink.faded(0.0), palette.faint_ink.faded(0.55)),
        CalendarDay { is_today: true, .. } => {
            (palette.accent.faded(0.08 + 0.05 * press), palette.accent)
        }
        CalendarDay { stars: 1.., .. } => (palette.accent.faded(0.14 + 0.05 * press), palette.ink),
        _ => (palette.ink.faded(0.035 + 0.05 * press), palette.ink.mix(palette.faint_ink, 0.5)),
    };
    let inset = if day.is_today && day.is_on_time { 3.0 } else { 0.0 };
    ui.painter().circle_filled(centre, radius - inset, colour(fill));
    if day.is_today {
        ui.painter().circle_stroke(centre, radius - 1.0, Stroke::new(1.8, colour(palette.accent)));
    }
    ink
}
