//! What stands by the board: the averages, the latest times and the splits.

use std::ops::Range;
use std::time::Duration;

use crate::command::Command;
use crate::presenter::action::Action;
use crate::presenter::state::Presenter;
use crate::results::Stats;
use crate::say;
use crate::speed::averages::{Average, Performance};
use crate::time::exact_time;

/// The single results or one of the averages: how it stands now, and at its best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// `Single` or `ao5`.
    pub name: String,
    /// That of the latest results, once there are enough.
    pub current: Option<String>,
    /// The best that it has been.
    pub best: Option<String>,
    /// Whether the latest result has beaten an earlier best.
    pub is_new_best: bool,
}

/// One of the latest results.
#[derive(Clone, Debug)]
pub struct Solve {
    /// Its place among all of its category, the oldest being 1.
    pub number: usize,
    /// `7.250`, `54` or `DNF`; in brackets if it does not count.
    pub figure: String,
    /// Why it does not count, if so.
    pub remark: Option<String>,
    /// Whether it is the best of them all.
    pub is_best: bool,
    /// What replays it.
    pub action: Action,
}

/// One stage of the game in hand: a row, a fringe layer or a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// `Row 1`
    pub name: String,
    /// How long it took, once it has ended.
    pub time: Option<Duration>,
    /// How long it took on average, in the last twelve fair wins.
    pub average: Option<Duration>,
    /// Whether it is the one under way.
    pub is_current: bool,
}

/// To a hundredth of a second.
fn short_time(time: Duration) -> String {
    let mut text = exact_time(time);
    text.pop();
    text
}

impl Split {
    /// `2.35`
    pub fn figure(&self) -> Option<String> {
        self.time.map(short_time)
    }

    /// Whether it was slower than usual, once that can be said.
    pub fn is_slower(&self) -> Option<bool> {
        Some(self.time? > self.average?)
    }

    /// `+0.42` or `-0.31` once it has ended, and before that `avg 1.93`.
    pub fn comparison(&self) -> Option<String> {
        let average = self.average?;
        Some(match self.time {
            None => say!("speed-split-average", time = short_time(average)),
            Some(time) if time > average => format!("+{}", short_time(time - average)),
            Some(time) => format!("-{}", short_time(average - time)),
        })
    }

    /// All of it, as a screen reader says it.
    pub fn description(&self) -> String {
        let (name, average) = (self.name.as_str(), self.average.map(short_time));
        match (self.figure(), average) {
            (Some(time), Some(average)) => {
                say!("speed-describe-split", name = name, time = time, average = average)
            }
            (Some(time), None) => say!("speed-describe-first-split", name = name, time = time),
            (None, Some(average)) => {
                say!("speed-describe-coming-split", name = name, average = average)
            }
            (None, None) => name.into(),
        }
    }
}

impl Standing {
    /// All of it, as a screen reader says it.
    pub fn description(&self) -> String {
        let [current, best] = [&self.current, &self.best].map(|one| one.as_deref().unwrap_or("–"));
        let name = self.name.as_str();
        match self.is_new_best {
            true => say!("speed-describe-new-best", name = name, best = best),
            false => say!("speed-describe-standing", name = name, current = current, best = best),
        }
    }
}

impl Solve {
    /// What choosing it does, as a screen reader says it.
    pub fn description(&self) -> String {
        let (number, result) = (self.number, self.figure.as_str());
        let replay = say!("speed-describe-solve", number = number, result = result);
        self.remark.iter().fold(replay, |one, other| say!("list", one = one, other = other))
    }
}

fn standing(average: &Average) -> Standing {
    Standing {
        name: match average.count {
            1 => say!("speed-latest"),
            count => say!("figure-average", count = count),
        },
        current: average.current.map(Performance::figure),
        best: average.best.map(Performance::figure),
        is_new_best: average.is_new_best,
    }
}

impl Presenter {
    /// The singles and the averages of the kind of game in hand.
    pub fn standings(&self) -> [Standing; 4] {
        let (category, none) = (self.session.round().category(), Stats::default());
        let stats = category.map_or(&none, |category| self.session.results().stats(&category));
        stats.averages.each_ref().map(standing)
    }

    /// How many results that kind of game has.
    pub fn solve_count(&self) -> usize {
        let category = self.session.round().category();
        category.map_or(0, |category| self.session.results().scores(Some(&category)).len())
    }

    /// Some of those results, counted from the latest.
    pub fn solves(&self, which: Range<usize>) -> Vec<Solve> {
        let Some(category) = self.session.round().category() else { return Vec::new() };
        let results = self.session.results();
        let best = results.stats(&category).averages[0].best;
        let latest = results.scores(Some(&category)).iter().enumerate().rev();
        let solves = latest.skip(which.start).take(which.len()).map(|(index, score)| {
            let figure = score.performance().figure();
            Solve {
                number: index + 1,
                figure: if score.counts() { figure } else { format!("({figure})") },
                remark: score.remark(),
                is_best: score.counts() && Some(score.performance()) == best,
                action: Command::Replay(score.file.clone()).into(),
            }
        });
        solves.collect()
    }

    /// Whether the game in hand has [splits](Self::splits).
    pub fn has_splits(&self) -> bool {
        self.shows_speed() && self.session.splits.stages.is_some()
    }

    /// The stages of the game in hand.
    pub fn splits(&self) -> Vec<Split> {
        let (session, splits) = (&self.session, &self.session.splits);
        let Some(stages) = splits.stages.filter(|_| self.shows_speed()) else { return Vec::new() };
        let times = splits.times(session.round(), session.time());
        let split = |stage: usize| Split {
            name: stages.name(stage),
            time: times.get(stage).copied(),
            average: splits.average(stage),
            is_current: stage == times.len() && session.round().is_begun(),
        };
        (0..stages.count()).map(split).collect()
    }
}
