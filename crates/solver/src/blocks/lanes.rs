//! Breadth-first search for trays of up to 64 cells whose blocks all keep to lanes, as in Rush
//! Hour. Such puzzles have few positions and come by the thousand, so nothing is set up that a
//! short search would not repay.
//!
//! Two moves that sweep no cell in common can be made in either order, and only the order of the
//! lanes is tried. That loses nothing: the search meets each position first by the shortest way
//! that comes first in that order, and such a way has no pair that could be swapped forwards.

mod lane;
mod seen;

use wiggleroom_core::{Board, Metric, Step};

use super::packed::members;
use crate::Limit;
use crate::budget::Budget;
use crate::search::{Proof, Search};
use lane::Lane;
use seen::Seen;

/// What a position takes, with its share of the hash table and room to grow.
const NODE_BYTES: u64 = 128;

/// Past about two million positions the general search does better, since it forgets old ones.
const EFFORT: u64 = 256 << 20;

const NODES_PER_TICK: usize = 2048;

pub(super) struct Lanes {
    lanes: Vec<Lane>,
    /// For each target, the ways to meet it: some bits of a key, and what they must be.
    goal: Vec<Vec<(u64, u64)>>,
}

#[derive(Clone, Copy)]
struct Node {
    /// Each block's stop along its lane.
    key: u64,
    covered: u64,
    /// The cells that the last move swept, and its lane.
    swept: u64,
    lane: u32,
    parent: u32,
}

impl Lanes {
    /// The lanes of a board, if every block has one and a word holds all their stops.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let lanes = Lane::all(board)?;
        let ways_to_meet = |id| {
            let target = board.target(id)?;
            let alike = lanes.iter().filter(|it| board.first_alike(it.id) == board.first_alike(id));
            Some(alike.filter_map(|lane| lane.code_at(target)).collect())
        };
        Some(Self { goal: board.ids().filter_map(ways_to_meet).collect(), lanes })
    }

    /// Searches from a position that is not solved.
    pub(super) fn run(&self, search: &Search<'_>) -> Result<Proof, Limit> {
        let budget = Budget::share(search, EFFORT.min(search.memory_limit()), 0.5);
        let mut start = Node { key: 0, covered: 0, swept: !0, lane: u32::MAX, parent: 0 };
        for lane in &self.lanes {
            start.key |= lane.start;
            start.covered |= lane.cells(lane.stop(lane.start));
        }
        let (mut nodes, mut seen) = (Vec::with_capacity(4096), Seen::new());
        nodes.push(start);
        seen.insert(start.key);
        let (mut number, mut counted) = (0, 0);
        for depth in 1.. {
            search.raise_lower_bound(depth);
            let layer_end = nodes.len();
            while number < layer_end {
                if number.is_multiple_of(NODES_PER_TICK) {
                    search.tick((number - std::mem::replace(&mut counted, number)) as u64)?;
                    budget.check(search, NODE_BYTES * nodes.len() as u64)?;
                }
                let is_solved = self.expand(number, search.metric, &mut nodes, &mut seen);
                number += 1;
                if is_solved {
                    search.offer(&self.steps_to_last(&nodes));
                    search.tick((number - counted) as u64).ok();
                    return Ok(Proof::Shortest);
                }
            }
            if number == nodes.len() {
                break;
            }
        }
        search.tick((number - counted) as u64).ok();
        Ok(Proof::Unsolvable)
    }

    /// Adds a position's new neighbours, and says whether the last of them is solved.
    fn expand(
        &self,
        parent: usize,
        metric: Metric,
        nodes: &mut Vec<Node>,
        seen: &mut Seen,
    ) -> bool {
        let from = nodes[parent];
        // Without branches here, the processor has far less to guess.
        let mut movable = 0;
        for (index, lane) in (0..).zip(&self.lanes) {
            let is_due = (index > from.lane) | (lane.reach & from.swept != 0);
            movable |= u64::from(is_due & lane.can_step(from.key, from.covered)) << index;
        }
        if metric != Metric::Step {
            movable &= !1u64.unbounded_shl(from.lane);
        }
        for index in members(movable) {
            let lane = &self.lanes[index];
            let start = lane.stop(from.key);
            let others = from.covered ^ lane.cells(start);
            let needed = if index as u32 > from.lane { !0 } else { from.swept };
            for way in [-1, 1] {
                let (mut stop, mut swept) = (start.wrapping_add_signed(way), lane.cells(start));
                while lane.is_free(stop, others) {
                    swept |= lane.cells(stop);
                    let key = lane.moved(from.key, stop);
                    if swept & needed != 0 && seen.insert(key) {
                        let covered = others | lane.cells(stop);
                        nodes.push(Node {
                            key,
                            covered,
                            swept,
                            lane: index as u32,
                            parent: parent as u32,
                        });
                        if lane.is_wanted && self.is_goal(key) {
                            return true;
                        }
                    }
                    if metric == Metric::Step {
                        break;
                    }
                    stop = stop.wrapping_add_signed(way);
                }
            }
        }
        false
    }

    fn is_goal(&self, key: u64) -> bool {
        self.goal.iter().all(|ways| ways.iter().any(|&(bits, code)| key & bits == code))
    }

    fn steps_to_last(&self, nodes: &[Node]) -> Vec<Step> {
        let (mut steps, mut number) = (Vec::new(), nodes.len() - 1);
        while number != 0 {
            let Node { key, lane, parent, .. } = nodes[number];
            number = parent as usize;
            steps.extend(self.lanes[lane as usize].steps(nodes[number].key, key));
        }
        steps.reverse();
        steps
    }
}
