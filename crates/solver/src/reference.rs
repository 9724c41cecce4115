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

use wiggleroom_core::{Board, Move, Step};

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
    /// This node after one more move.
    fn then(&self, one: &Move) -> Self {
        let mut longer = self.clone();
        one.apply(&mut longer.board).expect("the move is legal");
        longer.steps.extend(one.steps());
        longer
    }
}

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let start = Node { board: search.board.clone(), steps: Vec::new() };
    let mut seen = HashSet::from([start.board.canonical_form()]);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((node, distance)) = queue.pop_front() {
        search.raise_lower_bound(distance);
        if node.board.is_solved() {
            search.offer(&node.steps);
            return Ok(Proof::Shortest);
        }
        check_limits(search, seen.len())?;
        for one in node.board.legal_moves(search.metric) {
            let next = node.then(&one);
            if seen.insert(next.board.canonical_form()) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    Ok(Proof::Unsolvable)
}

fn check_limits(search: &Search<'_>, positions: usize) -> Result<(), Limit> {
    // A position costs up to about 100 bytes a cell, which is why the engines pack theirs.
    let bytes = 100 * search.board.size().area() as u64 * positions as u64;
    if bytes > search.memory_limit() { Err(Limit::Memory) } else { search.tick(1) }
}
