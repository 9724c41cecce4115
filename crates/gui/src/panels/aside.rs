//! What a wide window has room for under the buttons: the pack, the month, or the other games.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use wiggleroom_play::presenter::PackInHand;
use wiggleroom_play::{Presenter, say};

use crate::calendar::month;
use crate::home::entries::game;
use crate::surface::{columns, line, pressable, readable, star_total, take_row};
use crate::theme::{self, bold, colour};
use crate::widgets::{figures, paint_stars};

const HEAD: f32 = 30.0;
const GAP: f32 = 6.0;
const LEVEL: f32 = 50.0;
const LEVELS_IN_ROW: usize = 6;
const MONTH: f32 = 250.0;
const GAMES: f32 = 128.0;

/// Whatever does not fit is left out.
pub(crate) fn aside(ui: &mut Ui, presenter: &mut Presenter) {
    let (mut rest, round) = (ui.max_rect(), presenter.session().round());
    if let Some(day) = round.day() {
        if rest.height() >= HEAD + MONTH {
            let (calendar, tallest) =
                (presenter.calendar(day), (rest.height() - HEAD).min(1.2 * MONTH));
            heading(ui, &mut rest, &calendar.month);
            month(ui, presenter, &calendar, take_row(&mut rest, tallest, 0.0));
        }
        return;
    }
    if let Some(pack) = presenter.pack_in_hand() {
        levels(ui, presenter, &pack, &mut rest);
    } else if let Some(category) = round.category().filter(|_| rest.height() >= HEAD + 50.0) {
        let mut bests = presenter.category_figures(&category);
        bests.retain(|figure| figure.value.is_some());
        if !bests.is_empty() {
            heading(ui, &mut rest, &say!("sheet-records"));
            ui.add_space(HEAD);
            figures(ui, 16.0, &bests);
            take_row(&mut rest, 40.0, 3.0 * GAP);
        }
    }
    let rows = ((rest.height() - HEAD + GAP) / (GAMES + GAP)).min(2.0) as usize;
    if rows > 0 {
        heading(ui, &mut rest, &say!("tab-games"));
    }
    for games in presenter.home().games.chunks(3).take(rows) {
        let places = columns(take_row(&mut rest, GAMES, GAP), 3, GAP);
        games.iter().zip(places).for_each(|(one, rect)| game(ui, presenter, one, rect));
    }
}

fn heading(ui: &mut Ui, rest: &mut Rect, name: &str) -> Rect {
    let row = take_row(rest, HEAD - GAP, GAP).shrink2(vec2(2.0, 0.0));
    let faint = theme::palette(ui.ctx()).faint_ink;
    let place = line(
        ui,
        (Align2::LEFT_CENTER, row.left_center()),
        row.width() - 80.0,
        name,
        bold(13.5),
        faint,
    );
    readable(ui, place, name);
    row
}

fn levels(ui: &mut Ui, presenter: &mut Presenter, pack: &PackInHand, rest: &mut Rect) {
    let in_row = pack.levels.len().div_ceil(2).max(LEVELS_IN_ROW).min(pack.levels.len());
    if rest.height() < HEAD + pack.levels.len().div_ceil(in_row) as f32 * (LEVEL + GAP) {
        return;
    }
    let palette = theme::palette(ui.ctx());
    let at = (Align2::RIGHT_CENTER, heading(ui, rest, &pack.name).right_center());
    let total = star_total(ui, at, 13.5, pack.progress, palette.ink);
    readable(ui, total, &pack.progress.worded());
    for row in pack.levels.chunks(in_row) {
        for (level, rect) in row.iter().zip(columns(take_row(rest, LEVEL, GAP), in_row, GAP)) {
            let paint = |ui: &Ui, press: f32| {
                let edge = if level.is_current {
                    Stroke::new(2.0, colour(palette.accent))
                } else {
                    Stroke::NONE
                };
                let fill = colour(palette.ink.faded(0.05 + 0.04 * press));
                ui.painter().rect(rect, 12.0, fill, edge, StrokeKind::Inside);
                let at = (Align2::CENTER_CENTER, rect.center() - vec2(0.0, 7.0));
                line(ui, at, rect.width(), &level.label, bold(15.0), palette.ink);
                paint_stars(ui, rect.center_bottom() - vec2(0.0, 12.5), 4.4, level.stars);
            };
            let response = pressable(ui, rect, &level.description, 12.0, paint);
            if response.on_hover_text(&level.description).clicked() {
                presenter.act(level.action.clone());
            }
        }
    }
    rest.min.y += 2.0 * GAP;
}
