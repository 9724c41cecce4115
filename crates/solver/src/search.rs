//! One search under way: what every engine asks about its limits, and where it hands in what
//! it finds. Solutions are replayed through the rules here, so no engine can return a wrong one.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;
use wiggleroom_core::{Board, Metric, Move, Step};

use crate::{Answer, Limit, Options, Outcome, Progress, Solution, can_prove, census};

/// The default time limits.
const SHORT_WAIT: Duration = Duration::from_secs(1);
const LONG_WAIT: Duration = Duration::from_secs(10);

/// What may be filled unasked during the longer of them.
const LONG_WAIT_BYTES: u64 = 1 << 30;

/// What an engine has proved when it runs to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// The best solution offered is a shortest one.
    Shortest,
    /// There is no solution.
    Unsolvable,
}

/// The state that the engines and threads of one search share.
pub(crate) struct Search<'a> {
    pub(crate) board: &'a Board,
    pub(crate) options: &'a Options,
    pub(crate) metric: Metric,
    started: Instant,
    time_limit: Option<Duration>,
    nodes: AtomicU64,
    lower_bound: AtomicU32,
    best: Mutex<Option<Solution>>,
    /// The search that this one is a [part](Self::part) of.
    whole: Option<&'a Search<'a>>,
    /// A solution this long is of no use.
    ceiling: u32,
    /// The most memory that it takes unasked.
    memory_cap: u64,
    /// Whether a method that would have given a first solution had no room for it.
    lacks_memory: AtomicBool,
}

impl<'a> Search<'a> {
    pub(crate) fn new(board: &'a Board, options: &'a Options) -> Self {
        *options.monitor.report() = Progress::default();
        options.monitor.report_nodes(0);
        let metric = options.metric.unwrap_or(board.default_metric());
        Self::starting(board, options, metric, options.time_limit)
    }

    fn starting(
        board: &'a Board,
        options: &'a Options,
        metric: Metric,
        time_limit: Option<Duration>,
    ) -> Self {
        Self {
            board,
            options,
            metric,
            started: Instant::now(),
            time_limit,
            nodes: AtomicU64::new(0),
            lower_bound: AtomicU32::new(0),
            best: Mutex::new(None),
            whole: None,
            ceiling: u32::MAX,
            memory_cap: u64::MAX,
            lacks_memory: AtomicBool::new(false),
        }
    }

    /// A search within this one, of some board and for some of the time. Its positions count as
    /// this one's, but its bounds and solutions are its own.
    pub(crate) fn part(&'a self, board: &'a Board, metric: Metric, time: Option<Duration>) -> Self {
        let time_limit = time.into_iter().chain(self.time_left()).min();
        Self {
            whole: Some(self),
            memory_cap: self.memory_cap,
            ..Self::starting(board, self.options, metric, time_limit)
        }
    }

    /// Lets the search end once it knows that no solution is shorter than this.
    pub(crate) fn below(self, ceiling: u32) -> Self {
        Self { ceiling, ..self }
    }

    /// Gives a limit to the searches that could otherwise run for days unasked.
    pub(crate) fn with_default_time_limit(mut self) -> Self {
        let board = self.board;
        if self.options.optimal || self.time_limit.is_some() {
            return self;
        }
        let is_likely = can_prove(board) && (!board.has_tiles() || self.metric == Metric::Step);
        self.time_limit = match (census::is_pebbles(board), is_likely) {
            (false, true) => None,
            (true, true) => Some(LONG_WAIT),
            // In a large tray even a first solution may take a while.
            (false, false) if !board.has_tiles() => Some(LONG_WAIT),
            (_, false) => Some(SHORT_WAIT),
        };
        if self.time_limit == Some(LONG_WAIT) {
            self.memory_cap = LONG_WAIT_BYTES;
        }
        self
    }

