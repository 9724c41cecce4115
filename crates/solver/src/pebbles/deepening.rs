//! A proof in steps by iterative deepening, IDA* (Korf, "Depth-first iterative-deepening", 1985).
//! Two hops that have no cell in common are tried in one order only.

use super::estimate::Estimate;
use super::label::GAP;
use super::puzzle::{Hop, Puzzle};
use crate::Limit;
use crate::budget::Budget;
use crate::search::{Proof, Search};

const NODES_PER_TICK: u64 = 1024;

/// No longer solution is sought, so that the call stack stays small.
const DEEPEST: u32 = 1000;

/// Tries each length up to that of the best solution. The budget's effort is in positions.
pub(super) fn prove(puzzle: &Puzzle, search: &Search<'_>, budget: Budget) -> Result<Proof, Limit> {
    if Estimate::bytes(puzzle) > search.memory_limit() / 2 {
        return Err(Limit::Memory);
    }
    let estimate = Estimate::new(puzzle);
    let mut length = search.lower_bound().max(estimate.steps());
    length += (length + estimate.parity()) % 2;
    let gaps = puzzle.gaps().to_vec();
    let mut walk =
        DepthFirst { puzzle, search, budget, estimate, gaps, hops: Vec::new(), nodes: 0 };
    loop {
        search.raise_lower_bound(length);
        if search.is_proved() {
            return Ok(Proof::Shortest);
        }
        if length > DEEPEST {
            return Err(Limit::Memory);
        }
        if walk.reaches_goal(length)? {
            search.offer(&puzzle.steps(search.board, &walk.hops));
            search.tick(walk.nodes % NODES_PER_TICK).ok();
            return Ok(Proof::Shortest);
        }
        length += 2;
    }
}

struct DepthFirst<'a> {
    puzzle: &'a Puzzle,
    search: &'a Search<'a>,
    budget: Budget,
    estimate: Estimate<'a>,
    gaps: Vec<usize>,
    hops: Vec<Hop>,
    nodes: u64,
}

impl DepthFirst<'_> {
    fn reaches_goal(&mut self, steps: u32) -> Result<bool, Limit> {
        if self.estimate.steps() == 0 {
            return Ok(true);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_TICK) {
            self.search.tick(NODES_PER_TICK)?;
            self.budget.check(self.search, self.nodes)?;
        }
        let last = self.hops.last().copied();
        for index in 0..self.gaps.len() {
            let to = self.gaps[index];
            for from in self.puzzle.graph.neighbours(to) {
                let hop = (from as u16, to as u16);
                if self.estimate.labels[from] == GAP || last.is_some_and(|last| is_idle(last, hop))
                {
                    continue;
                }
                self.estimate.hop(from, to);
                if self.estimate.steps() < steps {
                    self.gaps[index] = from;
                    self.hops.push(hop);
                    if self.reaches_goal(steps - 1)? {
                        return Ok(true);
                    }
                    self.hops.pop();
                    self.gaps[index] = to;
                }
                self.estimate.hop(to, from);
            }
        }
        Ok(false)
    }
}

/// Whether a hop takes the last one back, or is tried before it elsewhere.
fn is_idle(last: Hop, hop: Hop) -> bool {
    let (fills_its_gap, is_same_pebble) = (hop.1 == last.0, hop.0 == last.1);
    if fills_its_gap || is_same_pebble { fills_its_gap && is_same_pebble } else { hop < last }
}
