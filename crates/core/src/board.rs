//! A board: a floor, the blocks on it and a goal. It alone knows which cells are occupied and
//! whether a block may move. How a board is made and checked is in the folder `board`.

mod abilities;
pub(crate) mod builder;
mod goal;
pub(crate) mod setup;

use std::ops::Index;
use std::sync::Arc;

use self::goal::Goal;
use crate::{Block, BlockId, Cell, Direction, Grid, Kind, Size};

/// What a cell of the tray is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Floor {
    /// Any block may cross it.
    Open,
    /// No block may.
    Wall,
    /// Only blocks that the goal wants may.
    Gate,
}

/// A block tried to step where there is no room for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the way is blocked")]
pub struct Blocked;

/// A puzzle at one position. It is valid from the moment it is made, and stays so.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    kind: Kind,
    floor: Grid<Floor>,
    blocks: Vec<Block>,
    goal: Arc<Goal>,
    /// Which block covers each cell.
    occupants: Grid<Option<BlockId>>,
    /// How many targets no block is home at. A win is seen without visiting them all.
    unmet: usize,
}

impl Board {
    /// A block may step a way that it slides, if each cell that it would cover has room for it.
    pub fn can_step(&self, id: BlockId, direction: Direction) -> bool {
        self.blocks.get(id.0).is_some_and(|block| {
            block.can_slide(direction)
                && block.cells().all(|cell| self.has_room_for(id, cell.neighbour(direction)))
        })
    }

    /// A cell has room for a block if the floor lets it pass and no other block is there.
    fn has_room_for(&self, id: BlockId, cell: Cell) -> bool {
        self.lets_pass(id, cell) && self.block_at(cell).is_none_or(|other| other == id)
    }

    /// Walls stop every block, and gates stop those that the goal does not want.
    pub fn lets_pass(&self, id: BlockId, cell: Cell) -> bool {
        match self.floor(cell) {
            Floor::Open => true,
            Floor::Wall => false,
            Floor::Gate => self.is_wanted(id),
        }
    }

    /// Moves a block one cell. This is the only way in which a board ever changes.
    pub fn step(&mut self, id: BlockId, direction: Direction) -> Result<(), Blocked> {
        if !self.can_step(id, direction) {
            return Err(Blocked);
        }
        self.lift(id);
        self.blocks[id.0].shift(direction);
        self.put_down(id);
        Ok(())
    }

    fn lift(&mut self, id: BlockId) {
        for cell in self.blocks[id.0].cells() {
            self.occupants[cell] = None;
        }
        self.unmet += usize::from(self.is_home(id));
    }

    fn put_down(&mut self, id: BlockId) {
        for cell in self.blocks[id.0].cells() {
            self.occupants[cell] = Some(id);
        }
        self.unmet -= usize::from(self.is_home(id));
    }

    /// A block is home when it stands at its target, or at that of a block that is alike.
    pub fn is_home(&self, id: BlockId) -> bool {
        self.goal.is_met_by(id, &self[id])
    }

    /// The puzzle is solved when a block is home at every target.
    pub fn is_solved(&self) -> bool {
        self.unmet == 0
    }

    /// Where the goal shows a block, if it shows the block at all.
    pub fn target(&self, id: BlockId) -> Option<Cell> {
        *self.goal.targets.get(id.0)?
    }

    /// The first of the blocks that are alike with this one: swapping two of them changes nothing.
    /// A block with a target is like no other, unless the puzzle says so.
    pub fn first_alike(&self, id: BlockId) -> BlockId {
        self.goal.first_alike[id.0]
    }

    /// Whether a block can meet a target: its own, or that of a block that is alike.
    pub fn is_wanted(&self, id: BlockId) -> bool {
        self.goal.is_wanted.get(id.0) == Some(&true)
    }

    /// The tray's width and height.
    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// What a cell is made of. Everything outside the tray is wall.
    pub fn floor(&self, cell: Cell) -> Floor {
        self.floor.get(cell).copied().unwrap_or(Floor::Wall)
    }

    /// All the blocks. They keep their order as they move.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The ids of all the blocks.
    pub fn ids(&self) -> impl Iterator<Item = BlockId> + use<> {
        (0..self.blocks.len()).map(BlockId)
    }

    /// The block that covers a cell.
    pub fn block_at(&self, cell: Cell) -> Option<BlockId> {
        *self.occupants.get(cell)?
    }

    /// The first block with this label. Only equal tiles share one.
    pub fn find(&self, label: &str) -> Option<BlockId> {
        self.ids().find(|&id| self[id].label() == label)
    }

    /// The cells that are neither wall nor covered.
    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        let is_gap =
            |&cell: &Cell| self.floor(cell) != Floor::Wall && self.block_at(cell).is_none();
        self.size().cells().filter(is_gap)
    }
}

impl Index<BlockId> for Board {
    type Output = Block;

    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.0]
    }
}
