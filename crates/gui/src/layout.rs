//! Where things go. In a tall window the counters are above the board and the controls below;
//! in a wide one both stand in a column beside it.

use egui::{Align2, Context, Id, Rect, Ui, Vec2, lerp, vec2};
use wiggleroom_art::Scene;
use wiggleroom_play::{Playback, Presenter};

use crate::surface::take_row;
use crate::{panels, speed, theme};

const MENU_HEIGHT: f32 = 44.0;
const COUNTERS_HEIGHT: f32 = 52.0;
const COLUMN_WIDTH: f32 = 340.0;
const WIDEST_PANEL: f32 = 520.0;
const TALLEST_COLUMN: f32 = 690.0;
const CARD_HEIGHT: f32 = 204.0;
const WIDEST_CARD: f32 = 420.0;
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

/// The room that the controls need.
fn controls_height(presenter: &Presenter) -> f32 {
    let session = presenter.session();
    match session.playback().and_then(Playback::review) {
        Some(_) => 226.0,
        None if session.editor().is_some() => 216.0,
        None if session.walkthrough().is_some() => 233.0,
        None if presenter.may_explain() => 54.0 + panels::EXPLANATION_HEIGHT,
        None => 108.0,
    }
}

/// The menu bar, and all that is under it.
pub(crate) fn menu_and_rest(ui: &Ui) -> (Rect, Rect) {
    let (menu, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + MENU_HEIGHT);
    (menu.shrink2(vec2(8.0, 7.0)), rest)
}

pub(crate) struct Layout {
    /// Where the title is and the size of its letters, unless it is beside the menus.
    pub(crate) title: Option<(Rect, f32)>,
    pub(crate) counters: Rect,
    pub(crate) board: Rect,
    pub(crate) controls: Rect,
    /// The win card, whose place is the same whatever the board.
    pub(crate) card: Rect,
    /// What stands under the controls.
    pub(crate) aside: Rect,
}

/// What is to be laid out.
#[derive(Clone, Copy)]
struct Needs {
    /// The board's proportions.
    shape: Vec2,
    controls: f32,
    /// The height of a speed solver's times in a tall window.
    times: f32,
    /// How far the win card has come up, from 0 to 1.
    rise: f32,
    /// The editor's board changes shape, and its tools must not slide from under the pointer.
    is_editing: bool,
    /// A solution's list takes whatever height the board leaves.
    is_following: bool,
}

impl Needs {
    fn board_in(&self, space: Vec2) -> Vec2 {
        (space / self.shape).min_elem().max(0.0) * self.shape
    }

    fn board_above(&self, rest: Rect) -> Vec2 {
        self.board_in(rest.size() - vec2(0.0, COUNTERS_HEIGHT + self.controls + self.times))
    }
}

impl Layout {
    pub(crate) fn new(ui: &Ui, presenter: &Presenter, rise: f32) -> Self {
        let (_, rest) = menu_and_rest(ui);
        let has_title_row = rest.width() < NARROW && rest.height() > NARROW;
        let title_height = if has_title_row { TITLE_HEIGHT } else { 0.0 };
        let (title, rest) = rest.split_top_bottom_at_y(rest.top() + title_height);
        let title = has_title_row.then(|| (title.shrink2(vec2(MARGIN, 0.0)), 15.5));
        let rest = rest.shrink2(vec2(MARGIN, 0.0)).with_max_y(rest.bottom() - MARGIN);
        let (id, time) = (Id::unique("controls"), ui.style().animation_time);
        let scene = Scene::new(presenter.session().board(), theme::style(ui.ctx(), presenter));
        let needs = Needs {
            shape: scene.bounds().size().into(),
            controls: ui.ctx().animate_value_with_time(id, controls_height(presenter), time),
            times: if presenter.shows_speed() { speed::height(presenter) } else { 0.0 },
            rise,
            is_editing: presenter.session().editor().is_some(),
            is_following: presenter.session().walkthrough().is_some(),
        };
        let beside = needs.board_in(rest.size() - vec2(COLUMN_WIDTH + 3.0 * MARGIN, MARGIN));
        let is_wide = match needs.is_editing {
            true => rest.aspect_ratio() > 1.25,
            false => beside.x > 1.1 * needs.board_above(rest).x,
        };
        if is_wide { Self::wide(rest, needs) } else { Self { title, ..Self::tall(rest, needs) } }
    }

