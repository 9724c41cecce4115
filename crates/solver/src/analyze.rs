//! The facts about a whole puzzle: how many positions it has, its par, and its hardest position.
//!
//! A plain tile board gets a [sweep] with a few bits for each position. Any other puzzle gets the
//! frontier search of [`bfs`](crate::bfs).

mod orders;
mod ranking;
mod sweep;

use wiggleroom_core::{Board, Counts, Metric, tiles};

use crate::bfs::{
    Layers, Mirrors, Plan, Reachable, SpaceVisitor, StateSpace, TileSpace, reachable,
};
use crate::budget::Budget;
use crate::search::Search;
use crate::{Limit, Options, blocks, pebbles};
use sweep::Sweep;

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
    /// How many of the positions lie at each distance from the goal, in [`Options::metric`] and
    /// from 0. It is empty if there is no solution.
    pub depths: Vec<u64>,
}

impl Analysis {
    fn unsolvable(positions: u64) -> Self {
        Self { positions, par: None, farthest: None, depths: Vec::new() }
    }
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
    if board.is_permutation() && board.blocks().len() >= orders::TILES {
        return of_permutation(&search);
    }
    // The widest layers take over a byte for each position that can be reached.
    if board.has_tiles() && pebbles::fewest_positions(board) > search.memory_limit() as f64 {
        return Err(Limit::Memory);
    }
    in_space(board, Analyze(&search))
}

fn in_space<T: SpaceVisitor>(board: &Board, visitor: T) -> T::Output {
    match TileSpace::try_new(board) {
        Some(space) => visitor.run(space),
        None => blocks::in_space(board, Mirrors::Apart, visitor),
    }
}

/// Whether a moment's work shows that more than so many positions can be reached.
pub(crate) fn has_more_than(most: usize, search: &Search<'_>) -> bool {
    let board = search.board;
    board.has_tiles() && pebbles::fewest_positions(board) > most as f64
        || in_space(board, MoreThan(most, search))
}

struct MoreThan<'a>(usize, &'a Search<'a>);

impl SpaceVisitor for MoreThan<'_> {
    type Output = bool;

    fn run<S: StateSpace>(self, space: S) -> bool {
        let Self(most, search) = self;
        let plan = Plan { budget: Budget::share(search, 64 << 20, 0.5), ..Plan::new(Metric::Step) };
        let Ok(mut layers) = Layers::new(&[space.key(search.board)], plan) else { return false };
        let mut positions = 1;
        while positions <= most && layers.advance(&space, search, 0) == Ok(true) {
            positions += layers.width();
        }
        positions > most
    }
}

fn of_permutation(search: &Search<'_>) -> Result<Analysis, Limit> {
    let (board, size, words) = (search.board, search.board.size(), Sweep::words(search)?);
    let positions = (3..=size.area() as u64).product();
    if !tiles::is_solvable(board) {
        return Ok(Analysis::unsolvable(positions));
    }
    let mut sweep = Sweep::new(search, words)?;
    let [start, goal] = [tiles::numbers(board), tiles::goal_numbers(board)]
        .map(|numbers| sweep.ranking.address(size, &numbers));
    let (mut depths, mut par) = (vec![sweep.start(goal)?], 0);
    while depths.iter().sum::<u64>() < positions {
        depths.push(sweep.advance(search.metric)?);
        if sweep.has(start) {
            par = depths.len() as u32 - 1;
        }
    }
    let from_the_end = |board: &Board| tiles::numbers(board).into_iter().rev().collect::<Vec<_>>();
    let farthest = sweep.boards().min_by_key(from_the_end).zip(Some(depths.len() as u32 - 1));

    let by_steps = search.metric == Metric::Step;
    let mut other = 0;
    sweep.start(goal)?;
    while !sweep.has(start) {
        sweep.advance(if by_steps { Metric::Slide } else { Metric::Step })?;
        other += 1;
    }
    let (steps, slides) = if by_steps { (par, other) } else { (other, par) };
    Ok(Analysis { positions, par: Some(Counts::new(steps, slides, slides)), farthest, depths })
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
            return Ok(Analysis::unsolvable(positions));
        }
        let mut layers = Layers::new(&goals, self.plan(search.metric))?;
        drop(goals);
        let mut depths = vec![layers.width() as u64];
        while layers.advance(&space, search, 0)? {
            depths.push(layers.width() as u64);
        }
        let farthest = layers.layer().min().map(|key| (space.board(key), layers.depth()));
        drop(layers);
        let (steps, slides) = (self.par(&space, Metric::Step)?, self.par(&space, Metric::Slide)?);
        let moves =
            if search.board.pushes_runs() { slides } else { self.par(&space, Metric::Move)? };
        Ok(Analysis { positions, par: Some(Counts::new(steps, slides, moves)), farthest, depths })
    }
}

#[test]
fn a_sweep_agrees_with_frontier_search_for_any_shape_and_goal() {
    use wiggleroom_core::{Dice, Size};

    let (dice, mut solvable) = (&mut Dice::new(1), 0);
    let sizes = [(2, 3), (3, 2), (4, 2), (2, 4)].repeat(6).into_iter().chain([(3, 3); 4]);
    for (turn, (width, height)) in sizes.enumerate() {
        let [numbers, goal] = [(); 2].map(|()| {
            let mut numbers: Vec<usize> = (0..width * height).collect();
            dice.shuffle(&mut numbers);
            numbers
        });
        let board = tiles::board(Size::new(width, height), &numbers, &tiles::Goal::Position(goal));
        let options = Options { metric: Some(Metric::ALL[turn % 3]), ..Options::default() };
        let board = board.unwrap();
        let expected = Analyze(&Search::new(&board, &options)).run(TileSpace::new(&board));
        assert_eq!(analyze(&board, &options), expected, "{board}");
        solvable += usize::from(expected.unwrap().par.is_some());
    }
    assert!((10..24).contains(&solvable), "{solvable}");
}
