//! Making a board. Everything is checked here, once, so that the rules need never doubt it.

use std::collections::HashSet;
use std::sync::Arc;

use super::goal::Goal;
use super::{Board, Floor};
use crate::{Block, BlockId, Cell, Grid, Kind, Size};

/// Why some blocks and a floor do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The tray is larger than [`Board::MAX_SIDE`], or has no cells.
    #[error("a tray is from 1x1 to {max}x{max}, and this one is {0}", max = Board::MAX_SIDE)]
    Size(Size),
    /// A label is not one letter or digit.
    #[error("{0:?} cannot be a block's label: use one letter, or a digit from 1 to 9")]
    Label(String),
    /// Two blocks have one label.
    #[error("two blocks are called {0}")]
    SameLabel(String),
    /// A block has no cells, or they do not hang together.
    #[error("block {0} is not one piece")]
    NotOnePiece(String),
    /// A block stands off the tray, on a wall, on another block, or on a gate closed to it.
    #[error("block {0} has no room at {1}")]
    NoRoom(String, Cell),
    /// The goal puts a block where it cannot stand.
    #[error("in the goal, block {0} has no room at {1}")]
    NoRoomInGoal(String, Cell),
    /// The goal names no block.
    #[error("the goal names no block")]
    NoGoal,
    /// The goal names a block that is not there, or one block twice.
    #[error("the goal must name blocks that are on the board, each once")]
    GoalBlock,
    /// [`Board::arranged`] got too few or too many positions.
    #[error("each block needs exactly one position")]
    Positions,
    /// A block differs from those that it is said to be alike with, or is in two such groups.
    #[error("block {0} must have its group's shape and axis, and be in one group only")]
    NotAlike(String),
}

impl Board {
    /// The longest side of a tray. Plain tile boards have
    /// [their own limit](crate::tiles::MAX_SIDE).
    pub const MAX_SIDE: usize = 100;

    /// A block puzzle. The goal lists the blocks that it names, each with its target position.
    /// The [`builder`](Self::builder) can say more.
    pub fn new(
        floor: Grid<Floor>,
        blocks: Vec<Block>,
        goal: impl IntoIterator<Item = (BlockId, Cell)>,
    ) -> Result<Self, BoardError> {
        let mut builder = Self::builder(floor);
        for block in blocks {
            builder.add(block);
        }
        for (id, position) in goal {
            builder.target(id, position);
        }
        builder.build()
    }

    /// The same puzzle with its blocks at other positions, given in the order of the blocks.
    pub fn arranged(&self, positions: &[Cell]) -> Result<Self, BoardError> {
        if positions.len() != self.blocks.len() {
            return Err(BoardError::Positions);
        }
        let blocks = self.blocks.iter().zip(positions);
        let blocks = blocks.map(|(block, &position)| block.placed_at(position)).collect();
        Self::assemble(self.kind, self.floor.clone(), blocks, self.goal.clone())
    }

    /// Whether a character may label a block. `0` may not, since it is read as an empty cell.
    pub fn is_label(character: char) -> bool {
        character.is_alphanumeric() && character != '0'
    }

    /// Labels to give to new blocks, the most familiar first. There are enough for any tray.
    pub fn labels() -> impl Iterator<Item = char> {
        let alphabets = ['A'..='Z', 'a'..='z', 'À'..='ʯ', 'Α'..='ω', 'Ѐ'..='ԯ', '一'..='鿿'];
        alphabets.into_iter().flatten().filter(|letter| letter.is_alphabetic())
    }

    /// A tile board, from tiles that each have a cell and a target of their own. Equal tiles are
    /// next to each other in the list.
    pub(crate) fn of_tiles(
        kind: Kind,
        floor: Grid<Floor>,
        tiles: Vec<Block>,
        targets: impl Iterator<Item = Cell>,
    ) -> Self {
        let mut first_alike = Vec::with_capacity(tiles.len());
        for equals in tiles.chunk_by(|one, other| one.label() == other.label()) {
            first_alike.resize(first_alike.len() + equals.len(), BlockId(first_alike.len()));
        }
        let goal = Goal::new(floor.size(), &tiles, targets.map(Some).collect(), first_alike);
        Self::assemble(kind, floor, tiles, goal.into()).expect("each tile has a cell of its own")
    }

    /// Puts the blocks down one by one, each only where it has room.
    pub(super) fn assemble(
        kind: Kind,
        floor: Grid<Floor>,
        blocks: Vec<Block>,
        goal: Arc<Goal>,
    ) -> Result<Self, BoardError> {
        let occupants = Grid::filled(floor.size(), None);
        let unmet = goal.targets.iter().flatten().count();
        let mut board = Self { kind, floor, blocks, goal, occupants, unmet };
        for id in board.ids() {
            let block = &board[id];
            let has_room = |cell| board.has_room_for(id, cell);
            if let Some(cell) = board.first_misfit(block, block.position(), has_room) {
                return Err(BoardError::NoRoom(block.label().into(), cell));
            }
            board.put_down(id);
        }
        Ok(board)
    }

    pub(super) fn check_goal(&self) -> Result<(), BoardError> {
        let mut taken = HashSet::new();
        for id in self.ids() {
            let Some(target) = self.target(id) else { continue };
            let has_room = |cell| self.lets_pass(id, cell) && taken.insert(cell);
            if let Some(cell) = self.first_misfit(&self[id], target, has_room) {
                return Err(BoardError::NoRoomInGoal(self[id].label().into(), cell));
            }
        }
        if taken.is_empty() { Err(BoardError::NoGoal) } else { Ok(()) }
    }

    /// The first cell without room that the block would cover at this position.
    fn first_misfit(
        &self,
        block: &Block,
        position: Cell,
        mut has_room: impl FnMut(Cell) -> bool,
    ) -> Option<Cell> {
        if !self.size().contains(position) {
            return Some(position);
        }
        block.cells_at(position).find(|&cell| !has_room(cell))
    }
}
