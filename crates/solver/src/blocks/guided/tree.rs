//! The positions that a guided search has met, each with the best way to it so far.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use wiggleroom_core::{Metric, Step};

use crate::Limit;
use crate::bfs::{Numbering, StateSpace};
use crate::blocks::Tray;
use crate::budget::Budget;
use crate::search::Search;

/// What the queues take for a position, with room to grow.
const QUEUE_BYTES: usize = 48;

pub(super) struct Tree<'a> {
    tray: &'a Tray,
    search: &'a Search<'a>,
    budget: Budget,
    nodes: Numbering<Box<[u16]>, Node>,
    made: u64,
    expanded: u64,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    distance: u32,
}

impl<'a> Tree<'a> {
    /// The number of the position that the search starts from.
    pub(super) const ROOT: usize = 0;

    pub(super) fn new(
        tray: &'a Tray,
        search: &'a Search<'a>,
        budget: Budget,
    ) -> Result<Self, Limit> {
        let mut nodes = Numbering::new();
        nodes.reserve(1)?;
        nodes.insert(&tray.key(search.board), Node { parent: 0, distance: 0 });
        Ok(Self { tray, search, budget, nodes, made: 0, expanded: 0 })
    }

    pub(super) fn places(&self, number: usize) -> &[u16] {
        &self.nodes.keys()[number]
    }

    pub(super) fn is_goal(&self, number: usize) -> bool {
        self.tray.is_goal(&self.nodes.keys()[number])
    }

    /// The length of the best way so far from the start.
    pub(super) fn distance(&self, number: usize) -> u32 {
        self.nodes.values[number].distance
    }

    /// Visits the neighbours of a position that are new, or are now nearer than they were, with
    /// the number of steps to each. If there is a focus, only the blocks in its slots move.
    pub(super) fn expand(
        &mut self,
        parent: usize,
        metric: Metric,
        focus: Option<&[usize]>,
        mut visit: impl FnMut(&Self, usize, u32) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (tray, key) = (self.tray, self.nodes.keys()[parent].clone());
        let node = Node { parent: parent as u32, distance: self.distance(parent) + 1 };
        let mut end = Ok(());
        self.expanded += 1;
        let slots = (0..key.len()).filter(|slot| focus.is_none_or(|focus| focus.contains(slot)));
        tray.moves(&key, metric, slots, |key, steps| {
            end = self
                .add(key, node)
                .and_then(|new| new.map_or(Ok(()), |new| visit(self, new, steps)));
            end.is_ok()
        });
        end
    }

    fn add(&mut self, key: Box<[u16]>, node: Node) -> Result<Option<usize>, Limit> {
        // Among hundreds of blocks a single position takes long to judge.
        if self.made.is_multiple_of(32) || key.len() > 256 {
            self.check_limits()?;
        }
        self.made += 1;
        let Some(number) = self.nodes.number(&key) else {
            self.nodes.reserve(1)?;
            return Ok(Some(self.nodes.insert(&key, node)));
        };
        if node.distance >= self.distance(number) {
            return Ok(None);
        }
        self.nodes.values[number] = node;
        Ok(Some(number))
    }

    fn check_limits(&mut self) -> Result<(), Limit> {
        self.search.tick(std::mem::take(&mut self.expanded))?;
        let key_bytes = self.tray.key_bytes();
        if self.nodes.bytes(32, key_bytes + QUEUE_BYTES) > self.search.memory_limit() {
            return Err(Limit::Memory);
        }
        self.budget.check(self.search, self.made * key_bytes as u64)
    }

    /// The steps from the start to a position.
    pub(super) fn steps_to(&self, number: usize) -> Vec<Step> {
        let parent =
            |&at: &usize| (at != Self::ROOT).then(|| self.nodes.values[at].parent as usize);
        let numbers = std::iter::successors(Some(number), parent);
        let mut positions: Vec<_> = numbers.map(|number| self.places(number).into()).collect();
        positions.reverse();
        self.tray.steps_through(self.search.board, &positions)
    }
}

/// Positions that wait their turn: the lowest rank first, and among equals the newest.
#[derive(Default)]
pub(super) struct Queue(BinaryHeap<(Reverse<[u32; 3]>, u32)>);

impl Queue {
    pub(super) fn push(&mut self, rank: [u32; 3], number: usize) -> Result<(), Limit> {
        self.0.try_reserve(1).map_err(|_| Limit::Memory)?;
        self.0.push((Reverse(rank), number as u32));
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Option<([u32; 3], usize)> {
        self.0.pop().map(|(Reverse(rank), number)| (rank, number as usize))
    }
}
