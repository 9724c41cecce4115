//! An upper bound for a proof, from a little of its time lent to the engine for large boards.
//!
//! A proof finds its first solution last. A good one found earlier is something to show if the
//! proof is cancelled; and if it happens to be a shortest one, the proof can skip its last and
//! longest round.

use std::time::Duration;

use super::large;
use crate::search::Search;
use crate::{Monitor, Options};

/// Offers what the engine for large boards finds in this time, unless the search is cancelled.
pub(super) fn between_rounds(search: &Search<'_>, time: Duration) {
    beam_search(search, &search.part(search.board, search.metric, Some(time)));
}

/// The same for a search that has been cancelled after so long. The wait is too short to notice.
pub(super) fn after_cancel(search: &Search<'_>, elapsed: Duration) {
    let time_limit = Some((elapsed / 20).min(Duration::from_millis(50)));
    let (metric, monitor) = (Some(search.metric), Monitor::default());
    let options = Options { metric, time_limit, monitor, ..search.options.clone() };
    beam_search(search, &Search::new(search.board, &options));
    search.tick(options.monitor.progress().nodes).ok();
}

fn beam_search(search: &Search<'_>, lent: &Search<'_>) {
    lent.raise_lower_bound(search.lower_bound());
    // However it ends, it has a solution by then, unless the memory cannot hold one.
    large::run(lent).ok();
    if lent.best_length().is_some() {
        search.offer(&lent.best_steps());
    }
}
