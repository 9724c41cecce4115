//! How each entry of the home screen looks.

use egui::{Align, Align2, FontId, Layout, Pos2, Rect, Ui, UiBuilder, Vec2, pos2, vec2};
use wiggleroom_art::{Colour, Palette};
use wiggleroom_play::presenter::{HomeEntry, HomeScreen};
use wiggleroom_play::{Action, Presenter};

use crate::buttons::button;
use crate::calendar::paint_week;
use crate::canvas::thumbnail;
use crate::icons::Icon;
use crate::surface::{RADIUS, bar, line, pressable, raised, star_total};
use crate::theme::{self, bold, colour};
use crate::widgets::{BUTTON, fitted};

const PADDING: f32 = 14.0;

/// Makes an entry a raised button, and has `paint` fill it.
fn surface(
    ui: &mut Ui,
    presenter: &mut Presenter,
    entry: &HomeEntry,
    rect: Rect,
    fill: Colour,
    paint: impl FnOnce(&Ui, &Presenter),
) {
    let stars = entry.progress.map(|progress| progress.worded());
    let name = Vec::from_iter([&entry.name].into_iter().chain(&entry.lines).cloned().chain(stars))
        .join(", ");
    let response = pressable(ui, rect, &name, RADIUS, |ui, press| {
        raised(ui, rect, fill.mix(theme::palette(ui.ctx()).ink, 0.04 * press));
        paint(ui, presenter);
    });
    if response.clicked() {
        presenter.act(entry.action.clone());
    }
}

/// The entry's second button, at the right of this place.
fn more(ui: &mut Ui, presenter: &mut Presenter, entry: &HomeEntry, place: Rect) {
    let builder = UiBuilder::new().max_rect(place).layout(Layout::right_to_left(Align::Center));
    entry
        .more
        .clone()
        .into_iter()
        .for_each(|action| button(action).show(&mut ui.new_child(builder.clone()), presenter));
}

fn picture(ui: &Ui, presenter: &Presenter, entry: &HomeEntry, space: Rect) {
    if let Some(board) = &entry.board {
        thumbnail(ui.painter(), board, theme::style(ui.ctx(), presenter), space, None);
    }
}

/// A name with the entry's first line under it, from the left of this place.
fn name_and_line(ui: &Ui, entry: &HomeEntry, place: Rect, sizes: [f32; 2], palette: Palette) {
    let (middle, width) = (place.left_center(), place.width());
    line(
        ui,
        (Align2::LEFT_BOTTOM, middle + vec2(0.0, 1.0)),
        width,
        &entry.name,
        bold(sizes[0]),
        palette.ink,
    );
    if let Some(text) = entry.lines.first() {
        let font = FontId::proportional(sizes[1]);
        line(ui, (Align2::LEFT_TOP, middle + vec2(0.0, 3.0)), width, text, font, palette.faint_ink);
    }
}

pub(super) fn lead(ui: &mut Ui, presenter: &mut Presenter, entry: &HomeEntry, rect: Rect) {
    let primary = theme::palette(ui.ctx()).primary;
    surface(ui, presenter, entry, rect, primary, |ui, presenter| {
        let scale = (rect.height() / 120.0).clamp(1.0, 1.4).min(rect.width() / 336.0).max(0.95);
        let inside = rect.shrink(11.0 * scale);
        let side = inside.height().min(0.4 * inside.width());
        let (board, words) = inside.split_left_right_at_x(inside.left() + side);
        ui.painter().rect_filled(board, 0.7 * RADIUS, colour(theme::palette(ui.ctx()).page));
        picture(ui, presenter, entry, board.shrink(0.05 * side));
        let play = words.right_center() - vec2(22.0, 0.0);
        ui.painter().circle_filled(play, 20.0, colour(Colour::WHITE));
        let arrow = [vec2(-4.5, -8.0), vec2(9.0, 0.0), vec2(-4.5, 8.0)].map(|corner| play + corner);
        ui.painter().add(egui::Shape::convex_polygon(
            arrow.into(),
            colour(primary),
            egui::Stroke::NONE,
        ));

        let (left, width) = (words.left() + 13.0 * scale, words.width() - 13.0 * scale - 48.0);
        let name = fitted(ui, &entry.name, bold((22.0 * scale).round()), width, 1);
        let wrapped = |text: &String| {
            let font = FontId::proportional((13.5 * scale).round());
            match entry.lines.len() == 1 && text.chars().count() < 70 {
                true => ui.painter().layout(text.clone(), font, egui::Color32::PLACEHOLDER, width),
                false => fitted(ui, text, font, width, 1),
            }
        };
        let texts = Vec::from_iter([name].into_iter().chain(entry.lines.iter().map(wrapped)));
        let mut top =
            rect.center().y - texts.iter().map(|text| text.size().y + 3.0).sum::<f32>() / 2.0;
        for text in texts {
            let height = text.size().y + 3.0;
            ui.painter().galley(pos2(left, top), text, colour(Colour::WHITE));
            top += height;
        }
    });
}

