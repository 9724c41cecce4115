//! A board's goal: the places that must be filled, and which blocks may fill each.

use crate::{Block, BlockId, Cell, Grid, Size};

/// What a goal asks for. It never changes, so a board's copies share it.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Goal {
    /// For each block, the position at which the goal shows it, if it does.
    pub(super) targets: Vec<Option<Cell>>,
    /// For each block, the first of those that may stand in for it.
    pub(super) first_alike: Vec<BlockId>,
    /// For each block, whether the goal shows it or one that is alike.
    pub(super) is_wanted: Vec<bool>,
    /// The block that the goal shows in each cell.
    shown: Grid<Option<BlockId>>,
}

impl Goal {
    pub(super) fn new(
        size: Size,
        blocks: &[Block],
        targets: Vec<Option<Cell>>,
        first_alike: Vec<BlockId>,
    ) -> Self {
        let mut shown = Grid::filled(size, None);
        let mut has_target = vec![false; blocks.len()];
        for (index, (block, &target)) in blocks.iter().zip(&targets).enumerate() {
            let Some(target) = target.filter(|&target| size.contains(target)) else { continue };
            has_target[first_alike[index].0] = true;
            for cell in block.cells_at(target).filter(|&cell| size.contains(cell)) {
                shown[cell] = Some(BlockId(index));
            }
        }
        let is_wanted = first_alike.iter().map(|first| has_target[first.0]).collect();
        Self { targets, first_alike, is_wanted, shown }
    }

    /// Whether a block stands just where the goal shows it, or shows one that is alike.
    pub(super) fn is_met_by(&self, id: BlockId, block: &Block) -> bool {
        block.cells().next().and_then(|cell| self.shown[cell]).is_some_and(|shown| {
            self.first_alike[shown.0] == self.first_alike[id.0]
                && self.targets[shown.0] == Some(block.position())
        })
    }
}
