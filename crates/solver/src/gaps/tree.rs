//! Positions of one crowd, each held as the steps that lead to it from its parent. Among thousands
//! of blocks it is far cheaper to walk from one to another than to copy them.

use std::ops::{Index, Range};

use wiggleroom_core::Step;

use super::crowd::Crowd;
use crate::Limit;

pub(super) struct Node {
    pub(super) parent: usize,
    /// The length of the way from the root.
    pub(super) cost: u32,
    /// Its steps from the parent, and how many the crowd has made in all when it is here.
    steps: Range<usize>,
    made: usize,
}

pub(super) struct Tree {
    /// Parents come before their children.
    nodes: Vec<Node>,
    steps: Vec<Step>,
    /// The node that the crowd is at, or has gone on from.
    current: usize,
}

impl Tree {
    pub(super) const ROOT: usize = 0;

    pub(super) fn new(crowd: &Crowd<'_>) -> Self {
        let root = Node { parent: Self::ROOT, cost: 0, steps: 0..0, made: crowd.steps.len() };
        Self { nodes: vec![root], steps: Vec::new(), current: Self::ROOT }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>() + self.steps.capacity() * size_of::<Step>()
    }

    pub(super) fn steps_to(&self, node: usize) -> &[Step] {
        &self.steps[self[node].steps.clone()]
    }

    /// The length of the way from the root to where the crowd is.
    pub(super) fn cost(&self, crowd: &Crowd<'_>) -> u32 {
        self[self.current].cost + crowd.length_after(self[self.current].made)
    }

    /// Makes a node of where the crowd is.
    pub(super) fn add(&mut self, crowd: &Crowd<'_>, cost: u32) -> Result<usize, Limit> {
        let (new, first) = (&crowd.steps[self[self.current].made..], self.steps.len());
        self.steps.try_reserve(new.len()).and(self.nodes.try_reserve(1)).or(Err(Limit::Memory))?;
        self.steps.extend(new);
        let (steps, made) = (first..self.steps.len(), crowd.steps.len());
        self.nodes.push(Node { parent: self.current, cost, steps, made });
        Ok(self.nodes.len() - 1)
    }

    /// Takes the crowd back to the last node that two have in common, and on from there. It has been
    /// at each node before, so it has room for their steps.
    pub(super) fn go_to(&mut self, crowd: &mut Crowd<'_>, node: usize) {
        let (mut common, mut other, mut onwards) = (self.current, node, Vec::new());
        while common != other {
            if common > other {
                common = self[common].parent;
            } else {
                onwards.push(other);
                other = self[other].parent;
            }
        }
        crowd.rewind(self[common].made);
        for &next in onwards.iter().rev() {
            self.steps_to(next).iter().for_each(|&step| crowd.step(step));
        }
        self.current = node;
    }
}

impl Index<usize> for Tree {
    type Output = Node;

    fn index(&self, node: usize) -> &Node {
        &self.nodes[node]
    }
}