pub(super) fn daily(ui: &mut Ui, presenter: &mut Presenter, home: &HomeScreen, rect: Rect) {
    let (entry, palette) = (&home.daily, theme::palette(ui.ctx()));
    let inside = rect.shrink2(vec2(PADDING, 0.1 * rect.height()));
    let disc = (0.26 * rect.height()).clamp(26.0, 38.0).min(0.085 * inside.width());
    let (head, foot) = inside.split_top_bottom_at_y(inside.bottom() - disc);
    let head = head.with_max_y(head.top() + BUTTON);
    surface(ui, presenter, entry, rect, palette.card, |ui, _| {
        let taken = if matches!(entry.more, Some(Action::Share(_))) { 100.0 } else { BUTTON + 4.0 };
        name_and_line(ui, entry, head.with_max_x(head.right() - taken), [17.0, 13.0], palette);
        let week = foot.with_max_x(foot.left() + 8.0 * disc).translate(vec2(-2.0, 0.0));
        paint_week(ui, &home.week, week);
        if let Some(streak) = entry.lines.get(1) {
            let at = (Align2::RIGHT_CENTER, pos2(foot.right(), week.center().y));
            line(ui, at, foot.right() - week.right() - 4.0, streak, bold(13.0), palette.accent);
        }
    });
    more(ui, presenter, entry, head);
}

pub(super) fn campaign(ui: &mut Ui, presenter: &mut Presenter, entry: &HomeEntry, rect: Rect) {
    let Some(progress) = entry.progress else { return };
    let total = |ui: &Ui, at, ink| _ = star_total(ui, at, 13.0, progress, ink);
    series(ui, presenter, entry, rect, (progress.won, progress.levels), total);
}

pub(super) fn lessons(ui: &mut Ui, presenter: &mut Presenter, home: &HomeScreen, rect: Rect) {
    let text = format!("{}/{}", home.passed.0, home.passed.1);
    let total = |ui: &Ui, at, ink| _ = line(ui, at, 60.0, &text, bold(13.0), ink);
    series(ui, presenter, &home.lessons, rect, home.passed, total);
}

/// An entry that is played through in order: a bar for how much is done, and over it a total.
fn series(
    ui: &mut Ui,
    presenter: &mut Presenter,
    entry: &HomeEntry,
    rect: Rect,
    (done, all): (usize, usize),
    total: impl FnOnce(&Ui, (Align2, Pos2), Colour),
) {
    let palette = theme::palette(ui.ctx());
    let inside = rect.shrink2(vec2(PADDING, 9.0));
    surface(ui, presenter, entry, rect, palette.card, |ui, presenter| {
        let (board, words) = inside.split_left_right_at_x(inside.left() + 0.85 * inside.height());
        picture(ui, presenter, entry, board.translate(vec2(-4.0, 0.0)));
        let words = Rect::from_center_size(
            words.center() - vec2(BUTTON / 2.0 + 3.0, 0.0),
            vec2(words.width() - BUTTON - 18.0, 52.0),
        );
        name_and_line(ui, entry, words.with_max_y(words.top() + 38.0), [17.0, 13.0], palette);
        total(ui, (Align2::RIGHT_CENTER, words.right_top() + vec2(0.0, 10.0)), palette.ink);
        let share = done as f32 / all as f32;
        for (share, fill) in [(1.0, palette.ink.faded(0.1)), (share, palette.accent)] {
            bar(ui, words.with_min_y(words.bottom() - 6.0), share, fill);
        }
    });
    more(ui, presenter, entry, inside);
}

/// A board over a name. An entry with no board stands for all the other games.
pub(crate) fn game(ui: &mut Ui, presenter: &mut Presenter, entry: &HomeEntry, rect: Rect) {
    let palette = theme::palette(ui.ctx());
    surface(ui, presenter, entry, rect, palette.card, |ui, presenter| {
        let size = (rect.width() / 9.0).clamp(12.5, 15.0);
        let (top, words) =
            rect.shrink2(vec2(4.0, 9.0)).split_top_bottom_at_y(rect.bottom() - 3.1 * size - 3.0);
        picture(ui, presenter, entry, top.shrink2(vec2(6.0, 0.0)));
        if entry.board.is_none() {
            let side = 0.3 * top.height().min(90.0);
            for (index, corner) in
                [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].into_iter().enumerate()
            {
                let square = Rect::from_center_size(
                    top.center() + 0.6 * side * Vec2::from(corner),
                    Vec2::splat(side),
                );
                ui.painter().rect_filled(
                    square,
                    0.25 * side,
                    colour(palette.accent.faded(1.0 - 0.24 * index as f32)),
                );
            }
        }
        let name = line(
            ui,
            (Align2::CENTER_TOP, words.center_top() + vec2(0.0, 3.0)),
            words.width(),
            &entry.name,
            bold(size),
            palette.ink,
        );
        if let Some(text) = entry.lines.first() {
            let font = FontId::proportional(size - 1.5);
            line(
                ui,
                (Align2::CENTER_TOP, name.center_bottom() + vec2(0.0, 1.0)),
                words.width(),
                text,
                font,
                palette.faint_ink,
            );
        }
    });
}

pub(super) fn tool(ui: &mut Ui, presenter: &mut Presenter, entry: &HomeEntry, rect: Rect) {
    let palette = theme::palette(ui.ctx());
    surface(ui, presenter, entry, rect, palette.card, |ui, _| {
        let (indent, sizes) =
            if rect.width() < 200.0 { (38.0, [13.5, 11.0]) } else { (52.0, [15.5, 12.5]) };
        let icon = if entry.action == Action::SolveMine { Icon::Bulb } else { Icon::Stopwatch };
        icon.paint(
            ui.painter(),
            rect.left_center() + vec2(indent / 2.0 + 1.0, 0.0),
            colour(palette.accent),
        );
        name_and_line(
            ui,
            entry,
            rect.with_min_x(rect.left() + indent).with_max_x(rect.right() - 5.0),
            sizes,
            palette,
        );
    });
}
