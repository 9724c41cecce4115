//! Speed solving: the averages, splits and times that stand by the board, and the choice of an event.

mod cells;
mod events;
mod solves;
mod splits;
mod standings;

use egui::{Align2, Rect, Ui};
pub(crate) use events::Events;
use wiggleroom_play::{Presenter, say};

use self::cells::{Flow, Text};
use crate::surface::take_row;

const GAP: f32 = 5.0;
/// The heights of the three strips under a phone's board.
const STANDINGS: f32 = 52.0;
const SPLITS: f32 = 42.0;
const SOLVES: f32 = 32.0;
/// With this much height, the splits and the times are lists side by side.
const TALL: f32 = 220.0;
const SOLVES_WIDTH: f32 = 132.0;

/// The room that [`panel`] needs under the buttons of a tall window.
pub(crate) fn height(presenter: &Presenter) -> f32 {
    let splits = if presenter.has_splits() { SPLITS + GAP } else { 0.0 };
    STANDINGS + GAP + splits + SOLVES
}

/// In a tall window this has [`height`]; in a wide one, the rest of the column beside the board.
pub(crate) fn panel(ui: &mut Ui, presenter: &mut Presenter) {
    let mut rest = ui.max_rect();
    if rest.height() >= TALL {
        take_row(&mut rest, 0.0, 2.0 * GAP);
        standings::show(ui, presenter, take_row(&mut rest, STANDINGS + 16.0, 2.0 * GAP));
        if presenter.has_splits() {
            let (left, right) = rest.split_left_right_at_x(rest.right() - SOLVES_WIDTH);
            let left = under(ui, &say!("speed-splits"), left.with_max_x(left.right() - 2.0 * GAP));
            splits::show(ui, presenter, left, Flow::Down);
            rest = right;
        }
        solves::list(ui, presenter, under(ui, &say!("speed-times"), rest));
    } else {
        let has_room = rest.height() + 1.0 >= height(presenter);
        standings::show(ui, presenter, take_row(&mut rest, STANDINGS, GAP));
        if presenter.has_splits() && has_room {
            splits::show(ui, presenter, take_row(&mut rest, SPLITS, GAP), Flow::Across);
        }
        solves::strip(ui, presenter, take_row(&mut rest, SOLVES, 0.0));
    }
}

/// Writes a heading, and gives the room under it.
fn under(ui: &Ui, heading: &str, mut space: Rect) -> Rect {
    let line = take_row(&mut space, 22.0, 2.0).shrink2([cells::INSET, 0.0].into());
    Text::faint(heading, 12.5).paint(ui, line, Align2::LEFT_CENTER);
    space
}
