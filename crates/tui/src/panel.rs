//! The panel beside the board: the game's name, its counters, and what the coach has to say.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wiggleroom_art::Palette;
use wiggleroom_play::presenter::Figure;
use wiggleroom_play::{Presenter, Session, say};

use crate::page::{Page, bold, ink, row, star_row, wrap};

/// Writes from the top of an area downwards.
struct Column<'a, 'b> {
    page: &'a mut Page<'b>,
    area: Rect,
    used: usize,
}

impl Column<'_, '_> {
    fn next_row(&mut self) -> Rect {
        self.used += 1;
        row(self.area, self.used - 1)
    }

    fn paragraph(&mut self, text: &str, style: Style, most_lines: usize) {
        for line in wrap(text, self.area.width).into_iter().take(most_lines) {
            let area = self.next_row();
            self.page.write(area, Line::styled(line, style));
        }
    }

    fn rule(&mut self) {
        self.paragraph(&"─".repeat(self.area.width.into()), ink(self.page.palette.rim), 1);
    }

    /// A figure with no value yet is left out.
    fn figure(&mut self, Figure { name, value }: Figure) {
        let Some(value) = value else { return };
        let (area, palette) = (self.next_row(), self.page.palette);
        let name = Span::styled(name, ink(palette.faint_ink));
        self.page.pair(area, name, Span::styled(value, bold(palette.ink)));
    }
}

pub(crate) fn draw(page: &mut Page<'_>, area: Rect, presenter: &Presenter) {
    let (palette, session) = (page.palette, presenter.session());
    let mut column = Column { page, area, used: 0 };
    column.paragraph(&presenter.title(), bold(palette.accent), 2);
    column.paragraph(&presenter.subtitle(), ink(palette.faint_ink), 1);
    column.rule();
    presenter.counters().into_iter().for_each(|figure| column.figure(figure));
    if presenter.shows_speed() {
        presenter.speed_figures().into_iter().for_each(|figure| column.figure(figure));
    }
    column.rule();
    if session.shows_win() && !presenter.shows_goal() {
        let stars = session.round().stars().map(star_row).unwrap_or_default();
        column.paragraph(&presenter.headline(), bold(palette.accent), 2);
        column.paragraph(&stars, ink(Palette::AMBER.darker(0.1)), 1);
        column.paragraph(&presenter.result(), ink(palette.ink), usize::MAX);
    } else {
        column.paragraph(&presenter.guidance(), ink(palette.ink), usize::MAX);
        column.next_row();
        column.paragraph(&first_keys(session), ink(palette.faint_ink), usize::MAX);
    }
}

/// How to begin, for a player who has not moved yet.
fn first_keys(session: &Session) -> String {
    let is_coached = session.hint().is_some() || session.busy().is_some();
    if is_coached || !session.takes_moves() || session.round().is_begun() {
        String::new()
    } else if session.round().has_tiles() {
        say!("terminal-first-keys-tiles")
    } else {
        say!("terminal-first-keys-blocks")
    }
}
