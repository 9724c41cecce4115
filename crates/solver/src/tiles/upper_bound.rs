//! An upper bound for a proof, from a little of its time lent to the engine for large boards.
//!
//! A proof finds its first solution last. A good one found earlier is something to show if the
//! proof is cancelled; and if it happens to be a shortest one, the proof can skip its last and
//! longest round.

use std::time::Duration;

use super::large;
use crate::search::Search;
use crate::{Monitor, Options, Progress};

/// Offers what the engine for large boards finds in this time, unless the search is cancelled.
pub(super) fn between_rounds(search: &Search<'_>, time: Duration) {
    let monitor = &search.options.monitor;
    let before = monitor.progress();
    beam_search(search, time, monitor.clone(), before.nodes);
    *monitor.report() = Progress { best: search.best_length(), ..before };
}

/// The same for a search that has been cancelled after so long. The wait is too short to notice.
pub(super) fn after_cancel(search: &Search<'_>, elapsed: Duration) {
    beam_search(search, (elapsed / 20).min(Duration::from_millis(50)), Monitor::default(), 0);
}

fn beam_search(search: &Search<'_>, time: Duration, monitor: Monitor, nodes_so_far: u64) {
    let (metric, time_limit) = (Some(search.metric), Some(time));
    let options = Options { metric, time_limit, optimal: false, monitor, ..search.options.clone() };
    let beam_search = Search::new(search.board, &options);
    beam_search.raise_lower_bound(search.lower_bound());
    // Whoever watches the monitor should see the count go on. The engine will meet any limit.
    beam_search.tick(nodes_so_far).ok();
    let end = large::run(&beam_search);
    let answer = beam_search.finish(end);
    search.tick(answer.nodes - nodes_so_far).ok();
    if let Some(solution) = answer.solution() {
        let steps: Vec<_> = solution.moves.iter().flat_map(|one| one.steps()).copied().collect();
        search.offer(&steps);
    }
}
