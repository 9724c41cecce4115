//! The counters, and the figures of results.

use std::time::Duration;

use wiggleroom_core::Metric;

use super::state::Presenter;
use crate::category::Category;
use crate::coach::ToGo;
use crate::playback::Playback;
use crate::results::{Score, Stats};
use crate::time::{clock_face, exact_time, per_second};
use crate::{names, say};

/// A value and its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// What it measures.
    pub name: String,
    /// Its value, unless there is none yet.
    pub value: Option<String>,
}

fn figure(name: String, value: impl ToString) -> Figure {
    Figure { name, value: Some(value.to_string()) }
}

fn rate(count: u32, time: Duration) -> String {
    format!("{:.2}", per_second(count, time))
}

/// The best time and the averages.
fn best_and_averages(stats: &Stats) -> Vec<Figure> {
    let average = |count| (say!("figure-average", count = count), stats.average_of(count));
    let times =
        [(say!("figure-best"), stats.best_time)].into_iter().chain(Stats::AVERAGES.map(average));
    times.map(|(name, time)| Figure { name, value: time.map(exact_time) }).collect()
}

/// A won game's length and pace in a line: `12 moves · 20 steps · 1.50/s`.
pub fn score_figures(score: &Score) -> String {
    let moves = names::amount(Metric::Move, score.moves);
    let steps = names::amount(Metric::Step, score.steps);
    say!("score-figures", moves = moves, steps = steps, rate = rate(score.steps, score.time))
}

impl Presenter {
    /// The counters: moves, steps, par, the meter and the clock.
    pub fn counters(&self) -> Vec<Figure> {
        let (session, round) = (&self.session, self.session.round());
        let counts = session.shown().counts();
        let is_replay = self.is_replay();
        // Eight is played one tile at a time, so it has only steps. Other tile games count both,
        // and say which of them par and the meter are in.
        let is_eight = !is_replay && round.is_eight();
        let (par, to_go) = match round.has_tiles() && !round.is_eight() {
            true => (say!("figure-par-in-steps"), say!("figure-steps-to-go")),
            false => (say!("figure-par"), say!("figure-to-go")),
        };
        let time = if self.has_exact_clock() { exact_time } else { clock_face };
        let counters = [
            (!is_eight).then(|| figure(say!("figure-moves"), counts.moves)),
            Some(figure(say!("figure-steps"), counts.steps)),
            (!is_replay && round.par() != ToGo::Unknown).then(|| figure(par, round.par().figure())),
            session.meter().map(|distance| figure(to_go, distance.figure())),
            Some(figure(say!("figure-time"), time(session.time()))),
        ];
        counters.into_iter().flatten().collect()
    }

    /// Whether the game on show is one from the records.
    pub fn is_replay(&self) -> bool {
        self.session.playback().and_then(Playback::replayed).is_some()
    }

    /// Whether the clock shows milliseconds, and so should be drawn often while it runs.
    pub fn has_exact_clock(&self) -> bool {
        self.shows_speed() || self.is_replay()
    }

    /// Whether there are [speed figures](Self::speed_figures).
    pub fn shows_speed(&self) -> bool {
        let session = &self.session;
        session.settings().speed_figures
            && session.round().has_tiles()
            && session.playback().is_none()
    }

    /// The speed solver's row: this game's pace, and the best and the averages of its kind.
    pub fn speed_figures(&self) -> Vec<Figure> {
        let session = &self.session;
        let (counts, time) = (session.shown().counts(), session.time());
        let pace = [
            figure(say!("figure-moves-per-second"), rate(counts.moves, time)),
            figure(say!("figure-tiles-per-second"), rate(counts.steps, time)),
        ];
        let stats = session.round().category().map(|category| session.results().stats(&category));
        pace.into_iter().chain(best_and_averages(stats.unwrap_or(&Stats::default()))).collect()
    }

    /// What stands above the results of one category.
    pub fn category_figures(&self, category: &Category) -> Vec<Figure> {
        let stats = self.session.results().stats(category);
        let name = match category {
            Category::Deal(..) => say!("figure-fewest-steps"),
            Category::Level(_) => say!("figure-fewest"),
        };
        let fewest = Figure { name, value: stats.best_length.map(|best| best.to_string()) };
        [vec![fewest], best_and_averages(stats)].concat()
    }
}
