//! Breadth-first search for trays of up to 64 cells whose blocks all keep to lanes, as in Rush
//! Hour. Such puzzles have few positions and come by the thousand, so nothing is set up that a
//! short search would not repay.
//!
//! A position is a word with one bit for each of the [stops] along the lanes, and a few operations
//! on that word give all its moves.
//!
//! Where two moves can be made in either order, only the order of the lanes is tried. That loses
//! nothing: the search meets each position first by the shortest way that comes first in that
//! order, and such a way has no pair that could be swapped forwards.

mod lane;
mod seen;
mod stops;
#[cfg(test)]
mod tests;
mod word;

use wiggleroom_core::{Board, Metric, Step};

use crate::Limit;
use crate::budget::Budget;
use crate::search::{Proof, Search};
use lane::Lane;
use seen::Seen;
use stops::Stops;
use word::Word;

/// How many words a position takes, with its share of the hash table and room to grow.
const NODE_WORDS: usize = 18;

/// Past about two million positions the general search does better, since it forgets old ones.
const EFFORT: u64 = 288 << 20;

const NODES_PER_TICK: usize = 1024;

pub(super) struct Lanes(Vec<Lane>);

impl Lanes {
    /// The lanes of a board, if every block has one and a word holds all their stops.
    pub(super) fn of(board: &Board) -> Option<Self> {
        Lane::all(board).map(Self).filter(|lanes| lanes.stops() <= u128::BITS)
    }

    /// Searches from a position that is not solved.
    pub(super) fn run(&self, search: &Search<'_>) -> Result<Proof, Limit> {
        if self.stops() <= u64::BITS {
            self.run_in::<u64>(search)
        } else {
            self.run_in::<u128>(search)
        }
    }

    fn stops(&self) -> u32 {
        self.0.iter().map(|lane| lane.stops.len() as u32).sum()
    }

    fn run_in<W: Word>(&self, search: &Search<'_>) -> Result<Proof, Limit> {
        let stops = Stops::<W>::new(search.board, &self.0);
        let mut tree = Tree::new(&stops, search.metric)?;
        let budget = Budget::share(search, EFFORT.min(search.memory_limit()), 0.5);
        let (mut expanded, mut depth) = (0, 0);
        while expanded < tree.nodes.len() {
            depth += 1;
            search.raise_lower_bound(depth);
            let layer_end = tree.nodes.len();
            while expanded < layer_end {
                budget.check(search, (NODE_WORDS * size_of::<W>() * tree.nodes.len()) as u64)?;
                let parents = expanded..layer_end.min(expanded + NODES_PER_TICK);
                for parent in parents.clone() {
                    if tree.expand(parent)? {
                        search.offer(&tree.steps_to_last());
                        search.tick((parent + 1 - expanded) as u64).ok();
                        return Ok(Proof::Shortest);
                    }
                }
                search.tick(parents.len() as u64)?;
                expanded = parents.end;
            }
        }
        Ok(Proof::Unsolvable)
    }
}

#[derive(Clone, Copy)]
struct Node<W> {
    position: W,
    /// The moves that lead to nothing new, each as the stop where it ends.
    redundant: W,
    parent: u32,
}

/// The positions that have been met, in that order.
struct Tree<'a, W> {
    stops: &'a Stops<'a, W>,
    by_steps: bool,
    nodes: Vec<Node<W>>,
    seen: Seen<W>,
}

impl<'a, W: Word> Tree<'a, W> {
    fn new(stops: &'a Stops<'a, W>, metric: Metric) -> Result<Self, Limit> {
        let (mut nodes, mut seen) = (Vec::with_capacity(2048), Seen::new());
        nodes.push(Node { position: stops.start, redundant: W::NONE, parent: 0 });
        seen.insert(stops.start)?;
        Ok(Self { stops, by_steps: metric == Metric::Step, nodes, seen })
    }

    /// Adds a position's new neighbours, and says whether the last of them is solved.
    #[inline(always)]
    fn expand(&mut self, parent: usize) -> Result<bool, Limit> {
        let (stops, from) = (self.stops, self.nodes[parent]);
        let moves = stops.moves(from.position, self.by_steps);
        let mut untried = moves & !from.redundant;
        while untried != W::NONE {
            let lane = stops.lane_of(untried.first());
            let start = from.position & lane;
            // Backwards before forwards, and short slides before long ones.
            let backwards = untried & lane & (start - W::bit(0));
            let end = W::bit(if backwards == W::NONE { untried.first() } else { backwards.last() });
            untried = untried ^ end;
            let position = from.position ^ start ^ end;
            if self.seen.insert(position)? {
                let (low, high) = (start.min(end), start.max(end));
                let earlier_lanes = (lane - W::bit(0)) & !lane;
                let swappable = moves & earlier_lanes & !stops.blocked_by((high - low) | high);
                let redundant = swappable | if self.by_steps { start } else { lane };
                self.nodes.try_reserve(1).map_err(|_| Limit::Memory)?;
                self.nodes.push(Node { position, redundant, parent: parent as u32 });
                if stops.is_goal(position) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn steps_to_last(&self) -> Vec<Step> {
        let (mut steps, mut number) = (Vec::new(), self.nodes.len() - 1);
        while number != 0 {
            let Node { position, parent, .. } = self.nodes[number];
            number = parent as usize;
            steps.extend(self.stops.steps(self.nodes[number].position, position));
        }
        steps.reverse();
        steps
    }
}
