//! Where things go. In a tall window the counters are above the board and the controls below;
//! in a wide one both stand in a column beside it.

use egui::{Context, Id, Rect, Ui, Vec2, pos2, vec2};
use wiggleroom_art::Scene;
use wiggleroom_play::{Playback, Presenter};

use crate::{speed, theme};

const MENU_HEIGHT: f32 = 44.0;
const COUNTERS_HEIGHT: f32 = 52.0;
const COLUMN_WIDTH: f32 = 340.0;
const WIDEST_PANEL: f32 = 520.0;
const MARGIN: f32 = 10.0;
/// In a window narrower than this, the title has a row of its own if there is the height for it.
const NARROW: f32 = 480.0;
const TITLE_HEIGHT: f32 = 28.0;
/// The least room in which everything fits.
const SMALLEST: Vec2 = vec2(340.0, 344.0);
/// A low, wide window needs this much for a board of its full height beside the column.
const SMALLEST_SIDEWAYS: Vec2 = vec2(700.0, 344.0);

/// The zoom that the player had before the window became too small for it.
#[derive(Clone, Copy, Default)]
struct ChosenZoom(f32);

/// Draws everything smaller where it would not fit, as on a small phone held sideways.
pub(crate) fn fit_zoom(ctx: &Context) {
    let zoom = ctx.zoom_factor();
    let size = ctx.content_rect().size() * zoom;
    let is_sideways = size.x > 1.3 * size.y && size.y < NARROW;
    let largest =
        (size / if is_sideways { SMALLEST_SIDEWAYS } else { SMALLEST }).min_elem().max(0.5);
    let chosen = ctx.data(|data| data.get_temp(Id::NULL)).map_or(zoom, |ChosenZoom(zoom)| zoom);
    ctx.data_mut(|data| match chosen > largest {
        true => _ = data.insert_temp(Id::NULL, ChosenZoom(chosen)),
        false => _ = data.remove_temp::<ChosenZoom>(Id::NULL),
    });
    if (chosen.min(largest) - zoom).abs() > 0.01 {
        ctx.set_zoom_factor(chosen.min(largest));
    }
}

/// The room that the controls need. Playing and having won take the same, so that the board stands
/// still at the win.
fn controls_height(presenter: &Presenter) -> f32 {
    let session = presenter.session();
    match session.playback().and_then(Playback::review) {
        Some(_) => 226.0,
        None if session.editor().is_some() => 216.0,
        None => 108.0,
    }
}

pub(crate) struct Layout {
    pub(crate) menu: Rect,
    /// Where the title is, unless it is beside the menus.
    pub(crate) title: Option<Rect>,
    pub(crate) counters: Rect,
    pub(crate) board: Rect,
    pub(crate) controls: Rect,
    /// What stands under the controls.
    pub(crate) aside: Rect,
}

impl Layout {
    pub(crate) fn new(ui: &Ui, presenter: &Presenter) -> Self {
        let (menu, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + MENU_HEIGHT);
        let menu = menu.shrink2(vec2(8.0, 7.0));
        let has_title_row = rest.width() < NARROW && rest.height() > NARROW;
        let title_height = if has_title_row { TITLE_HEIGHT } else { 0.0 };
        let (title, rest) = rest.split_top_bottom_at_y(rest.top() + title_height);
        let title = has_title_row.then(|| title.shrink2(vec2(MARGIN, 0.0)));
        let rest = rest.shrink2(vec2(MARGIN, 0.0)).with_max_y(rest.bottom() - MARGIN);
        let controls = ui.ctx().animate_value_with_time(
            Id::unique("controls"),
            controls_height(presenter),
            ui.style().animation_time,
        );
        let aside = if presenter.shows_speed() { speed::height(presenter) } else { 0.0 };
        let scene = Scene::new(presenter.session().board(), theme::style(ui.ctx(), presenter));
        let shape = Vec2::from(scene.bounds().size());
        let is_editing = presenter.session().editor().is_some();

        let fit = |space: Vec2| (space / shape).min_elem().max(0.0) * shape;
        let above = fit(rest.size() - vec2(0.0, COUNTERS_HEIGHT + controls + aside));
        let beside = fit(rest.size() - vec2(COLUMN_WIDTH + 3.0 * MARGIN, MARGIN));
        // The editor's board changes shape, and its tools must not slide from under the pointer.
        let is_wide =
            if is_editing { rest.aspect_ratio() > 1.25 } else { beside.x > 1.1 * above.x };

        if is_wide {
            let beside = if is_editing {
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
                if aside > 0.0 {
                    rest.top()
                } else {
                    rest.center().y - (COUNTERS_HEIGHT + MARGIN + controls) / 2.0
                },
            );
            let counters = Rect::from_min_size(corner, vec2(COLUMN_WIDTH, COUNTERS_HEIGHT));
            let controls = Rect::from_min_size(
                counters.left_bottom() + vec2(0.0, MARGIN),
                vec2(COLUMN_WIDTH, controls),
            );
            let aside =
                Rect::from_x_y_ranges(controls.x_range(), controls.bottom()..=rest.bottom());
            Self {
                menu,
                title,
                counters,
                board: both.with_max_x(both.left() + beside.x),
                controls,
                aside,
            }
        } else {
            let height = if is_editing {
                rest.height()
            } else {
                COUNTERS_HEIGHT + above.y + controls + aside
            };
            let column =
                Rect::from_center_size(rest.center(), vec2(rest.width().min(WIDEST_PANEL), height));
            let (counters, below) = column.split_top_bottom_at_y(column.top() + COUNTERS_HEIGHT);
            let (below, aside) = below.split_top_bottom_at_y(below.bottom() - aside);
            let (board, controls) = below.split_top_bottom_at_y(below.bottom() - controls);
            Self {
                menu,
                title,
                counters,
                board: Rect::from_x_y_ranges(rest.x_range(), board.y_range()),
                controls,
                aside,
            }
        }
    }
}
