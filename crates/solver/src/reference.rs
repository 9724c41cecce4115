//! The reference search: breadth-first, over plain [`Board`]s. It is written to be read, and
//! the tuned engines are tested against it.
//!
//! It looks at every position one move from the start, then at every position two moves away,
//! and so on. The first solved position that it meets is therefore a nearest one.
//!
//! ```
//! use wiggleroom_solver::{Options, reference};
//!
//! let answer = reference::solve(&"1 2 0/3 4 5".parse()?, &Options::default());
//! assert_eq!(answer.solution().unwrap().length, 13);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::{HashSet, VecDeque};

use wiggleroom_core::{BlockId, Board, Cell, Direction, Kind, Metric, Move, Step};

use crate::search::{Proof, Search};
use crate::{Answer, Limit, Options};

/// A shortest solution in any metric, for puzzles of up to a few million positions.
pub fn solve(board: &Board, options: &Options) -> Answer {
    let search = Search::new(board, options);
    let end = run(&search);
    search.finish(end)
}

/// How a position was first reached: from which earlier one, and by which steps.
struct Trail {
    from: Option<usize>,
    steps: Vec<Step>,
}

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let start = search.board;
    let kinds = kinds_of_block(start);
    let mut seen = HashSet::from([look(start, &kinds)]);
    let mut trails = vec![Trail { from: None, steps: Vec::new() }];
    let mut queue = VecDeque::from([(start.clone(), 0, 0)]);

    while let Some((board, trail, distance)) = queue.pop_front() {
        search.raise_lower_bound(distance);
        if board.is_solved() {
            search.offer(&retrace(&trails, trail));
            return Ok(Proof::Shortest);
        }
        search.tick(1)?;
        // A position costs up to about 100 bytes a cell, which is why the engines pack theirs.
        if 100 * start.size().area() as u64 * seen.len() as u64 > search.memory_limit() {
            return Err(Limit::Memory);
        }
        for (next, steps) in neighbours(&board, search.metric) {
            if seen.insert(look(&next, &kinds)) {
                queue.push_back((next, trails.len(), distance + 1));
                trails.push(Trail { from: Some(trail), steps });
            }
        }
    }
    Ok(Proof::Unsolvable)
}

fn retrace(trails: &[Trail], last: usize) -> Vec<Step> {
    let back: Vec<usize> = std::iter::successors(Some(last), |&at| trails[at].from).collect();
    back.iter().rev().flat_map(|&at| trails[at].steps.iter().copied()).collect()
}

/// For each block, the first that is just like it. Blocks of one shape are alike unless the goal
/// names them: swapping two of those changes nothing.
pub(crate) fn kinds_of_block(board: &Board) -> Vec<BlockId> {
    let is_plain = |id: BlockId| board.target(id).is_none();
    let first_like = |id: BlockId| {
        let is_alike =
            |&other: &BlockId| is_plain(other) && board[other].shape() == board[id].shape();
        if is_plain(id) { board.ids().find(is_alike).unwrap_or(id) } else { id }
    };
    board.ids().map(first_like).collect()
}

/// What a position looks like: which kind of block stands where.
fn look(board: &Board, kinds: &[BlockId]) -> Vec<(BlockId, Cell)> {
    let mut look: Vec<_> = board.ids().map(|id| (kinds[id.0], board[id].position())).collect();
    look.sort();
    look
}

/// Every position one unit of the metric away, with the steps that lead there.
pub(crate) fn neighbours(board: &Board, metric: Metric) -> Vec<(Board, Vec<Step>)> {
    if board.kind() == Kind::Tiles && metric != Metric::Step {
        let runs = board.ids().filter_map(|tile| Move::run_to_gap(board, tile));
        let push = |run: Move| {
            let mut next = board.clone();
            run.apply(&mut next).ok().map(|()| (next, run.steps().to_vec()))
        };
        return runs.filter_map(push).collect();
    }
    board.ids().flat_map(|id| journeys(board, id, metric)).collect()
}

/// Every place that one block can reach while the others stand still.
fn journeys(board: &Board, id: BlockId, metric: Metric) -> Vec<(Board, Vec<Step>)> {
    let mut found: Vec<(Board, Vec<Step>)> = Vec::new();
    let mut visited = vec![board[id].position()];
    for index in 0.. {
        let (from, path) = match index {
            0 => (board, &[][..]),
            _ if index <= found.len() => (&found[index - 1].0, &found[index - 1].1[..]),
            _ => break,
        };
        let mut further = Vec::new();
        for direction in Direction::ALL {
            let counts_as_one = path.last().is_none_or(|last| match metric {
                Metric::Step => false,
                Metric::Slide => last.direction == direction,
                _ => true,
            });
            let place = from[id].position().neighbour(direction);
            if counts_as_one && from.can_step(id, direction) && !visited.contains(&place) {
                let mut next = from.clone();
                next.step(id, direction).expect("the step was just checked");
                visited.push(place);
                further.push((next, [path, &[Step::new(id, direction)]].concat()));
            }
        }
        found.extend(further);
    }
    found
}
