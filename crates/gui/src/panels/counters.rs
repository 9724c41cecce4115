//! The slim bar: moves, steps, par, the meter and the clock.

use egui::Ui;
use wiggleroom_core::Kind;
use wiggleroom_play::{Show, Stats, ToGo, clock_face, exact_time};

use crate::App;
use crate::widgets::figures;

impl App {
    pub(super) fn show_counters(&mut self, ui: &mut Ui) {
        let (session, round) = (&self.session, self.session.round());
        let counts = session.shown().counts();
        let is_replay =
            session.playback().is_some_and(|playback| matches!(playback.show(), Show::Replay(_)));
        let mut bar = vec![("Moves", counts.moves.to_string())];
        // In Eight a move is a step. Elsewhere on tiles, par and the meter say which they count.
        if is_replay || round.slides_runs() || session.board().kind() == Kind::Blocks {
            bar.push(("Steps", counts.steps.to_string()));
        }
        if round.par() != ToGo::Unknown && !is_replay {
            bar.push((
                if round.slides_runs() { "Par in steps" } else { "Par" },
                round.par().to_string(),
            ));
        }
        if let Some(to_go) = session.meter() {
            bar.push((
                if round.slides_runs() { "Steps to go" } else { "To go" },
                to_go.to_string(),
            ));
        }
        let is_exact = self.shows_speed() || is_replay;
        bar.push((
            "Time",
            if is_exact { exact_time(session.time()) } else { clock_face(session.time()) },
        ));
        if is_exact && session.is_timing() {
            ui.ctx().request_repaint_after_secs(0.05);
        }
        figures(ui, 22.0, &bar);
    }

    pub(super) fn shows_speed(&self) -> bool {
        self.session.settings().speed_figures && self.session.board().kind() == Kind::Tiles
    }

    /// The speed solver's row: this game's pace, and the best and the averages of its kind.
    pub(super) fn show_speed(&self, ui: &mut Ui) {
        let (counts, time) = (self.session.shown().counts(), self.session.time());
        let stats = self
            .session
            .round()
            .category()
            .map(|category| self.session.stats(&category))
            .unwrap_or_default();
        let mut row = vec![
            ("Moves/s", format!("{:.2}", Stats::per_second(counts.moves, time))),
            ("Tiles/s", format!("{:.2}", Stats::per_second(counts.steps, time))),
        ];
        row.extend(best_and_averages(&stats));
        figures(ui, 14.0, &row);
    }
}

pub(crate) fn best_and_averages(stats: &Stats) -> impl Iterator<Item = (&'static str, String)> {
    let averages = ["ao5", "ao12", "ao100"]
        .into_iter()
        .zip(Stats::AVERAGES.map(|count| stats.average_of(count)));
    let times = std::iter::once(("Best", stats.best_time())).chain(averages);
    times.map(|(name, time)| (name, time.map_or("–".into(), exact_time)))
}
