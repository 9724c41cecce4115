//! The engine for pebble motion, where each block is one cell and has a target: tile boards with
//! equal tiles, several gaps or fixed cells, and large trays of that kind (Kornhauser, Miller and
//! Spirakis, "Coordinating Pebble Motion on Graphs", 1984).
//!
//! It first [constructs](construct) some solution, or sees that there is none. A [`beam`], and the
//! engines for permutations where the floor is a [`rectangle`], find shorter ones. A proof comes
//! from a matching [`bound`], from [`deepening`], from the best over all assignments on a rectangle,
//! or from the searches for [blocks](crate::blocks).

mod alike;
mod assignment;
mod beam;
mod bound;
mod completion;
mod construct;
mod dead_ends;
mod deepening;
mod ears;
mod estimate;
mod graph;
mod improve;
mod label;
mod matching;
mod plan;
mod puzzle;
mod rectangle;
mod reduction;
mod region;
mod ring;
mod score;
#[cfg(test)]
mod tests;

use std::time::Duration;

use wiggleroom_core::{BlockId, Board, Metric, Step};

use crate::budget::Budget;
use crate::provable::{FEW_ASSIGNMENTS, PROVABLE_CELLS};
use crate::search::{Proof, Search};
use crate::{Limit, blocks, can_prove, census};
use improve::Improver;
use plan::Failure;
use puzzle::Puzzle;
use rectangle::Rectangle;

/// Most boards that are small or nearly solved are proved within so many positions.
const FIRST_TRY: u64 = 200_000;

/// How many positions deepening gets on a board that breadth-first search could finish.
const SECOND_TRY: u64 = 20_000_000;

/// Shares of the time are taken of this, where the limit is longer or there is none.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// Past this bound in steps a proof is unlikely, unless nearly every step goes home.
const WITHIN_REACH: u32 = 60;

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let puzzle = Puzzle::new(search.board, search.memory_limit());
    if !puzzle.regions_agree() {
        return Ok(Proof::Unsolvable);
    }
    match first_solution(&puzzle, search.board, search) {
        Ok(steps) => search.offer(&steps),
        Err(Failure::Unsolvable) => return Ok(Proof::Unsolvable),
        Err(Failure::Undecided | Failure::TooLong) => {}
    }
    search.raise_lower_bound(bound::lower_bound(&puzzle, search.board, search.metric));
    if search.is_proved() {
        return Ok(Proof::Shortest);
    }
    let first_try = if counts_steps(&puzzle, search) {
        deepening::prove(&puzzle, search, Budget::share(search, FIRST_TRY, 0.1))
    } else {
        blocks::breadth_first(search, 1, Budget::share(search, 16 * FIRST_TRY, 0.1))
    };
    first_try.or_else(|_| match search.best_length() {
        Some(_) => run_long(&puzzle, search),
        None => blocks::run(search),
    })
}

/// Some steps that fill the targets of the blocks that do not stay, which must all be pebbles. They
/// need not all have targets.
pub(crate) fn finish(
    board: &Board,
    stays: &dyn Fn(BlockId) -> bool,
    memory: u64,
    search: &Search<'_>,
) -> Option<Vec<Step>> {
    let puzzle = Some(Puzzle::among(board, stays, memory)).filter(Puzzle::regions_agree)?;
    first_solution(&puzzle, board, search).ok()
}

fn first_solution(
    puzzle: &Puzzle,
    board: &Board,
    search: &Search<'_>,
) -> Result<Vec<Step>, Failure> {
    let hops = construct::construct(puzzle, None);
    if hops == Err(Failure::TooLong) {
        search.note_lack_of_memory();
    }
    Ok(puzzle.steps(board, &hops?))
}

/// Goes on from a first solution.
fn run_long(puzzle: &Puzzle, search: &Search<'_>) -> Result<Proof, Limit> {
    search.tick(0)?;
    let rectangle = Rectangle::of(puzzle);
    let is_wanted = search.options.optimal || can_prove(search.board);
    let mut improver = Improver::new(puzzle, rectangle.as_ref());
    let exact = rectangle.as_ref().filter(|rectangle| {
        let is_likely = census::open_cells(search.board) <= PROVABLE_CELLS + 4;
        (is_wanted || is_likely)
            && rectangle.is_exact(search)
            && census::assignments(search.board) <= FEW_ASSIGNMENTS
    });
    let time = search.time_left().map_or(USUAL_TIME, |left| left.min(USUAL_TIME));
    improver.try_each(search, time.mul_f32(if is_wanted || exact.is_some() { 0.02 } else { 0.3 }));
    let share = match search.lower_bound() {
        _ if search.options.optimal => 1.0,
        _ if is_wanted || exact.is_some() => 0.8,
        ..=WITHIN_REACH => 0.4,
        _ => 0.02,
    };
    let end = match exact {
        _ if search.is_proved() => Ok(Proof::Shortest),
        Some(rectangle) => rectangle.prove(search, Budget::share(search, u64::MAX, share)),
        None => prove(puzzle, search, share),
    };
    end.or_else(|limit| {
        if search.options.optimal {
            return Err(limit);
        }
        improver.go_on(search);
        if search.is_proved() { Ok(Proof::Shortest) } else { search.tick(0).and(Err(limit)) }
    })
}

fn prove(puzzle: &Puzzle, search: &Search<'_>, share: f32) -> Result<Proof, Limit> {
    let budget = Budget::share(search, u64::MAX, share);
    let breadth_first = || blocks::breadth_first(search, search.threads(), budget);
    if !counts_steps(puzzle, search) {
        return breadth_first();
    }
    if !can_prove(search.board) {
        return deepening::prove(puzzle, search, budget);
    }
    // In narrow passages the bound is far too low, but there the positions are few.
    deepening::prove(puzzle, search, Budget { effort: SECOND_TRY, ..budget })
        .or_else(|_| breadth_first())
}

/// Whether the metric counts steps. All three do where there is one gap and nothing is pushed.
fn counts_steps(puzzle: &Puzzle, search: &Search<'_>) -> bool {
    search.metric == Metric::Step || puzzle.gaps().len() == 1 && !search.board.pushes_runs()
}

/// At least so many positions can be reached on a tile board: half of the orders of the tiles
/// within any biconnected component that holds a gap, unless it is a cycle.
pub(crate) fn fewest_positions(board: &Board) -> f64 {
    let puzzle = Puzzle::new(board, 0);
    let plan = plan::Plan::new(&puzzle);
    let orders = |cells: &Vec<usize>| {
        let groups = assignment::by_label(&plan, cells);
        let counts: Vec<usize> = groups.values().map(|[from, _]| from.len()).collect();
        let has_gap = cells.iter().any(|&cell| plan.start.is_gap(cell));
        (has_gap && !region::is_ring(&puzzle.graph, cells))
            .then(|| census::multinomial(&counts) / 2.0)
    };
    puzzle
        .regions
        .iter()
        .flat_map(|region| &region.components)
        .filter_map(orders)
        .fold(1.0, f64::max)
}
