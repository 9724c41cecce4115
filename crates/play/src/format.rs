//! Times and dates as people read them.

use std::time::Duration;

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

/// The time since 1970, by the machine's calendar.
pub(crate) fn wall_clock() -> Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}

/// A time since 1970 as `2026-01-31T09:30:00Z`.
pub(crate) fn timestamp(since_1970: Duration) -> String {
    const END_OF_9999: Duration = Duration::from_secs(253_402_300_799);
    humantime::format_rfc3339_seconds(std::time::UNIX_EPOCH + since_1970.min(END_OF_9999))
        .to_string()
}
