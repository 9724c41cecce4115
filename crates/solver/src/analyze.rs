//! The facts about a whole puzzle: how many positions it has, its par, and its hardest position.

use wiggleroom_core::{Board, Counts, Metric};

use crate::bfs::{
    Layers, Mirrors, Plan, Reachable, SpaceVisitor, StateSpace, TileSpace, reachable,
};
use crate::search::Search;
use crate::{Limit, Options, blocks, pebbles};

/// The result of [`analyze`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// How many positions can be reached. A swap of blocks that are
    /// [alike](Board::first_alike) makes no new one.
    pub positions: u64,
    /// The length of the shortest solution in each metric, unless there is none.
    pub par: Option<Counts>,
    /// A reachable position that is farthest from the goal, with its distance in
    /// [`Options::metric`], unless there is no solution.
    pub farthest: Option<(Board, u32)>,
}

/// Visits every position that a block puzzle or a small tile board can reach.
///
/// ```
/// use wiggleroom_solver::{Options, analyze};
///
/// let classic = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
/// assert_eq!(analyze(&classic, &Options::default())?.positions, 25_955);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The limit that stopped it. A tile board that cannot fit the memory limit fails at once.
pub fn analyze(board: &Board, options: &Options) -> Result<Analysis, Limit> {
    let search = Search::new(board, options);
    // The widest layers take over a byte for each position that can be reached.
    if board.has_tiles() && pebbles::fewest_positions(board) > search.memory_limit() as f64 {
        return Err(Limit::Memory);
    }
    match TileSpace::try_new(board) {
        Some(space) => Analyze(&search).run(space),
        None => blocks::in_space(board, Mirrors::Apart, Analyze(&search)),
    }
}

struct Analyze<'a>(&'a Search<'a>);

impl Analyze<'_> {
    fn plan(&self, metric: Metric) -> Plan {
        Plan { threads: self.0.threads(), ..Plan::new(metric) }
    }

    /// The length of the shortest solution of a puzzle that has one.
    fn par(&self, space: &impl StateSpace, metric: Metric) -> Result<u32, Limit> {
        let mut layers = Layers::new(&[space.key(self.0.board)], self.plan(metric))?;
        while !layers.layer().any(|key| space.is_goal(key)) && layers.advance(space, self.0, 0)? {}
        Ok(layers.depth())
    }
}

impl SpaceVisitor for Analyze<'_> {
    type Output = Result<Analysis, Limit>;

    fn run<S: StateSpace>(self, space: S) -> Self::Output {
        let search = self.0;
        let start = [space.key(search.board)];
        // Every metric reaches the same positions, and steps are the quickest to list.
        let Reachable { positions, goals, layers } =
            reachable(&space, &start, self.plan(Metric::Step), search)?;
        drop(layers);
        if goals.is_empty() {
            return Ok(Analysis { positions, par: None, farthest: None });
        }
        let farthest = {
            let layers = reachable(&space, &goals, self.plan(search.metric), search)?.layers;
            layers.layer().min().map(|key| (space.board(key), layers.depth()))
        };
        drop(goals);
        let (steps, slides) = (self.par(&space, Metric::Step)?, self.par(&space, Metric::Slide)?);
        let moves =
            if search.board.pushes_runs() { slides } else { self.par(&space, Metric::Move)? };
        Ok(Analysis { positions, par: Some(Counts::new(steps, slides, moves)), farthest })
    }
}
