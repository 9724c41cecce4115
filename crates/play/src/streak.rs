//! Days in a row on which the daily puzzle was won.

use std::collections::BTreeSet;

use crate::category::Category;
use crate::day::Day;
use crate::results::Results;

/// The days whose puzzle was won on that day, or before it by a friend's link. A later win fills
/// the calendar, but no gap here.
#[derive(Debug)]
pub(crate) struct Streaks {
    on_time: BTreeSet<Day>,
    /// How many daily puzzles were won, on any day.
    pub(crate) won: usize,
}

impl Streaks {
    pub(crate) fn of(results: &Results) -> Self {
        let days = results.categories().into_iter().filter_map(|(category, _)| match category {
            Category::Level(id) => Day::of_id(&id),
            _ => None,
        });
        let days: Vec<Day> = days.collect();
        // The date in UTC counts too, so that a journey to another time zone seldom costs a streak.
        let is_on_time = |day: &Day| {
            let wins = results.scores(Some(&Category::Level(day.id())));
            wins.iter().any(|win| win.finished.day().min(win.finished.utc_day()) <= *day)
        };
        let mut on_time = BTreeSet::new();
        on_time.extend(days.iter().copied().filter(is_on_time));
        Self { on_time, won: days.len() }
    }

    pub(crate) fn has(&self, day: Day) -> bool {
        self.on_time.contains(&day)
    }

    /// The streak that ends with this day.
    pub(crate) fn up_to(&self, last: Day) -> usize {
        let earlier = self.on_time.range(..=last).rev();
        earlier.zip(0..).take_while(|&(day, back)| day.number() + back == last.number()).count()
    }

    /// Yesterday's streak stands until today is over.
    pub(crate) fn current(&self, today: Day) -> usize {
        self.up_to(if self.has(today) { today } else { today.plus(-1) })
    }

    pub(crate) fn longest(&self) -> usize {
        let lasts = self.on_time.iter().filter(|day| !self.has(day.plus(1)));
        lasts.map(|&last| self.up_to(last)).max().unwrap_or(0)
    }
}
