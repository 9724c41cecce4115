//! What the records add up to: their list, and bests and averages by category.
//!
//! There may be a hundred thousand. So only a line about each is held here, and its moves are
//! read when it is replayed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use wiggleroom_core::text;
use wiggleroom_core::tiles::Goal;

use crate::category::{Category, Mark};
use crate::id::Fingerprint;
use crate::speed::averages::{Average, Performance};
use crate::storage::json::{self, Unreadable};
use crate::storage::layout::Stored;
use crate::time::{Moment, exact_time};
use crate::{names, say};

/// A game that was won or given up, without its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// Its record.
    pub file: Stored,
    /// What it is compared with.
    pub(crate) category: Option<Category>,
    /// What the game was called. This is safe to print.
    pub title: String,
    /// When it was won.
    pub finished: Moment,
    /// How long it took.
    pub time: Duration,
    /// How many steps it took.
    pub steps: u32,
    /// How many moves it took.
    pub moves: u32,
    /// Why it sets no best.
    pub mark: Option<Mark>,
    /// Whether it was given up. Only a speed solve can be, and it then has no time.
    pub is_dnf: bool,
    has_tiles: bool,
    pub(crate) puzzle: Fingerprint,
}

/// The fields of a [`Record`](crate::Record) that a score needs.
#[derive(Deserialize)]
struct Fields<'a> {
    category: Option<String>,
    title: String,
    finished: Moment,
    milliseconds: u64,
    steps: u32,
    moves: u32,
    assisted: bool,
    #[serde(default)]
    repeat: bool,
    #[serde(default)]
    dnf: bool,
    #[serde(borrow)]
    puzzle: Cow<'a, str>,
    #[serde(borrow)]
    goal: Cow<'a, str>,
}

impl Score {
    pub(crate) fn read(file: &Stored, bytes: &[u8]) -> Result<Self, Unreadable> {
        let text = json::current(bytes)?;
        let record: Fields<'_> = serde_json::from_str(&text)?;
        Ok(Self {
            file: file.clone(),
            category: record.category.map(|stored| Category::read(&stored, &record.goal)),
            title: text::printable(&record.title),
            finished: record.finished,
            time: Duration::from_millis(record.milliseconds),
            steps: record.steps,
            moves: record.moves,
            mark: Mark::of(record.assisted, record.repeat),
            is_dnf: record.dnf,
            has_tiles: record.puzzle.contains(' '),
            puzzle: Fingerprint::of_puzzle(&record.puzzle, &record.goal),
        })
    }

    /// Its length in the metric of its par, if that may be a best. A level is a known puzzle, so
    /// there a shorter way counts however often it was tried.
    pub(crate) fn fair_length(&self) -> Option<u32> {
        let counts = match self.category.as_ref()? {
            Category::Level(_) => self.mark != Some(Mark::Helped),
            category if category.is_fewest_moves() => self.mark.is_none(),
            _ => self.fair_time().is_some(),
        };
        (counts && !self.is_dnf).then_some(if self.has_tiles { self.steps } else { self.moves })
    }

    /// Its time, if that may be a best. The clock starts with the first move, so a game that this
    /// move won was never timed.
    pub(crate) fn fair_time(&self) -> Option<Duration> {
        let is_timed = !self.time.is_zero() && !self.is_dnf && !self.is_for_length();
        (self.mark.is_none() && is_timed).then_some(self.time)
    }

    fn is_for_length(&self) -> bool {
        self.category.as_ref().is_some_and(Category::is_fewest_moves)
    }

    /// What it is ranked by, whether or not it counts.
    pub(crate) fn performance(&self) -> Performance {
        match self.is_for_length() {
            _ if self.is_dnf => Performance::Dnf,
            true => Performance::Length(100 * u64::from(self.steps)),
            false => Performance::Time(self.time.as_millis() as u64),
        }
    }

    /// Whether it is among the bests and averages.
    pub(crate) fn counts(&self) -> bool {
        let has_result = self.is_dnf || self.is_for_length() || !self.time.is_zero();
        self.category.is_some() && self.mark.is_none() && has_result
    }

