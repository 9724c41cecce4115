//! The notices that wait to be read. The newest is on show.

use std::time::Duration;

use crate::notice::{Notice, Tone};

#[derive(Debug, Default)]
pub(super) struct Notices {
    /// Each with the time at which it fades, if it does and has been on show.
    waiting: Vec<(Notice, Option<Duration>)>,
}

fn fades(notice: &Notice) -> bool {
    matches!(notice.tone(), Tone::News | Tone::Undoable)
}

impl Notices {
    /// News makes way for whatever comes next.
    pub(super) fn add(&mut self, notice: Notice) {
        self.waiting.retain(|(old, _)| !fades(old) && *old != notice);
        self.waiting.push((notice, None));
    }

    pub(super) fn shown(&self) -> Option<&Notice> {
        self.waiting.last().map(|(notice, _)| notice)
    }

    /// How many wait to be dismissed.
    pub(super) fn standing(&self) -> usize {
        self.waiting.iter().filter(|(notice, _)| !fades(notice)).count()
    }

    pub(super) fn dismiss(&mut self) {
        self.waiting.pop();
    }

    pub(super) fn drop_all(&mut self, tone: Tone) {
        self.waiting.retain(|(notice, _)| notice.tone() != tone);
    }

    /// Lets news fade once there has been time to read it, and says how soon the next will.
    pub(super) fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.waiting.retain(|(_, end)| end.is_none_or(|end| now < end));
        let (notice, end) = self.waiting.last_mut().filter(|(notice, _)| fades(notice))?;
        let to_act = if notice.tone() == Tone::Undoable { 8000 } else { 1500 };
        let stay = Duration::from_millis(to_act + 60 * notice.text().len().min(200) as u64);
        Some(*end.get_or_insert(now + stay) - now)
    }
}
