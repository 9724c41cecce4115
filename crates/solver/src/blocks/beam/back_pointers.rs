//! How each position of a beam was reached. Most lineages die out within a few layers, and are dropped
//! from time to time.

use super::placements::Action;
use super::selection::Child;
use crate::Limit;
use crate::bfs::reserve;

/// So many layers are added between two collections.
const SPAN: usize = 8;

/// A way through a beam.
pub(super) struct Lineage {
    /// Which of the first positions it starts from.
    pub(super) start: usize,
    pub(super) actions: Vec<Action>,
}

/// For each layer after the start, each position's parent in the layer before, and the move from it.
#[derive(Default)]
pub(super) struct BackPointers(Vec<Vec<(u32, Action)>>);

impl BackPointers {
    pub(super) fn add_layer(&mut self, children: &[Child]) -> Result<(), Limit> {
        let layer = self.0.push_mut(Vec::new());
        reserve(layer, children.len())?;
        layer.extend(children.iter().map(|child| (child.parent, child.action)));
        if self.0.len().is_multiple_of(SPAN) {
            self.collect_garbage()?;
        }
        Ok(())
    }

    /// The way to a child of the last layer.
    pub(super) fn lineage_to(&self, child: &Child) -> Lineage {
        let (mut actions, mut index) = (vec![child.action], child.parent);
        for layer in self.0.iter().rev() {
            let (parent, action) = layer[index as usize];
            actions.push(action);
            index = parent;
        }
        actions.reverse();
        Lineage { start: index as usize, actions }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.0.iter().map(|layer| size_of_val(&layer[..]) as u64).sum()
    }

    fn collect_garbage(&mut self) -> Result<(), Limit> {
        let mut numbers: Vec<u32> = Vec::new();
        for depth in (1..self.0.len()).rev() {
            let (earlier, later) = self.0.split_at_mut(depth);
            let (parents, children) = (&mut earlier[depth - 1], &mut later[0]);
            numbers.clear();
            reserve(&mut numbers, parents.len())?;
            numbers.resize(parents.len(), 0);
            children.iter().for_each(|&(parent, _)| numbers[parent as usize] = 1);
            let mut kept = 0;
            for (index, number) in numbers.iter_mut().enumerate() {
                parents[kept as usize] = parents[index];
                kept += std::mem::replace(number, kept);
            }
            parents.truncate(kept as usize);
            parents.shrink_to_fit();
            children.iter_mut().for_each(|(parent, _)| *parent = numbers[*parent as usize]);
        }
        Ok(())
    }
}