    /// Its time, or `DNF`.
    pub fn time_or_dnf(&self) -> String {
        if self.is_dnf { Performance::Dnf.figure() } else { exact_time(self.time) }
    }

    /// What it is ranked by: `7.250`, `54 steps` or `DNF`.
    pub fn result(&self) -> String {
        self.performance().result()
    }

    /// Why it is not among the bests and averages, in a word.
    pub fn remark(&self) -> Option<String> {
        self.mark.map(Mark::name).or_else(|| (!self.counts()).then(|| say!("mark-unranked")))
    }

    /// Its title, with its goal where that is not the usual one.
    pub fn name(&self) -> String {
        let title = self.category.as_ref().and_then(Category::name).unwrap_or(self.title.clone());
        match &self.category {
            Some(Category::Deal(_, goal)) if *goal != Goal::Standard => {
                say!("game-with-goal", game = title, goal = names::goal(goal))
            }
            _ => title,
        }
    }
}

/// The player's results in one category.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// The shortest solution, in the metric of its par.
    pub best_length: Option<u32>,
    /// The shortest time.
    pub best_time: Option<Duration>,
    /// The results that count, the oldest first.
    pub performances: Vec<Performance>,
    /// The single results, and the averages of 5, 12 and 100.
    pub averages: [Average; 4],
}

impl Default for Stats {
    fn default() -> Self {
        Self::NONE
    }
}

impl Stats {
    const NONE: Self = Self {
        best_length: None,
        best_time: None,
        performances: Vec::new(),
        averages: [Average::of(1), Average::of(5), Average::of(12), Average::of(100)],
    };

    fn add(&mut self, score: &Score) {
        self.best_length = self.best_length.into_iter().chain(score.fair_length()).min();
        self.best_time = self.best_time.into_iter().chain(score.fair_time()).min();
        self.extend(score.counts().then(|| score.performance()));
    }
}

impl Extend<Performance> for Stats {
    fn extend<T: IntoIterator<Item = Performance>>(&mut self, performances: T) {
        for performance in performances {
            self.averages
                .iter_mut()
                .for_each(|average| average.add(performance, &self.performances));
            self.performances.push(performance);
        }
    }
}

/// Every game that was won or given up.
#[derive(Debug, Default)]
pub struct Results {
    all: Vec<Rc<Score>>,
    by_category: HashMap<Category, (Vec<Rc<Score>>, Stats)>,
}

impl Results {
    pub(crate) fn new(mut scores: Vec<Rc<Score>>) -> Self {
        scores.sort_by_key(|score| score.finished);
        let mut results = Self::default();
        scores.into_iter().for_each(|score| results.push(score));
        results
    }

    /// Adds the latest game.
    pub(crate) fn push(&mut self, score: Rc<Score>) {
        if let Some(category) = &score.category {
            let (scores, stats) = self.by_category.entry(category.clone()).or_default();
            stats.add(&score);
            scores.push(Rc::clone(&score));
        }
        self.all.push(score);
    }

    /// The games in a category, or with `None` all of them, the oldest first.
    pub fn scores(&self, category: Option<&Category>) -> &[Rc<Score>] {
        let Some(category) = category else { return &self.all };
        self.by_category.get(category).map_or(&[], |(scores, _)| scores)
    }

    /// The bests and averages in a category.
    pub fn stats(&self, category: &Category) -> &Stats {
        self.by_category.get(category).map_or(const { &Stats::NONE }, |(_, stats)| stats)
    }

    /// The categories that have results, each with its name, the last played first.
    pub fn categories(&self) -> Vec<(Category, String)> {
        let mut latest: Vec<_> =
            self.by_category.values().flat_map(|(all, _)| all.last()).collect();
        latest.sort_by_key(|score| std::cmp::Reverse((score.finished, &score.file)));
        latest
            .into_iter()
            .filter_map(|score| Some((score.category.clone()?, score.name())))
            .collect()
    }
}
