//! Times and dates as people read them.

use std::time::Duration;

use chrono::{DateTime, Local, SecondsFormat, Timelike, Utc};
use serde::{Deserialize, Serialize};

use crate::day::Day;

/// A time as a clock shows it: `0:07`, `12:34`, `1:02:03`.
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time to the millisecond: `7.250`, `1:02.500`.
pub fn exact_time(time: Duration) -> String {
    let whole = if time.as_secs() < 60 { time.as_secs().to_string() } else { clock_face(time) };
    format!("{whole}.{:03}", time.subsec_millis())
}

/// A count over a time; 0 before any time has passed.
pub(crate) fn per_second(count: u32, time: Duration) -> f64 {
    if time.is_zero() { 0.0 } else { f64::from(count) / time.as_secs_f64() }
}

/// A moment by the machine's calendar, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    pub(crate) fn now() -> Self {
        let since = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH);
        Self(since.unwrap_or_default().as_millis() as u64)
    }

    /// The date where the player is.
    pub(crate) fn day(self) -> Day {
        Day::new(self.utc().with_timezone(&Local).date_naive())
    }

    /// The date in UTC.
    pub(crate) fn utc_day(self) -> Day {
        Day::new(self.utc().date_naive())
    }

    /// What a clock where the player is has left of the day.
    pub(crate) fn rest_of_day(self) -> Duration {
        let passed = self.utc().with_timezone(&Local).num_seconds_from_midnight();
        Duration::from_secs(86_400 - u64::from(passed))
    }

    /// `2026-01-31 09:30`, where the player is.
    pub fn local(self) -> String {
        let local = self.utc().with_timezone(&Local);
        format!("{} {:02}:{:02}", self.day(), local.hour(), local.minute())
    }

    /// `2026-01-31T09:30:00+01:00`, where the player is.
    pub(crate) fn rfc3339(self) -> String {
        self.utc().with_timezone(&Local).to_rfc3339_opts(SecondsFormat::Secs, true)
    }

    fn utc(self) -> DateTime<Utc> {
        const LATE_IN_9999: u64 = 253_402_000_000_000;
        DateTime::from_timestamp_millis(self.0.min(LATE_IN_9999) as i64).unwrap_or_default()
    }
}
