//! Printing: results to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use wiggleroom_core::{Counts, Metric, text};

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Logs go to standard error. `RUST_LOG` has the last word on which.
pub(crate) fn start_log(verbose: bool) {
    let level = if verbose { log::LevelFilter::Debug } else { log::LevelFilter::Warn };
    env_logger::Builder::new().filter_module("wiggleroom", level).parse_default_env().init();
}

/// Prints a line or more for people. Its colours are dropped unless a terminal shows them.
pub(crate) fn print(text: impl Display) -> io::Result<()> {
    anstream::stdout().lock().write_all(format!("{text}\n").as_bytes())
}

/// Whether standard output shows colours.
pub(crate) static SHOWS_COLOURS: LazyLock<bool> =
    LazyLock::new(|| anstream::stdout().current_choice() != anstream::ColorChoice::Never);

/// Prints whole lines in one write. They may have colours only if those are [shown](SHOWS_COLOURS).
pub(crate) fn lines(text: &str) -> io::Result<()> {
    match *SHOWS_COLOURS {
        true => anstream::stdout().write_all(text.as_bytes()),
        false => io::stdout().write_all(text.as_bytes()),
    }
}

/// Prints one line of JSON.
pub(crate) fn json(value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    io::stdout().write_all(&line)
}

/// With `--json` even bad input is answered with an object, so that a script always gets one.
pub(crate) fn or_json<T, J: Serialize>(
    result: Result<T, String>,
    wanted: bool,
    object: impl FnOnce(&str) -> J,
) -> Result<T, String> {
    if let (Err(error), true) = (&result, wanted) {
        // The error itself is reported next, and matters more than a failure to print this.
        let _ = json(&object(error));
    }
    result
}

pub(crate) fn error(message: &str) {
    remark(BAD, "error", message);
}

pub(crate) fn note(message: &str) {
    remark(DOUBTFUL, "note", message);
}

fn remark(style: Style, label: &str, message: &str) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", text::printable(message));
}

/// `81 moves, 90 slides, 116 steps`
pub(crate) fn lengths(counts: Counts) -> String {
    [Metric::Move, Metric::Slide, Metric::Step]
        .map(|metric| metric.amount(counts.get(metric)))
        .join(", ")
}

/// `25,955`
pub(crate) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}
