//! What to ask of a search.

use std::time::Duration;

use wiggleroom_core::Metric;

use crate::{Monitor, Tables};

/// The metric and the limits of a search. Start from the default and set what you need.
///
/// With no limit given, the puzzles that [`can_prove`](crate::can_prove) names are searched until
/// there is a proof or the memory is full, though tile boards only in the step metric. The rest get
/// the best that is found in one second. Two sorts stop after at most ten seconds or a gigabyte:
/// trays of more than 1,024 cells, and proofs for tile boards that are no permutation.
/// [`Solution::optimal`](crate::Solution::optimal) tells whether there was a proof.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What to make shortest. By default, moves for blocks and steps for tiles.
    pub metric: Option<Metric>,
    /// Answer with the best solution found by then.
    pub time_limit: Option<Duration>,
    /// Only a proved shortest solution will do. There is then no time limit unless one is given.
    pub optimal: bool,
    /// How many threads to use. By default, one for each core.
    pub threads: Option<usize>,
    /// How many bytes the search may use. By default,
    /// [half of what there is](crate::default_memory_limit).
    pub memory_limit: Option<u64>,
    /// Where lookup tables are kept. By default they are built in memory, once for each process.
    pub tables: Tables,
    /// Whether the search may stop to build a large table that it lacks, which takes from
    /// seconds to minutes. [`Progress::building`](crate::Progress::building) says when it does.
    pub build_large_tables: bool,
    /// A handle through which another thread can watch the search and cancel it.
    pub monitor: Monitor,
}
