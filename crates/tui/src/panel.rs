//! The panel beside the board: the game's name, its counters, and what the coach has to say.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wiggleroom_art::Palette;
use wiggleroom_play::presenter::Figure;
use wiggleroom_play::{Playback, Presenter, Session, say};

use crate::page::{Page, below, bold, ink, row, shortened, star_row, width_of, wrap};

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
        let mut lines = wrap(text, self.area.width);
        if lines.len() > most_lines {
            let rest = lines.split_off(most_lines - 1).join(" ");
            lines.push(shortened(&rest, self.area.width));
        }
        for line in lines {
            let area = self.next_row();
            self.page.write(area, Line::styled(line, style));
        }
    }

    fn rule(&mut self) {
        self.paragraph(&"─".repeat(self.area.width.into()), ink(self.page.palette.rim), 1);
    }

    /// A figure with no value yet is left out, and a long one takes two rows.
    fn figure(&mut self, Figure { mut name, value }: Figure) {
        let Some(value) = value else { return };
        if width_of(&name) + width_of(&value) >= self.area.width {
            self.paragraph(&std::mem::take(&mut name), ink(self.page.palette.faint_ink), 2);
        }
        let (area, palette) = (self.next_row(), self.page.palette);
        let name = Span::styled(name, ink(palette.faint_ink));
        self.page.pair(area, name, Span::styled(value, bold(palette.ink)));
    }
}

/// Returns the room that is left under it.
pub(crate) fn draw(page: &mut Page<'_>, area: Rect, presenter: &Presenter) -> Rect {
    let (palette, session) = (page.palette, presenter.session());
    let mut column = Column { page, area, used: 0 };
    column.paragraph(&presenter.title(), bold(palette.accent), 3);
    column.paragraph(&presenter.subtitle(), ink(palette.faint_ink), 1);
    column.rule();
    presenter.counters().into_iter().for_each(|figure| column.figure(figure));
    if presenter.shows_speed() {
        presenter.speed_figures().into_iter().for_each(|figure| column.figure(figure));
    }
    column.rule();
    if presenter.shows_result() {
        let stars = session.round().stars().map(star_row).unwrap_or_default();
        column.paragraph(&presenter.headline(), bold(palette.accent), 2);
        column.paragraph(&stars, ink(Palette::AMBER.darker(0.1)), 1);
        column.paragraph(&presenter.result(), ink(palette.ink), usize::MAX);
    } else {
        if let Some(review) = session.playback().and_then(Playback::review) {
            column.paragraph(&review.summary(), bold(palette.ink), usize::MAX);
        }
        column.paragraph(&presenter.guidance(), ink(palette.ink), usize::MAX);
        let keys = first_keys(session);
        let has_room = column.used + wrap(&keys, area.width).len() < area.height.into();
        if !keys.is_empty() && has_room && presenter.notice().is_none() {
            column.next_row();
            column.paragraph(&keys, ink(palette.faint_ink), usize::MAX);
        }
    }
    below(area, column.used)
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
