//! Timing by the clock and, since a busy machine distorts that, by the processor.

use std::fmt;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(crate) struct Time {
    pub(crate) wall: Duration,
    /// Of this process and its children, where the system tells.
    processor: Option<Duration>,
}

pub(crate) fn time<T>(work: impl FnOnce() -> T) -> (Time, T) {
    let (before, started) = (processor_time(), Instant::now());
    let result = work();
    let wall = started.elapsed();
    let processor = processor_time().zip(before).map(|(after, before)| after - before);
    (Time { wall, processor }, result)
}

/// Linux gives it in hundredths of a second, as the 14th to 17th fields of this file.
fn processor_time() -> Option<Duration> {
    let text = std::fs::read_to_string("/proc/self/stat").ok()?;
    let fields = text.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let ticks: Option<u64> = fields.map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * ticks?))
}

impl Time {
    pub(crate) fn less(self, other: Self) -> Self {
        let processor = self.processor.zip(other.processor).map(|(a, b)| a.saturating_sub(b));
        Self { wall: self.wall.saturating_sub(other.wall), processor }
    }

    /// Prints a peer's time, if it ran, and how this one compares.
    pub(crate) fn compare(self, peer: Option<Self>) {
        if let Some(peer) = peer {
            let ratio = peer.wall.div_duration_f64(self.wall);
            println!("  peer {peer}\n  ours is {ratio:.1} times as fast");
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} s", self.wall.as_secs_f64())?;
        self.processor.map_or(Ok(()), |time| write!(f, " (processor {:.2} s)", time.as_secs_f64()))
    }
}
