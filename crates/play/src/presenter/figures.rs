//! The counters, and the figures of results.

use std::time::Duration;

use wiggleroom_core::Metric;

use super::state::Presenter;
use crate::category::Category;
use crate::coach::ToGo;
use crate::playback::Playback;
use crate::results::Score;
use crate::speed::averages::{Average, Performance};
use crate::speed::trial::Discipline;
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

pub(super) fn rate(count: u32, time: Duration) -> String {
    format!("{:.2}", per_second(count, time))
}

/// A won game's length and pace in a line: `12 moves · 20 steps · 1.50/s`.
pub fn score_figures(score: &Score) -> String {
    let moves = names::amount(Metric::Move, score.moves);
    let steps = names::amount(Metric::Step, score.steps);
    if matches!(score.performance(), Performance::Dnf | Performance::Length(_)) {
        return say!("speed-score-figures", moves = moves, steps = steps);
    }
    say!("score-figures", moves = moves, steps = steps, rate = rate(score.steps, score.time))
}

impl Presenter {
    /// The counters: moves, steps, par, the meter and the clock.
    pub fn counters(&self) -> Vec<Figure> {
        let (session, round) = (&self.session, self.session.round());
        let counts = session.playback().map_or_else(|| round.counts(), Playback::counts);
        let is_replay = self.is_replay();
        // Eight is played one tile at a time, so it has only steps. Other tile games count both,
        // and say which of them par and the meter are in.
        let is_eight = !is_replay && round.is_eight();
        let (par, to_go) = match round.has_tiles() && !round.is_eight() {
            true => (say!("figure-par-in-steps"), say!("figure-steps-to-go")),
            false => (say!("figure-par"), say!("figure-to-go")),
        };
        let time = if self.has_exact_clock() { exact_time } else { clock_face };
        // A speed solver learns par afterwards, from the result.
        let is_for_speed = self.shows_speed() && round.is_permutation();
        let has_par = !is_replay && !is_for_speed && round.par() != ToGo::Unknown;
        let pace = || figure(say!("figure-tiles-per-second"), rate(counts.steps, session.time()));
        let counters = [
            (!is_eight).then(|| figure(say!("figure-moves"), counts.moves)),
            Some(figure(say!("figure-steps"), counts.steps)),
            has_par.then(|| figure(par, round.par().figure())),
            (self.shows_speed() && self.has_exact_clock()).then(pace),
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
        self.shows_speed() && !self.session.round().is(Discipline::FewestMoves) || self.is_replay()
    }

    /// Whether speed solving is on show, with its times, averages and splits.
    pub fn shows_speed(&self) -> bool {
        let session = &self.session;
        session.settings().speed_figures
            && session.round().has_tiles()
            && session.round().lesson().is_none()
            && session.playback().is_none()
            && session.editor().is_none()
    }

    /// What stands above the results of one category.
    pub fn category_figures(&self, category: &Category) -> Vec<Figure> {
        let stats = self.session.results().stats(category);
        let name = match category {
            Category::Level(_) => say!("figure-fewest"),
            _ => say!("figure-fewest-steps"),
        };
        let fewest = Figure { name, value: stats.best_length.map(|best| best.to_string()) };
        let best = Figure { name: say!("figure-best"), value: stats.best_time.map(exact_time) };
        let average = |average: &Average| Figure {
            name: say!("figure-average", count = average.count),
            value: average.current.map(Performance::figure),
        };
        let bests = [fewest].into_iter().chain((!category.is_fewest_moves()).then_some(best));
        bests.chain(stats.averages[1..].iter().map(average)).collect()
    }
}
