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

use wiggleroom_core::{BlockId, Board, Cell, Direction, Metric, Move, Step};

use crate::search::{Proof, Search};
use crate::{Answer, Limit, Options};

/// A shortest solution in any metric, for puzzles of up to a few million positions.
pub fn solve(board: &Board, options: &Options) -> Answer {
    let search = Search::new(board, options);
    let end = run(&search);
    search.finish(end)
}

/// A position, and the steps that led to it from the start.
#[derive(Clone)]
struct Node {
    board: Board,
    steps: Vec<Step>,
}

impl Node {
    /// This node after some more steps, unless one of them is blocked.
    fn then(&self, steps: &[Step]) -> Option<Self> {
        let first = steps.first()?;
        if !self.board.can_step(first.block, first.direction) {
            return None; // Most steps are blocked, and this saves copying the board for them.
        }
        let mut longer = self.clone();
        for &step in steps {
            longer.board.step(step.block, step.direction).ok()?;
            longer.steps.push(step);
        }
        Some(longer)
    }
}

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let start = Node { board: search.board.clone(), steps: Vec::new() };
    let mut seen = HashSet::from([canonical(&start.board)]);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((node, distance)) = queue.pop_front() {
        search.raise_lower_bound(distance);
        if node.board.is_solved() {
            search.offer(&node.steps);
            return Ok(Proof::Shortest);
        }
        check_limits(search, seen.len())?;
        for next in neighbours(&node, search.metric) {
            if seen.insert(canonical(&next.board)) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    Ok(Proof::Unsolvable)
}

/// Every position one unit of the metric away.
fn neighbours(node: &Node, metric: Metric) -> Vec<Node> {
    let mut found = Vec::new();
    for id in node.board.ids() {
        match (metric, node.board.pushes_runs()) {
            (Metric::Step, _) => found.extend(steps(node, id)),
            (_, true) => found.extend(push(node, id)),
            (Metric::Slide, _) => found.extend(slides(node, id)),
            _ => found.extend(moves(node, id)),
        }
    }
    found
}

/// A block goes one cell.
fn steps(node: &Node, id: BlockId) -> Vec<Node> {
    Direction::ALL.into_iter().filter_map(|way| node.then(&[Step::new(id, way)])).collect()
}

/// A tile pushes all that lie between it and the gap.
fn push(node: &Node, tile: BlockId) -> Option<Node> {
    node.then(Move::run_to_gap(&node.board, tile)?.steps())
}

/// A block goes straight on, and may stop anywhere.
fn slides(node: &Node, id: BlockId) -> Vec<Node> {
    let mut found = Vec::new();
    for direction in Direction::ALL {
        let step = [Step::new(id, direction)];
        let mut next = node.then(&step);
        while let Some(stop) = next {
            next = stop.then(&step);
            found.push(stop);
        }
    }
    found
}

/// A block goes anywhere that it can reach. This is a small breadth-first search of its own.
fn moves(node: &Node, id: BlockId) -> Vec<Node> {
    let mut found = Vec::new();
    let mut visited = HashSet::from([node.board[id].position()]);
    let mut queue = VecDeque::from(steps(node, id));
    while let Some(stop) = queue.pop_front() {
        if visited.insert(stop.board[id].position()) {
            queue.extend(steps(&stop, id));
            found.push(stop);
        }
    }
    found
}

/// A position's canonical form: which kind of block stands where.
fn canonical(board: &Board) -> Vec<(BlockId, Cell)> {
    let mut canonical: Vec<_> =
        board.ids().map(|id| (board.first_alike(id), board[id].position())).collect();
    canonical.sort();
    canonical
}

fn check_limits(search: &Search<'_>, positions: usize) -> Result<(), Limit> {
    // A position costs up to about 100 bytes a cell, which is why the engines pack theirs.
    let bytes = 100 * search.board.size().area() as u64 * positions as u64;
    if bytes > search.memory_limit() { Err(Limit::Memory) } else { search.tick(1) }
}
