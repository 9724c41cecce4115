//! The panel beside the board: the game's name, its counters, and what the coach has to say.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use wiggleroom_art::Palette;
use wiggleroom_core::{Kind, Pack};
use wiggleroom_play::{Show, Stats, ToGo, clock_face, exact_time};

use crate::app::App;
use crate::page::{Page, bold, ink, row, wrap};

/// A figure's name and its value.
type Figure = (&'static str, String);

/// Full and hollow stars, three in all.
pub(crate) fn star_row(stars: u8) -> String {
    (0..3).map(|index| if index < stars { '★' } else { '☆' }).collect()
}

pub(crate) fn best_and_averages(stats: &Stats) -> impl Iterator<Item = Figure> {
    let averages = Stats::AVERAGES.map(|count| stats.average_of(count));
    let averages = ["ao5", "ao12", "ao100"].into_iter().zip(averages);
    let times = std::iter::once(("Best", stats.best_time())).chain(averages);
    times.filter_map(|(name, time)| Some((name, exact_time(time?))))
}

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

    fn figure(&mut self, (name, value): Figure) {
        let (area, palette) = (self.next_row(), self.page.palette);
        let name = Span::styled(name, ink(palette.faint_ink));
        self.page.pair(area, name, Span::styled(value, bold(palette.ink)));
    }
}

impl App {
    pub(crate) fn draw_panel(&self, page: &mut Page<'_>, area: Rect) {
        let (palette, round) = (page.palette, self.session.round());
        let mut column = Column { page, area, used: 0 };
        let (title, subtitle) = self.titles();
        column.paragraph(&title, bold(palette.accent), 2);
        column.paragraph(&subtitle, ink(palette.faint_ink), 1);
        column.rule();
        self.figures().into_iter().for_each(|figure| column.figure(figure));
        column.rule();
        if self.shows_goal {
            column.paragraph("This is the goal. Press G to go back.", ink(palette.ink), 3);
        } else if round.is_won() && self.session.playback().is_none() {
            let stars = round.stars().map(star_row).unwrap_or_default();
            column.paragraph(self.session.headline(), bold(palette.accent), 2);
            column.paragraph(&stars, ink(Palette::AMBER.darker(0.1)), 1);
            column.paragraph(&round.result(), ink(palette.ink), 4);
        } else {
            column.paragraph(&self.session.guidance(), ink(palette.ink), usize::MAX);
            column.next_row();
            column.paragraph(self.first_keys(), ink(palette.faint_ink), usize::MAX);
        }
    }

    fn titles(&self) -> (String, String) {
        let round = self.session.round();
        let pack = round
            .level()
            .and_then(|level| Pack::all().iter().find(|pack| pack.levels.contains(level)));
        let size = self.session.board().size().to_string().replace('x', "×");
        match self.replay_title() {
            Some(title) => (title.into(), "Replay".into()),
            None => (round.title(), pack.map_or(size, |pack| pack.name.into())),
        }
    }

    fn replay_title(&self) -> Option<&str> {
        if let Show::Replay(title) = self.session.playback()?.show() { Some(title) } else { None }
    }

    /// How to begin, for a player who has not moved yet.
    fn first_keys(&self) -> &'static str {
        match self.session.board().kind() {
            _ if self.session.hint().is_some() || self.session.busy().is_some() => "",
            _ if !self.session.takes_moves() || !self.session.shown().played().is_empty() => "",
            Kind::Tiles => "Or use the arrow keys.",
            _ => "Click or drag a block, or choose one with Space and use the arrow keys.",
        }
    }

    pub(crate) fn shows_speed(&self) -> bool {
        self.session.settings().speed_figures && self.session.board().kind() == Kind::Tiles
    }

    fn figures(&self) -> Vec<Figure> {
        let (session, round) = (&self.session, self.session.round());
        let (counts, time) = (session.shown().counts(), session.time());
        let (is_replay, runs) = (self.replay_title().is_some(), round.slides_runs());
        let mut figures = vec![("Moves", counts.moves.to_string())];
        // In Eight a move is a step. Elsewhere on tiles, par and the meter say which they count.
        if is_replay || runs || session.board().kind() == Kind::Blocks {
            figures.push(("Steps", counts.steps.to_string()));
        }
        if round.par() != ToGo::Unknown && !is_replay {
            figures.push((if runs { "Par in steps" } else { "Par" }, round.par().to_string()));
        }
        if let Some(to_go) = session.meter().filter(|_| !session.is_paused()) {
            let to_go = to_go.to_string().replace("at most ", "≤");
            figures.push((if runs { "Steps to go" } else { "To go" }, to_go));
        }
        let is_exact = self.shows_speed() || is_replay;
        figures.push(("Time", if is_exact { exact_time(time) } else { clock_face(time) }));
        if let Some(playback) = session.playback() {
            figures.push(("Speed", format!("{}×", playback.speed())));
        } else if self.shows_speed() {
            let stats = round.category().map(|category| session.stats(&category));
            figures.push(("Tiles/s", format!("{:.2}", Stats::per_second(counts.steps, time))));
            figures.extend(stats.iter().flat_map(best_and_averages));
        }
        figures
    }
}
