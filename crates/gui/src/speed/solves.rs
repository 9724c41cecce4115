//! The latest results. Each opens its replay.

use egui::{Align2, CursorIcon, Rect, Response, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use wiggleroom_play::presenter::speed::Solve;
use wiggleroom_play::{Presenter, say};

use super::cells::{INSET, ROUNDING, Text, ground, label};
use crate::icons::star;
use crate::surface::columns;
use crate::theme::{self, colour};
use crate::widgets::{focus_ring, within};

const ROW: f32 = 28.0;
/// The least width of a result in the strip, and of one that has minutes.
const CHIP: f32 = 66.0;
const LONG_CHIP: f32 = 84.0;

/// As many as fit side by side, the latest first.
pub(super) fn strip(ui: &Ui, presenter: &mut Presenter, space: Rect) {
    let solves = presenter.solves(0..(space.width() / CHIP) as usize);
    let has_minutes = solves.iter().any(|solve| solve.figure.contains(':'));
    let count = (space.width() / if has_minutes { LONG_CHIP } else { CHIP }) as usize;
    if solves.is_empty() {
        return none(ui, space);
    }
    for (solve, cell) in solves.into_iter().zip(columns(space, count, 4.0)) {
        let response = control(ui, cell, &solve);
        ground(ui, cell, response.hovered());
        figure(ui, &solve, 13.5).paint(ui, cell.shrink(2.0), Align2::CENTER_CENTER);
        if solve.is_best {
            mark_best(ui, cell.right_top() + vec2(-5.0, 4.0));
        }
        if response.clicked() {
            presenter.act(solve.action);
        }
    }
}

/// All of them, the latest on top.
pub(super) fn list(ui: &mut Ui, presenter: &mut Presenter, space: Rect) {
    let count = presenter.solve_count();
    let filled = space.with_max_y(space.top() + space.height().min(ROW * count.max(2) as f32));
    ground(ui, filled, false);
    if count == 0 {
        return none(ui, filled);
    }
    within(ui, "solves", filled, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, count, |ui, rows| {
            for solve in presenter.solves(rows) {
                let (_, cell) = ui.allocate_space(vec2(ui.available_width(), ROW));
                if row(ui, cell, &solve).clicked() {
                    presenter.act(solve.action);
                }
            }
        });
    });
}

fn row(ui: &Ui, cell: Rect, solve: &Solve) -> Response {
    let (response, line) = (control(ui, cell, solve), cell.shrink2(vec2(INSET, 0.0)));
    if response.hovered() {
        ground(ui, cell, false);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    Text::faint(&solve.number.to_string(), 12.0).paint(ui, line, Align2::LEFT_CENTER);
    let written = figure(ui, solve, 14.5).paint(ui, line, Align2::RIGHT_CENTER);
    if solve.is_best {
        mark_best(ui, written.left_center() - vec2(10.0, 0.0));
    }
    response
}

fn control(ui: &Ui, cell: Rect, solve: &Solve) -> Response {
    let response = ui.interact(cell, ui.scope_id().with(solve.number), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, solve.description()));
    focus_ring(ui, &response, ROUNDING);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn figure<'a>(ui: &Ui, solve: &'a Solve, size: f32) -> Text<'a> {
    let text = if solve.remark.is_some() { Text::faint } else { Text::strong };
    text(&solve.figure, size).coloured(solve.is_best.then(|| theme::palette(ui.ctx()).accent))
}

fn mark_best(ui: &Ui, centre: egui::Pos2) {
    star(ui.painter(), centre, 4.5, true, colour(theme::palette(ui.ctx()).accent));
}

fn none(ui: &Ui, space: Rect) {
    let words = say!("speed-times-none");
    label(ui, space, "no solves", || words.clone());
    Text::faint(&words, 12.5).paint(ui, space, Align2::CENTER_CENTER);
}
