//! The panel beside the board: the game's name, its counters, and what the coach has to say.

mod following;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wiggleroom_art::Palette;
use wiggleroom_core::{Board, tiles};
use wiggleroom_play::presenter::{Figure, WinCard};
use wiggleroom_play::{Pieces, Playback, Presenter, say, star_row};

use crate::board::draw_preview;
use crate::choice::Choice;
use crate::page::{Page, below, bold, ink, row, shortened, width_of, wrap};

/// A name and two times need this many columns.
const WIDE_TABLE: u16 = 21;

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

    /// A tile board's goal in small, if there is room. A gap is a dot.
    fn goal(&mut self, board: &Board) {
        let (size, palette) = (board.size(), self.page.palette);
        let labels = tiles::goal_labels(board);
        let pitch = 1 + labels.iter().map(|label| width_of(label)).max().unwrap_or(1);
        let name = say!("terminal-goal");
        let width = usize::from(width_of(&name) + 1) + usize::from(pitch) * size.width;
        if width > self.area.width.into() || self.used + size.height >= self.area.height.into() {
            return;
        }
        self.next_row();
        self.page.write(row(self.area, self.used), Span::styled(name, ink(palette.faint_ink)));
        for labels in labels.chunks(size.width) {
            let cell = |&label: &&str| {
                let (label, style) = match label {
                    tiles::GAP => ("·", ink(palette.faint_ink)),
                    tiles::FIXED => (label, ink(palette.faint_ink)),
                    _ => (label, bold(palette.ink)),
                };
                Span::styled(" ".repeat((pitch - width_of(label)).into()) + label, style)
            };
            let area = self.next_row();
            self.page.write(area, Line::from_iter(labels.iter().map(cell)).right_aligned());
        }
    }

    /// A finished pack has a cup, where there is room for it.
    fn win(&mut self, card: &WinCard) {
        const CUP: [&str; 3] = ["╰█████╯", "  ▀█▀", " ▄███▄"];
        let (palette, gold) = (self.page.palette, ink(Palette::AMBER.darker(0.1)));
        self.paragraph(&card.headline, bold(palette.accent), 2);
        self.paragraph(&card.stars.map(star_row).unwrap_or_default(), gold, 1);
        self.paragraph(&card.verdict, ink(palette.ink), usize::MAX);
        for line in &card.lines {
            let style = if line.is_feat { bold(palette.accent) } else { ink(palette.faint_ink) };
            self.paragraph(&line.text, style, 2);
        }
        if let Some(progress) = card.finish {
            let has_room = self.used + CUP.len() + 1 < self.area.height.into();
            for line in CUP.into_iter().filter(|_| has_room) {
                let area = self.next_row();
                self.page.write(area, Line::styled(line, gold));
            }
            self.paragraph(&progress.worded(), gold, 1);
        }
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

/// Speed solving. Rows are few, so what stands lower takes only what is left.
impl Column<'_, '_> {
    fn speed(&mut self, presenter: &Presenter) {
        let palette = self.page.palette;
        self.standings(presenter);
        self.rule();
        let words = match presenter.shows_result() {
            true => vec![
                (presenter.headline(), bold(palette.accent)),
                (presenter.result(), ink(palette.ink)),
            ],
            false => vec![(presenter.guidance(), ink(palette.ink))],
        };
        // The words keep their rows while there are none, so that the rest stands still.
        let lines: usize = words.iter().map(|(text, _)| wrap(text, self.area.width).len()).sum();
        let rows = usize::from(self.area.height).saturating_sub(self.used + lines.max(3));
        let splits = presenter.splits();
        let shown = splits.len().min(rows.saturating_sub(1));
        let ended = splits.iter().filter(|split| split.time.is_some()).count();
        let first = (ended + 1).min(splits.len()).saturating_sub(shown);
        for split in &splits[first..first + shown] {
            let style = if split.is_current { bold(palette.ink) } else { ink(palette.faint_ink) };
            let values = [split.figure(), split.comparison()].map(Option::unwrap_or_default);
            self.table_row(Span::styled(&split.name, style), values, bold(palette.ink));
        }
        self.solves(presenter, (rows - shown).min(4));
        words.into_iter().for_each(|(text, style)| self.paragraph(&text, style, usize::MAX));
    }

    /// A name and two values. In a narrow panel the second gives way to the first.
    fn table_row(&mut self, name: Span<'_>, [first, second]: [String; 2], style: Style) {
        let (area, faint) = (self.next_row(), ink(self.page.palette.faint_ink));
        let pad = if first.is_empty() { 0 } else { 8u16.saturating_sub(width_of(&second)).max(1) };
        let second = " ".repeat(pad.into()) + &second;
        let width = name.width() as u16 + width_of(&first) + width_of(&second);
        let fits = area.width >= WIDE_TABLE && width < area.width;
        let second = if fits || first.is_empty() { second } else { String::new() };
        let rest = Rect { width: area.width.saturating_sub(width_of(&second)), ..area };
        self.page.write(area, Line::styled(second, faint).right_aligned());
        self.page.pair(rest, name, Span::styled(first, style));
    }

    fn standings(&mut self, presenter: &Presenter) {
        let (palette, faint) = (self.page.palette, ink(self.page.palette.faint_ink));
        let standings = presenter.standings();
        self.table_row(Span::default(), [say!("speed-now"), say!("figure-best")], faint);
        for standing in standings {
            let (name, style) = match standing.is_new_best {
                true => (standing.name + "★", bold(palette.accent)),
                false => (standing.name, bold(palette.ink)),
            };
            let values = [standing.current, standing.best].map(|one| one.unwrap_or("–".into()));
            self.table_row(Span::styled(name, faint), values, style);
        }
    }

    /// The latest first, as many as fit these rows. A click on one replays it.
    fn solves(&mut self, presenter: &Presenter, rows: usize) {
        let palette = self.page.palette;
        let mut solves = presenter.solves(0..8 * rows).into_iter().peekable();
        for _ in 0..rows {
            let mut rest = self.next_row();
            while let Some(solve) = solves.next_if(|solve| width_of(&solve.figure) <= rest.width) {
                let style = if solve.is_best { bold(palette.accent) } else { ink(palette.ink) };
                let label = Line::styled(solve.figure, style);
                self.page.button(&mut rest, label, Choice::Act(solve.action));
                (rest.x, rest.width) = (rest.x + 2, rest.width.saturating_sub(2));
            }
        }
    }
}

/// Returns the room that is left under it.
pub(crate) fn draw(page: &mut Page<'_>, area: Rect, presenter: &Presenter, scrolls: bool) -> Rect {
    let (palette, session) = (page.palette, presenter.session());
    let mut column = Column { page, area, used: 0 };
    column.paragraph(&presenter.numbered_title(), bold(palette.accent), 3);
    if !presenter.shows_speed() {
        column.paragraph(&presenter.subtitle(), ink(palette.faint_ink), 1);
    }
    column.rule();
    if session.walkthrough().is_some() {
        // Its rows are kept as the numbers grow, so that the scrubber stands still.
        let rows = wrap(&(presenter.guidance() + " 000"), area.width).len() + column.used;
        column.paragraph(&presenter.guidance(), ink(palette.faint_ink), usize::MAX);
        return following::draw(page, below(area, rows), presenter);
    }
    presenter.counters().into_iter().for_each(|figure| column.figure(figure));
    if presenter.shows_speed() && session.round().is_permutation() {
        column.speed(presenter);
        return below(area, column.used);
    }
    column.rule();
    if presenter.shows_result() {
        column.win(&presenter.win_card());
    } else {
        if let Some(review) = session.playback().and_then(Playback::review) {
            column.paragraph(&review.summary(), bold(palette.ink), usize::MAX);
        }
        if let Some(words) = presenter.explanation() {
            column.paragraph(&words.aim, bold(palette.ink), usize::MAX);
            column.paragraph(&words.reason, ink(palette.ink), usize::MAX);
            column.paragraph(&words.next, bold(palette.accent), usize::MAX);
        } else {
            column.paragraph(&presenter.guidance(), ink(palette.ink), usize::MAX);
        }
        let board = session.board();
        if board.has_tiles() && !board.is_permutation() && session.takes_moves() {
            column.goal(board);
        }
        if let Some(landmark) = session.landmark().filter(|_| session.next_move().is_none()) {
            let room = below(area, column.used);
            let rows = draw_preview(column.page, room, landmark.board(), session.settings());
            column.used += usize::from(rows);
        }
        let keys = first_keys(presenter, scrolls);
        let has_room = column.used + wrap(&keys, area.width).len() < area.height.into();
        if !keys.is_empty() && has_room && presenter.notice().is_none() {
            column.next_row();
            column.paragraph(&keys, ink(palette.faint_ink), usize::MAX);
        }
    }
    below(area, column.used)
}

/// How to begin, for a player who has not moved yet.
fn first_keys(presenter: &Presenter, scrolls: bool) -> String {
    let session = presenter.session();
    let is_coached =
        session.hint().is_some() && session.round().lesson().is_none() || session.busy().is_some();
    let is_coached = is_coached || session.landmark().is_some();
    match presenter.pieces() {
        _ if is_coached || !session.takes_moves() || session.round().is_begun() => String::new(),
        _ if scrolls => say!("terminal-first-keys-scroll"),
        _ if session.board().pushes_runs() => say!("terminal-first-keys-tiles"),
        Pieces::Tiles => say!("terminal-first-keys-loose-tiles"),
        Pieces::Cars => say!("terminal-first-keys-cars"),
        Pieces::Blocks => say!("terminal-first-keys-blocks"),
    }
}