    /// The column stands in the same place for every board.
    fn wide(mut rest: Rect, needs: Needs) -> Self {
        let board_width = (rest.width() - COLUMN_WIDTH - 3.0 * MARGIN).min(1.05 * rest.height());
        let space = ((rest.width() - board_width - COLUMN_WIDTH) / 3.0).min(48.0);
        let size = vec2(board_width + space + COLUMN_WIDTH, rest.height() - MARGIN);
        rest = Rect::from_center_size(rest.center(), size);
        let board = rest.with_max_x(rest.left() + board_width);
        let is_roomy = rest.height() > NARROW && !needs.is_editing;
        let height = match () {
            _ if is_roomy || needs.times > 0.0 || needs.is_following => {
                rest.height().min(TALLEST_COLUMN)
            }
            _ if needs.is_editing => COUNTERS_HEIGHT + MARGIN + needs.controls,
            _ => COUNTERS_HEIGHT + MARGIN + CARD_HEIGHT,
        };
        let middle = rest.right_center() - vec2(COLUMN_WIDTH / 2.0, 0.0);
        let mut column = Rect::from_center_size(middle, vec2(COLUMN_WIDTH, height));
        let title = is_roomy.then(|| (take_row(&mut column, 40.0, MARGIN), 24.0));
        let counters = take_row(&mut column, COUNTERS_HEIGHT, MARGIN);
        let [controls, card] =
            [needs.controls, CARD_HEIGHT].map(|height| column.with_max_y(column.top() + height));
        if needs.is_following {
            return Self { title, counters, board, controls: column, card, aside: Rect::ZERO };
        }
        let gap = if needs.times > 0.0 { 0.0 } else { 2.0 * MARGIN };
        take_row(&mut column, lerp(needs.controls..=CARD_HEIGHT, needs.rise), gap);
        let aside = if is_roomy || needs.times > 0.0 { column } else { Rect::ZERO };
        Self { title, counters, board, controls, card, aside }
    }

    /// The board makes way for the win card as that comes up.
    fn tall(rest: Rect, mut needs: Needs) -> Self {
        if needs.is_following {
            let spare = rest.height() - COUNTERS_HEIGHT - needs.board_above(rest).y;
            needs.controls = spare.max(needs.controls);
        }
        let height = COUNTERS_HEIGHT + needs.board_above(rest).y + needs.controls + needs.times;
        let size = vec2(
            rest.width().min(WIDEST_PANEL),
            if needs.is_editing { rest.height() } else { height },
        );
        let mut column = Rect::from_center_size(rest.center(), size);
        let counters = take_row(&mut column, COUNTERS_HEIGHT, 0.0);
        let (column, aside) = column.split_top_bottom_at_y(column.bottom() - needs.times);
        let (board, controls) = column.split_top_bottom_at_y(column.bottom() - needs.controls);
        let board = Rect::from_x_y_ranges(rest.x_range(), board.y_range());

        let card_size = vec2(rest.width().min(WIDEST_CARD), CARD_HEIGHT);
        let card = Align2::CENTER_BOTTOM.anchor_size(rest.center_bottom(), card_size);
        let lift = (board.bottom() - card.top() + MARGIN / 2.0)
            .clamp(0.0, (counters.top() - rest.top()).max(0.0));
        let [counters, board] =
            [counters, board].map(|rect| rect.translate(vec2(0.0, -lift * needs.rise)));
        let bottom = board.bottom().min(card.top() - MARGIN / 2.0).max(board.top());
        let board = board.with_max_y(lerp(board.bottom()..=bottom, needs.rise));
        Self { title: None, counters, board, controls, card, aside }
    }
}
