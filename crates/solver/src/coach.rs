//! Answers for many positions of one puzzle, by retrograde analysis: one breadth-first search from
//! the goal gives the distance of every position.

use std::fmt;

use web_time::Instant;
use wiggleroom_core::{Block, Board, Cell, Metric, tiles};

use crate::bfs::{
    Layers, Mirrors, Plan, SpaceVisitor, StateSpace, TileSpace, reachable, reconstruct,
};
use crate::budget::Budget;
use crate::search::{Proof, Search};
use crate::{Answer, Limit, Options, blocks, can_prove, census, solve};

/// The [effort](Budget::effort) that a distance table is worth: about a million positions.
const EFFORT: u64 = 64 << 20;

/// The most layouts of a tile board that gets a distance table.
const TILE_LAYOUTS: f64 = 2e6;

/// Whether a tile board is one to get a distance table.
pub(crate) fn is_small(board: &Board) -> bool {
    census::layouts(board) <= TILE_LAYOUTS && tiles::is_solvable(board)
}

/// Solves position after position of one puzzle, as a game's hints need.
///
/// The first call visits every position of a block puzzle or a small tile board, and later calls
/// only look the way up. A puzzle with too many positions is handed to [`solve`].
///
/// ```
/// use wiggleroom_core::Board;
/// use wiggleroom_solver::{Coach, Options};
///
/// let mut board: Board = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
/// let mut coach = Coach::default();
/// for to_go in (1..=81).rev() {
///     let answer = coach.solve(&board, &Options::default());
///     let solution = answer.solution().expect("the classic has a way out");
///     assert_eq!(solution.length, to_go);
///     solution.moves[0].apply(&mut board)?;
/// }
/// assert!(board.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Coach {
    known: Option<Known>,
}

/// The puzzle that was last asked about.
struct Known {
    puzzle: Board,
    metric: Metric,
    /// Nothing if it has too many positions.
    distances: Option<Box<dyn DistanceTable>>,
}

impl Coach {
    /// The same as [`solve`], but quicker for a puzzle that it has seen before. Of several shortest
    /// solutions it may give another.
    pub fn solve(&mut self, board: &Board, options: &Options) -> Answer {
        let started = Instant::now();
        let is_tiled = board.has_tiles() || census::is_pebbles(board);
        if is_tiled && !is_small(board) || !can_prove(board) || board.is_solved() {
            return solve(board, options);
        }
        let search = Search::new(board, options);
        if let Some(proof) = self.look_up(&search) {
            return search.finish(Ok(proof));
        }
        let answer = solve(board, &Options { time_limit: search.time_left(), ..options.clone() });
        Answer { elapsed: started.elapsed(), ..answer }
    }

    /// Answers from the distance table, after making a new one if need be.
    fn look_up(&mut self, search: &Search<'_>) -> Option<Proof> {
        if let Some(known) = self.known.as_ref().filter(|known| known.is_for(search))
            && let Some(proof) = known.distances.as_ref()?.answer(search)
        {
            return Some(proof);
        }
        self.known = None;
        let distances = match TileSpace::try_new(search.board) {
            Some(space) if search.board.is_permutation() => {
                let goal = [space.solved];
                Retrograde::new(search).search_from(space, &goal)
            }
            Some(space) => Retrograde::new(search).run(space),
            None => blocks::in_space(search.board, Mirrors::Folded, Retrograde::new(search)),
        };
        if matches!(distances, Err(Limit::Cancelled)) {
            return None;
        }
        let known = Known {
            puzzle: search.board.clone(),
            metric: search.metric,
            distances: distances.ok(),
        };
        self.known.insert(known).distances.as_ref()?.answer(search)
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}

impl Known {
    fn is_for(&self, search: &Search<'_>) -> bool {
        self.metric == search.metric && is_same_puzzle(&self.puzzle, search.board)
    }
}

/// Whether two boards differ only in where their blocks stand.
pub(crate) fn is_same_puzzle(one: &Board, other: &Board) -> bool {
    let positions: Vec<Cell> = other.blocks().iter().map(Block::position).collect();
    one.arranged(&positions).as_ref() == Ok(other)
}

/// The distance to the goal from every position that can be reached from one.
trait DistanceTable: Send + Sync {
    /// Offers a shortest solution or knows that there is none, if it has the position at all.
    fn answer(&self, search: &Search<'_>) -> Option<Proof>;
}

struct Distances<S: StateSpace> {
    space: S,
    layers: Layers<S::Key>,
    /// Whether the layers spread from the goal. If not, none of their positions can reach it.
    is_solvable: bool,
}

impl<S: StateSpace> DistanceTable for Distances<S> {
    fn answer(&self, search: &Search<'_>) -> Option<Proof> {
        let Self { space, layers, is_solvable } = self;
        let start = space.key(search.board);
        let distance = layers.depth_of(&start)?;
        if !is_solvable {
            return Some(Proof::Unsolvable);
        }
        let lies_at = |depth, key: &S::Key| layers.depth_of(key) == Some(depth);
        let keys = reconstruct(space, search.metric, &[start], distance, lies_at, |key| {
            space.is_goal(key)
        });
        search.offer(&space.steps_through(search.board, search.metric, &keys));
        Some(Proof::Shortest)
    }
}

/// The making of a distance table.
struct Retrograde<'a> {
    search: &'a Search<'a>,
    plan: Plan,
}

impl<'a> Retrograde<'a> {
    fn new(search: &'a Search<'a>) -> Self {
        // Half of the time is kept back, in case the table is never finished.
        let budget = Budget::share(search, EFFORT, 0.5);
        Self { search, plan: Plan { keeps_all: true, budget, ..Plan::new(search.metric) } }
    }

    fn search_from<S: StateSpace>(
        self,
        space: S,
        goals: &[S::Key],
    ) -> Result<Box<dyn DistanceTable>, Limit> {
        let layers = reachable(&space, goals, self.plan, self.search)?.layers;
        Ok(Box::new(Distances { space, layers, is_solvable: true }))
    }
}

impl SpaceVisitor for Retrograde<'_> {
    type Output = Result<Box<dyn DistanceTable>, Limit>;

    fn run<S: StateSpace>(self, space: S) -> Self::Output {
        let in_steps = Plan { metric: Metric::Step, ..self.plan };
        let reach = reachable(&space, &[space.key(self.search.board)], in_steps, self.search)?;
        if reach.goals.is_empty() {
            return Ok(Box::new(Distances { space, layers: reach.layers, is_solvable: false }));
        }
        drop(reach.layers);
        self.search_from(space, &reach.goals)
    }
}
