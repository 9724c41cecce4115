//! The latest single and the current averages, each over its best.

use egui::{Align2, Rect, Ui, vec2};
use wiggleroom_play::{Presenter, say};

use super::cells::{Text, ground, label};
use crate::icons::star;
use crate::surface::columns;
use crate::theme::{self, colour};

pub(super) fn show(ui: &Ui, presenter: &Presenter, space: Rect) {
    let accent = theme::palette(ui.ctx()).accent;
    let (margin, size) = if space.height() > 60.0 { (7.0, 18.0) } else { (3.0, 16.0) };
    ground(ui, space, false);
    let standings = presenter.standings();
    for (standing, cell) in standings.iter().zip(columns(space, standings.len(), 0.0)) {
        let cell = cell.shrink2(vec2(2.0, margin));
        label(ui, cell, &standing.name, || standing.description());
        let ink = standing.is_new_best.then_some(accent);
        let name = Text::faint(&standing.name, 11.0).paint(ui, cell, Align2::CENTER_TOP);
        let current = Text::figure(standing.current.as_deref(), size);
        current.coloured(ink).paint(ui, cell, Align2::CENTER_CENTER);
        if let Some(best) = &standing.best {
            let best = say!("card-best", best = best);
            Text::faint(&best, 11.0).coloured(ink).paint(ui, cell, Align2::CENTER_BOTTOM);
        }
        if standing.is_new_best {
            star(ui.painter(), name.right_center() + vec2(8.0, 0.0), 4.5, true, colour(accent));
        }
    }
}
