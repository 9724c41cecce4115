//! A board: a floor, the blocks on it and a goal. It alone knows which cells are occupied and
//! whether a block may move. How a board is checked when it is made is in `board/setup.rs`.

pub(crate) mod setup;

use std::ops::Index;

use crate::{Block, BlockId, Cell, Direction, Grid, Size};

/// What a cell of the tray is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Floor {
    /// Any block may cross it.
    Open,
    /// No block may.
    Wall,
    /// Only blocks named in the goal may.
    Gate,
}

/// The two families of puzzle. They share every rule, but are written and counted differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Lettered blocks of any shape, as in Klotski.
    Blocks,
    /// Numbered tiles and one gap, as in the fifteen puzzle. See [`tiles`](crate::tiles).
    Tiles,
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
    /// For each block, the position that the goal wants it at, if the goal names it.
    targets: Vec<Option<Cell>>,
    /// Which block covers each cell.
    occupants: Grid<Option<BlockId>>,
    /// How many blocks are away from their targets. A win is seen without visiting them all.
    astray: usize,
}

impl Board {
    /// A block may step where each cell that it would cover is free, or its own.
    pub fn can_step(&self, id: BlockId, direction: Direction) -> bool {
        self.blocks.get(id.0).is_some_and(|block| {
            block.cells().all(|cell| self.has_room_for(id, cell.neighbour(direction)))
        })
    }

    /// A cell has room for a block if the floor lets it pass and no other block is there.
    fn has_room_for(&self, id: BlockId, cell: Cell) -> bool {
        self.lets_pass(id, cell) && self.block_at(cell).is_none_or(|other| other == id)
    }

    /// Walls stop every block, and gates stop those that the goal does not name.
    pub fn lets_pass(&self, id: BlockId, cell: Cell) -> bool {
        match self.floor(cell) {
            Floor::Open => true,
            Floor::Wall => false,
            Floor::Gate => self.target(id).is_some(),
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
        self.astray -= usize::from(self.is_astray(id));
    }

    fn put_down(&mut self, id: BlockId) {
        for cell in self.blocks[id.0].cells() {
            self.occupants[cell] = Some(id);
        }
        self.astray += usize::from(self.is_astray(id));
    }

    fn is_astray(&self, id: BlockId) -> bool {
        self.target(id).is_some_and(|target| target != self[id].position())
    }

    /// The puzzle is solved when every block that the goal names stands at its target.
    pub fn is_solved(&self) -> bool {
        self.astray == 0
    }

    /// Blocks or tiles.
    pub fn kind(&self) -> Kind {
        self.kind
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

    /// The block with this label.
    pub fn find(&self, label: &str) -> Option<BlockId> {
        self.ids().find(|&id| self[id].label() == label)
    }

    /// The position at which the goal wants a block, if it names the block at all.
    pub fn target(&self, id: BlockId) -> Option<Cell> {
        *self.targets.get(id.0)?
    }

    /// The cells that are neither wall nor covered. A tile board has exactly one.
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
