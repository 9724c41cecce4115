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
use crate::storage::json::{self, Unreadable};
use crate::storage::layout::Stored;
use crate::time::Moment;
use crate::{names, say};

/// A won game, without its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// Its record.
    pub file: Stored,
    /// What it is compared with.
    pub category: Option<Category>,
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
            has_tiles: record.puzzle.contains(' '),
            puzzle: Fingerprint::of_puzzle(&record.puzzle, &record.goal),
        })
    }

    /// Its length in the metric of its par, if that may be a best. A level is a known puzzle, so
    /// there a shorter way counts however often it was tried.
    pub(crate) fn fair_length(&self) -> Option<u32> {
        let counts = match self.category.as_ref()? {
            Category::Level(_) => self.mark != Some(Mark::Helped),
            Category::Deal(..) => self.fair_time().is_some(),
        };
        counts.then_some(if self.has_tiles { self.steps } else { self.moves })
    }

    /// Its time, if that may be a best. The clock starts with the first move, so a game that this
    /// move won was never timed.
    pub(crate) fn fair_time(&self) -> Option<Duration> {
        (self.mark.is_none() && !self.time.is_zero()).then_some(self.time)
    }

    /// Why its time is not among the bests and averages, in a word.
    pub fn remark(&self) -> Option<String> {
        let is_ranked = self.category.is_some() && self.fair_time().is_some();
        self.mark.map(Mark::name).or_else(|| (!is_ranked).then(|| say!("mark-unranked")))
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// The shortest solution, in the metric of its par.
    pub best_length: Option<u32>,
    /// The shortest time.
    pub best_time: Option<Duration>,
    /// The times that count, the oldest first.
    pub times: Vec<Duration>,
}

impl Stats {
    /// The numbers of games that speed solvers take averages of.
    pub const AVERAGES: [usize; 3] = [5, 12, 100];

    const NONE: Self = Self { best_length: None, best_time: None, times: Vec::new() };

    fn add(&mut self, score: &Score) {
        self.best_length = self.best_length.into_iter().chain(score.fair_length()).min();
        self.best_time = self.best_time.into_iter().chain(score.fair_time()).min();
        self.times.extend(score.fair_time());
    }

    /// The mean of the last `count` times, without the best and the worst 5% (rounded up).
    pub fn average_of(&self, count: usize) -> Option<Duration> {
        let mut last = self.times[self.times.len().checked_sub(count)?..].to_vec();
        tiny_sort::stable::sort(&mut last);
        let dropped = count.div_ceil(20);
        let kept = last.get(dropped..count.checked_sub(dropped)?)?;
        let total = kept.iter().fold(Duration::ZERO, |total, &time| total.saturating_add(time));
        total.checked_div(kept.len() as u32)
    }
}

/// Every won game.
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
