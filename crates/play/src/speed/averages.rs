//! Averages as speed solvers take them: the mean of the latest results without the best and the
//! worst twentieth, rounded up. A DNF is the worst result, and an average that keeps one is a DNF.

use std::time::Duration;

use wiggleroom_core::Metric;

use crate::time::exact_time;
use crate::{names, say};

/// A result that counts, or an average of such. The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Performance {
    /// A time, in milliseconds.
    Time(u64),
    /// A length, in hundredths of a step.
    Length(u64),
    /// Did not finish.
    Dnf,
}

impl Performance {
    /// `7.250`, `54`, `52.33` or `DNF`.
    pub(crate) fn figure(self) -> String {
        match self {
            Self::Time(milliseconds) => exact_time(Duration::from_millis(milliseconds)),
            Self::Length(length) if length % 100 == 0 => (length / 100).to_string(),
            Self::Length(length) => format!("{}.{:02}", length / 100, length % 100),
            Self::Dnf => say!("speed-dnf"),
        }
    }

    /// As [`figure`](Self::figure), with the unit of a length: `54 steps`.
    pub(crate) fn result(self) -> String {
        match self {
            Self::Length(length) => names::amount(Metric::Step, (length / 100) as u32),
            other => other.figure(),
        }
    }

    fn amount(self) -> u128 {
        match self {
            Self::Time(amount) | Self::Length(amount) => amount.into(),
            Self::Dnf => 0,
        }
    }
}

/// The average of a number of results, kept up as each comes. That of one is the result itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Average {
    /// How many results it takes.
    pub count: usize,
    /// That of the latest, once there are enough.
    pub current: Option<Performance>,
    /// The best that it has been, but for DNFs.
    pub best: Option<Performance>,
    /// Whether the latest result has beaten an earlier best.
    pub(crate) is_new_best: bool,
    /// The latest results, the best first, and their sum.
    sorted: Vec<Performance>,
    total: u128,
}

impl Average {
    pub(crate) const fn of(count: usize) -> Self {
        Self { count, current: None, best: None, is_new_best: false, sorted: Vec::new(), total: 0 }
    }

    /// Takes in a result that comes after these.
    pub(crate) fn add(&mut self, new: Performance, before: &[Performance]) {
        if let Some(old) = before.len().checked_sub(self.count).map(|index| before[index]) {
            self.sorted.remove(self.sorted.partition_point(|&other| other < old));
            self.total -= old.amount();
        }
        self.sorted.insert(self.sorted.partition_point(|&other| other < new), new);
        self.total += new.amount();
        self.current = (self.sorted.len() == self.count).then(|| self.trimmed_mean());
        let finished = self.current.filter(|&current| current != Performance::Dnf);
        self.is_new_best = finished.zip(self.best).is_some_and(|(current, best)| current < best);
        if self.is_new_best || self.best.is_none() {
            self.best = finished;
        }
    }

    fn trimmed_mean(&self) -> Performance {
        let trimmed = if self.count < 3 { 0 } else { self.count.div_ceil(20) };
        let (best, worst) = (&self.sorted[..trimmed], &self.sorted[self.count - trimmed..]);
        let dropped: u128 = best.iter().chain(worst).map(|one| one.amount()).sum();
        let kept = (self.count - 2 * trimmed) as u128;
        let mean = ((self.total - dropped + kept / 2) / kept) as u64;
        match self.sorted[self.count - trimmed - 1] {
            Performance::Time(_) => Performance::Time(mean),
            Performance::Length(_) => Performance::Length(mean),
            Performance::Dnf => Performance::Dnf,
        }
    }
}
