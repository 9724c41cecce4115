//! Where things go. In a tall window the counters are above the board and the controls below;
//! in a wide one both stand in a column beside it.

use egui::{Id, Rect, Ui, Vec2, pos2, vec2};
use wiggleroom_art::Scene;

use crate::App;

const MENU_HEIGHT: f32 = 44.0;
const COUNTERS_HEIGHT: f32 = 52.0;
const COLUMN_WIDTH: f32 = 340.0;
const WIDEST_PANEL: f32 = 520.0;
const MARGIN: f32 = 10.0;

pub(crate) struct Layout {
    pub(crate) menu: Rect,
    pub(crate) counters: Rect,
    pub(crate) board: Rect,
    pub(crate) controls: Rect,
}

impl Layout {
    pub(crate) fn new(ui: &Ui, app: &mut App) -> Self {
        let (menu, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + MENU_HEIGHT);
        let rest = rest.shrink2(vec2(MARGIN, 0.0)).with_max_y(rest.bottom() - MARGIN);
        let controls = ui.ctx().animate_value_with_time(
            Id::unique("controls"),
            app.controls_height(),
            ui.style().animation_time,
        );
        let style = app.style(ui.ctx());
        let edited = app.session.editor().map(|editor| Scene::new(editor.board(), style).bounds());
        let shape = Vec2::from(
            edited.unwrap_or_else(|| Scene::new(app.session.board(), style).bounds()).size(),
        );

        let fit = |space: Vec2| (space / shape).min_elem().max(0.0) * shape;
        let above = fit(rest.size() - vec2(0.0, COUNTERS_HEIGHT + controls));
        let beside = fit(rest.size() - vec2(COLUMN_WIDTH + 3.0 * MARGIN, MARGIN));
        // The editor's board changes shape, and its tools must not slide from under the pointer.
        let is_wide =
            if edited.is_some() { rest.aspect_ratio() > 1.25 } else { beside.x > 1.1 * above.x };

        if is_wide {
            let beside = if edited.is_some() {
                vec2((rest.width() - COLUMN_WIDTH - 3.0 * MARGIN).min(rest.height()), rest.height())
            } else {
                beside
            };
            let space = ((rest.width() - beside.x - COLUMN_WIDTH) / 3.0).min(60.0);
            let both = Rect::from_center_size(
                rest.center(),
                vec2(beside.x + space + COLUMN_WIDTH, beside.y),
            );
            let corner = pos2(
                both.right() - COLUMN_WIDTH,
                rest.center().y - (COUNTERS_HEIGHT + MARGIN + controls) / 2.0,
            );
            let counters = Rect::from_min_size(corner, vec2(COLUMN_WIDTH, COUNTERS_HEIGHT));
            let controls = Rect::from_min_size(
                counters.left_bottom() + vec2(0.0, MARGIN),
                vec2(COLUMN_WIDTH, controls),
            );
            Self { menu, counters, board: both.with_max_x(both.left() + beside.x), controls }
        } else {
            let height =
                if edited.is_some() { rest.height() } else { COUNTERS_HEIGHT + above.y + controls };
            let column =
                Rect::from_center_size(rest.center(), vec2(rest.width().min(WIDEST_PANEL), height));
            let (counters, below) = column.split_top_bottom_at_y(column.top() + COUNTERS_HEIGHT);
            let (board, controls) = below.split_top_bottom_at_y(column.bottom() - controls);
            Self {
                menu,
                counters,
                board: Rect::from_x_y_ranges(rest.x_range(), board.y_range()),
                controls,
            }
        }
    }
}
