//! What the records add up to: bests, averages and stars.

use std::time::Duration;

use crate::Record;

/// The player's results in one category. Games played with help count only as `assisted`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The fewest moves.
    pub best_moves: Option<u32>,
    /// How many games were won with help.
    pub assisted: usize,
    /// The times of the games won without, the oldest first.
    pub times: Vec<Duration>,
}

impl Stats {
    /// The numbers of games that speed solvers take averages of.
    pub const AVERAGES: [usize; 3] = [5, 12, 100];

    pub(crate) fn of(records: &[Record], category: &str) -> Self {
        let games = records.iter().filter(|record| record.category.as_deref() == Some(category));
        let (assisted, own): (Vec<&Record>, Vec<&Record>) =
            games.partition(|record| record.assisted);
        Self {
            best_moves: own.iter().map(|record| record.moves).min(),
            assisted: assisted.len(),
            times: own.iter().map(|record| record.time()).collect(),
        }
    }

    /// The shortest time.
    pub fn best_time(&self) -> Option<Duration> {
        self.times.iter().copied().min()
    }

    /// The mean of the last `count` times, without the best and the worst 5% (rounded up).
    pub fn average_of(&self, count: usize) -> Option<Duration> {
        let mut last = self.times[self.times.len().checked_sub(count)?..].to_vec();
        last.sort();
        let dropped = count.div_ceil(20);
        let kept = last.get(dropped..count.checked_sub(dropped)?)?;
        let total = kept.iter().fold(Duration::ZERO, |total, &time| total.saturating_add(time));
        total.checked_div(kept.len() as u32)
    }

    /// A count over a time; 0 before any time has passed.
    pub fn per_second(count: u32, time: Duration) -> f64 {
        if time.is_zero() { 0.0 } else { f64::from(count) / time.as_secs_f64() }
    }
}

/// Three stars for par, two for up to half as much again, and one for any win.
pub fn stars(length: u32, par: u32) -> u8 {
    1 + u8::from(length <= par) + u8::from(length <= par.saturating_add(par.div_ceil(2)))
}
