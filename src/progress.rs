//! Keeping the user company during a search: the progress bar, and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use indicatif::{ProgressBar, ProgressStyle};
use wiggleroom_solver::{Monitor, Options, Progress};

use crate::interrupt;
use crate::output::{self, grouped};

const REFRESH: Duration = Duration::from_millis(100);
/// Most searches are over before a bar would be more than a flicker.
const PATIENCE: Duration = Duration::from_millis(300);
/// Longer than any default time limit.
const LONG_PROOF: Duration = Duration::from_secs(11);

const SEARCHING: &str = "{spinner:.magenta} {elapsed} {wide_msg}";
const BUILDING: &str = "{spinner:.magenta} {elapsed} {bar:40.magenta} {percent}%";

/// Reports on the searches of one monitor for as long as the program runs.
#[derive(Clone)]
pub(crate) struct Reporter {
    monitor: Monitor,
    running: Arc<Mutex<Option<Running>>>,
    /// They are searches for a solution, and no time limit is given.
    may_run_on: bool,
}

struct Running {
    started: Instant,
    bar: Option<ProgressBar>,
    /// The table that was last said to be building.
    announced: Option<String>,
    has_told_of_solution: bool,
}

impl Reporter {
    pub(crate) fn new(monitor: &Monitor) -> Self {
        Self::start(monitor, false)
    }

    /// For searches that answer with their best solution when they are stopped.
    pub(crate) fn of_proofs(options: &Options) -> Self {
        Self::start(&options.monitor, options.time_limit.is_none())
    }

    fn start(monitor: &Monitor, may_run_on: bool) -> Self {
        let reporter = Self { monitor: monitor.clone(), running: Arc::default(), may_run_on };
        let watcher = reporter.clone();
        // Without the thread or the handler the search still works, so their failure is no error.
        if thread::Builder::new().spawn(move || watcher.keep_watch()).is_ok() {
            let _ = interrupt::catch();
        }
        reporter
    }

    /// Runs a search, and leaves no bar behind.
    pub(crate) fn run<T>(&self, search: impl FnOnce() -> T) -> T {
        *self.running() = Some(Running {
            started: Instant::now(),
            bar: None,
            announced: None,
            has_told_of_solution: false,
        });
        let result = interrupt::put_off(search);
        self.end();
        // A short search is over before the watcher looks.
        if interrupt::was_pressed() {
            self.monitor.cancel();
        }
        result
    }

    fn running(&self) -> MutexGuard<'_, Option<Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn end(&self) {
        if let Some(Running { bar: Some(bar), .. }) = self.running().take() {
            bar.finish_and_clear();
        }
    }

    /// The first Ctrl-C asks a search for its best so far. A second ends the program.
    fn keep_watch(&self) {
        let mut has_asked = false;
        loop {
            thread::sleep(REFRESH);
            if interrupt::take() {
                if mem::replace(&mut has_asked, true) {
                    self.end();
                    interrupt::pass_on();
                }
                self.monitor.cancel();
            }
            self.refresh();
        }
    }

    fn refresh(&self) {
        let Some(running) = &mut *self.running() else { return };
        let progress = self.monitor.progress();
        let table = progress.building.as_ref().map(|building| &building.name);
        if let Some(table) = table.filter(|&table| running.announced.as_ref() != Some(table)) {
            running.bar.take().inspect(|bar| bar.finish_and_clear());
            output::note(&format!(
                "building a large lookup table ({table}), which is kept for next time"
            ));
            running.announced = Some(table.clone());
        }
        let elapsed = running.started.elapsed();
        if elapsed >= PATIENCE && io::stderr().is_terminal() {
            show(
                running.bar.get_or_insert_with(|| ProgressBar::new(100).with_elapsed(elapsed)),
                &progress,
                elapsed,
            );
        } else if self.may_run_on
            && !running.has_told_of_solution
            && let Some(note) = solution_in_hand(&progress, elapsed)
        {
            output::note(&note);
            running.has_told_of_solution = true;
        }
    }
}

/// What is said in place of a bar, once a proof has gone on for long.
fn solution_in_hand(progress: &Progress, elapsed: Duration) -> Option<String> {
    let best =
        progress.best.filter(|&best| elapsed >= LONG_PROOF && best > progress.lower_bound)?;
    Some(format!(
        "a solution of length {best} is in hand, and none is shorter than {}; the proof goes on, \
         and may take much time and memory. Ctrl-C (SIGINT) ends it with the best so far, and so \
         would --time-limit",
        progress.lower_bound
    ))
}

fn show(bar: &ProgressBar, progress: &Progress, elapsed: Duration) {
    let template = if progress.building.is_some() { BUILDING } else { SEARCHING };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    if let Some(building) = &progress.building {
        bar.set_position((100.0 * building.done) as u64);
    } else {
        let best = progress.best.map(|best| format!(", best so far {best}")).unwrap_or_default();
        let rate = grouped((progress.nodes as f64 / elapsed.as_secs_f64()) as u64);
        bar.set_message(format!(
            "at least {}{best}, {rate} positions a second",
            progress.lower_bound
        ));
    }
    bar.tick();
}

#[test]
fn a_long_proof_tells_of_its_solution_and_how_to_stop() {
    let mut progress = Progress::default();
    progress.lower_bound = 30;
    assert_eq!(solution_in_hand(&progress, LONG_PROOF), None);
    progress.best = Some(44);
    assert_eq!(solution_in_hand(&progress, LONG_PROOF / 2), None);
    let note = solution_in_hand(&progress, LONG_PROOF).unwrap();
    assert!(
        ["44", "30", "Ctrl-C", "--time-limit"].iter().all(|part| note.contains(part)),
        "{note}"
    );
}
