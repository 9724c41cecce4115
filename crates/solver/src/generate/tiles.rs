//! Tile puzzles to measure. A small board is searched breadth-first from its goal. On a larger one
//! a random walk leaves the goal, and is kept whenever the solver finds it no further from the par
//! than before.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Metric, Size};

use super::pool::Pool;
use super::{Family, GenerateError};
use crate::bfs::{Layers, Plan, StateSpace, TileSpace, to_depth};
use crate::provable::PROVABLE_CELLS;
use crate::search::Search;
use crate::{Limit, Options, Outcome, solve};

/// The most cells on a board whose positions are all enumerated.
const ENUMERATED_CELLS: usize = 10;

// Every board that can be proved fits the packing.
const _: () = assert!(PROVABLE_CELLS <= TileSpace::CELLS);

/// How many walks are tried for each one that is solved.
const WALKS: usize = 8;

/// A larger board's positions of one par are listed too, if neither they nor nearer ones are more.
const LISTED: usize = 100_000;

pub(super) fn pool(size: Size, par: u32, options: &Options) -> Result<Pool, GenerateError> {
    let solved = solved(size)?;
    let search = Search::new(&solved, options);
    let space = TileSpace::new(&solved);
    let no_such_par = |maximum| Err(GenerateError::NoSuchPar { maximum, metric: search.metric });
    if size.area() > ENUMERATED_CELLS {
        return match Family::Tiles(size).max_par_in(search.metric) {
            Some(maximum) if par > maximum => no_such_par(maximum),
            _ => Ok(Pool::Searched(Box::new(move |dice, options| {
                Ok(hill_climb(
                    &space,
                    par,
                    dice,
                    &Search::new(&space.board(&space.solved), options),
                )?)
            }))),
        };
    }
    let layers = to_depth(&space, &[space.solved], par, &search)?;
    if layers.depth() < par { no_such_par(layers.depth()) } else { Ok(listed(space, &layers)) }
}

/// Every position of a low par. Walks would soon repeat them, and not tell when all were found.
pub(super) fn near_the_goal(
    size: Size,
    par: u32,
    options: &Options,
) -> Result<Option<Pool>, GenerateError> {
    let solved = solved(size)?;
    let (search, space) = (Search::new(&solved, options), TileSpace::new(&solved));
    let mut layers = Layers::new(&[space.solved], Plan::new(search.metric))?;
    while layers.depth() < par {
        if !layers.advance(&space, &search, 0)? || layers.width() > LISTED {
            return Ok(None);
        }
    }
    Ok(Some(listed(space, &layers)))
}

fn solved(size: Size) -> Result<Board, GenerateError> {
    let solved = (size.area() <= PROVABLE_CELLS).then(|| tiles::solved(size, &Goal::Standard));
    solved.and_then(Result::ok).ok_or(GenerateError::Size(size))
}

fn listed(space: TileSpace, layers: &Layers<[u64; 1]>) -> Pool {
    let mut found: Vec<[u64; 1]> = layers.layer().copied().collect();
    tiny_sort::stable::sort(&mut found);
    Pool::listed(found, move |key| space.board(key))
}

fn hill_climb(
    space: &TileSpace,
    par: u32,
    dice: &mut Dice,
    search: &Search<'_>,
) -> Result<Board, Limit> {
    let (mut key, mut distance, mut failures) = (space.solved, 0_u32, 0);
    while distance != par {
        // Longer walks lead off a summit that is too low.
        let length = distance.abs_diff(par).min(100) + dice.below(1 + failures / 2) as u32;
        let walks = (0..WALKS).map(|_| walk(space, key, length, search.metric, dice));
        let promise = |key: &_| manhattan(&space.board(key)) * u32::from(distance < par);
        let next = walks.max_by_key(promise).unwrap_or(key);
        let reached = measure(&space.board(&next), search)?;
        failures = if reached.abs_diff(par) < distance.abs_diff(par) { 0 } else { failures + 1 };
        if reached.abs_diff(par) <= distance.abs_diff(par) {
            (key, distance) = (next, reached);
            log::debug!("the walk is {distance} from the goal");
        }
    }
    Ok(space.board(&key))
}

/// Random moves, none of which takes back the one before.
fn walk(
    space: &TileSpace,
    from: [u64; 1],
    length: u32,
    metric: Metric,
    dice: &mut Dice,
) -> [u64; 1] {
    let (mut previous, mut key) = (from, from);
    for _ in 0..length {
        let mut choices = Vec::new();
        space
            .neighbours(&key, metric, |next, _| choices.extend((next != previous).then_some(next)));
        (previous, key) = (key, choices[dice.below(choices.len())]);
    }
    key
}

fn manhattan(board: &Board) -> u32 {
    board.ids().filter_map(|id| Some(board.target(id)?.distance(board[id].position()))).sum()
}

/// The proved distance to the goal.
fn measure(board: &Board, search: &Search<'_>) -> Result<u32, Limit> {
    search.tick(0)?;
    let options = Options { time_limit: search.time_left(), ..search.options.clone() };
    match solve(board, &options).outcome {
        Outcome::Solved(solution) => Ok(solution.length),
        Outcome::Stopped { limit, .. } => Err(limit),
        Outcome::Unsolvable => unreachable!("a walk from the goal can be taken back"),
    }
}
