//! A date, which is also the name of a daily puzzle.

use std::fmt;

use chrono::{Datelike, Months, NaiveDate};

use crate::say;

const ID_PREFIX: &str = "daily-";

/// A date from 1970 to 9999, in no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Day(NaiveDate);

impl Day {
    /// The nearest day that has a puzzle.
    pub(crate) fn new(date: NaiveDate) -> Self {
        let last = NaiveDate::from_ymd_opt(9999, 12, 31).unwrap_or_default();
        Self(date.clamp(NaiveDate::default(), last))
    }

    /// Reads `2026-01-31`, and no other way to write it.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse::<u16>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())?;
        Some(Self::new(date)).filter(|day| day.to_string() == text)
    }

    /// The day whose puzzle has this id.
    pub(crate) fn of_id(id: &str) -> Option<Self> {
        Self::read(id.strip_prefix(ID_PREFIX)?)
    }

    /// The id of its puzzle: `daily-2026-01-31`.
    pub fn id(self) -> String {
        format!("{ID_PREFIX}{self}")
    }

    /// What its puzzle is called.
    pub(crate) fn title(self) -> String {
        say!("game-daily", date = self.to_string())
    }

    /// Days since 1970 began.
    pub(crate) fn number(self) -> u64 {
        (self.0 - NaiveDate::default()).num_days() as u64
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// From 1 to 31.
    pub fn of_month(self) -> u32 {
        self.0.day()
    }

    /// From 1 to 12.
    pub(crate) fn month(self) -> u32 {
        self.0.month()
    }

    pub(crate) fn year(self) -> i32 {
        self.0.year()
    }

    /// The day so many later, or earlier.
    pub fn plus(self, days: i32) -> Self {
        Self::new(self.0 + chrono::TimeDelta::days(days.into()))
    }

    /// The first day of the month so many later, or earlier.
    pub(crate) fn first_of_month(self, later: i32) -> Self {
        let (first, months) = (self.0.with_day(1).unwrap_or(self.0), later.unsigned_abs());
        Self::new(if later < 0 { first - Months::new(months) } else { first + Months::new(months) })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year(), self.month(), self.of_month())
    }
}