    /// Counts expanded positions and says whether to go on. Engines call it about once a
    /// millisecond.
    pub(crate) fn tick(&self, nodes: u64) -> Result<(), Limit> {
        match self.whole {
            Some(whole) => whole.tick(nodes)?,
            None => self.options.monitor.report_nodes(self.nodes.fetch_add(nodes, Relaxed) + nodes),
        }
        if self.options.monitor.is_cancelled() {
            Err(Limit::Cancelled)
        } else if self.time_left() == Some(Duration::ZERO) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// Whether the next [`tick`](Self::tick) will fail. Asking is cheaper than a tick.
    pub(crate) fn must_stop(&self) -> bool {
        self.options.monitor.is_cancelled() || self.time_left() == Some(Duration::ZERO)
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.time_limit.map(|limit| limit.saturating_sub(self.started.elapsed()))
    }

    pub(crate) fn threads(&self) -> usize {
        if cfg!(target_family = "wasm") {
            return 1;
        }
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.options.threads.unwrap_or_else(cores).clamp(1, 256)
    }

    pub(crate) fn memory_limit(&self) -> u64 {
        self.options
            .memory_limit
            .unwrap_or_else(|| crate::memory::default_limit().min(self.memory_cap))
    }

    /// Records that a first solution did not fit in memory. If the slower methods that follow find
    /// none in time, it is that limit which is to blame.
    pub(crate) fn note_lack_of_memory(&self) {
        self.lacks_memory.store(true, Relaxed);
    }

    /// Records that no solution is shorter than this.
    pub(crate) fn raise_lower_bound(&self, bound: u32) {
        if self.lower_bound.fetch_max(bound, Relaxed) < bound && self.whole.is_none() {
            self.options.monitor.report().lower_bound = bound;
        }
    }

    pub(crate) fn lower_bound(&self) -> u32 {
        self.lower_bound.load(Relaxed)
    }

    pub(crate) fn best_length(&self) -> Option<u32> {
        self.best().as_ref().map(|best| best.length)
    }

    /// The steps of the best solution so far.
    pub(crate) fn best_steps(&self) -> Vec<Step> {
        let best = self.best();
        best.iter().flat_map(|best| &best.moves).flat_map(Move::steps).copied().collect()
    }

    /// Whether the best solution so far is as short as the lower bound, or that has met the ceiling.
    pub(crate) fn is_proved(&self) -> bool {
        self.best_length() == Some(self.lower_bound()) || self.lower_bound() >= self.ceiling
    }

    /// Hands in a solution, which is kept if it is the shortest so far.
    ///
    /// # Panics
    /// If the steps do not solve the board. That is a fault in an engine, never in the input.
    pub(crate) fn offer(&self, steps: &[Step]) {
        let moves = self.board.group(steps);
        let length = self.board.count(&moves).get(self.metric);
        let mut best = self.best();
        if best.as_ref().is_none_or(|best| length < best.length) {
            let mut board = self.board.clone();
            let is_legal = moves.iter().all(|one| one.apply(&mut board).is_ok());
            assert!(is_legal && board.is_solved(), "an engine's solution must reach the goal");
            if self.whole.is_none() {
                self.options.monitor.report().best = Some(length);
            }
            *best = Some(Solution { moves, length, optimal: false });
        }
    }

    /// Turns the way in which the engines ended into the answer.
    pub(crate) fn finish(self, end: Result<Proof, Limit>) -> Answer {
        let mut best = self.best().take();
        let mut lower_bound = self.lower_bound().max(u32::from(!self.board.is_solved()));
        if let Some(best) = &mut best {
            debug_assert!(lower_bound <= best.length, "a lower bound must be true");
            best.optimal = end == Ok(Proof::Shortest) || best.length == lower_bound;
            lower_bound = if best.optimal { best.length } else { lower_bound };
        }
        let outcome = match (end, best) {
            (_, Some(best)) if best.optimal || !self.options.optimal => Outcome::Solved(best),
            (Err(Limit::Time), None) if self.lacks_memory.load(Relaxed) => {
                Outcome::Stopped { limit: Limit::Memory, best: None }
            }
            (Err(limit), best) => Outcome::Stopped { limit, best },
            (Ok(proof), _) => {
                assert_eq!(proof, Proof::Unsolvable, "an engine must offer what it proves");
                Outcome::Unsolvable
            }
        };
        let (nodes, elapsed) = (self.nodes.into_inner(), self.started.elapsed());
        Answer { outcome, metric: self.metric, lower_bound, nodes, elapsed, stages: Vec::new() }
    }

    fn best(&self) -> MutexGuard<'_, Option<Solution>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
