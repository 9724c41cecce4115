//! The options that every search takes: its metric and its limits.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use wiggleroom_core::Metric;
use wiggleroom_play::{Home, read_memory_size};
use wiggleroom_solver::Options;

#[derive(Args, Debug)]
#[command(next_help_heading = "Searching")]
pub(crate) struct Limits {
    /// What counts as one: step (stm), slide (mtm) or move [default: step for tiles, move for blocks]
    #[arg(long, value_parser = metric)]
    metric: Option<Metric>,

    /// Stop after this long, for each puzzle, with the best found by then
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,

    /// Such as 500M or 4G [default: half of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = read_memory_size)]
    memory_limit: Option<u64>,
}

impl Limits {
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.metric = self.metric;
        options.time_limit = self.time_limit;
        // Counting the cores reads files, which a batch should do only once.
        options.threads =
            self.threads.or_else(|| std::thread::available_parallelism().ok()).map(usize::from);
        options.memory_limit = self.memory_limit;
        options.tables = Home::locate().tables();
        options
    }
}

fn metric(name: &str) -> Result<Metric, &'static str> {
    Metric::from_name(name).ok_or("the metrics are step (or stm), slide (or mtm) and move")
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err(
        "a search needs at least one thread: give 1 or more, or leave it out for all cores",
    ))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, such as 10 or 0.5")
}

#[test]
fn a_time_limit_is_a_number_of_seconds_that_a_clock_can_hold() {
    assert_eq!(seconds("0.25"), Ok(Duration::from_millis(250)));
    assert!(["-1", "nan", "1e99", "soon"].map(seconds).iter().all(Result::is_err));
}
