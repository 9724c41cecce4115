//! Making a board. Everything is checked here, once, so that the rules need never doubt it.

use std::collections::HashSet;

use super::{Board, Floor, Kind};
use crate::{Block, BlockId, Cell, Grid, Size};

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
}

impl Board {
    /// The longest side of a block puzzle's tray. Tile boards have
    /// [their own limit](crate::tiles::MAX_SIDE).
    pub const MAX_SIDE: usize = 32;

    /// A block puzzle. The goal lists the blocks that it names, each with its target position.
    pub fn new(
        floor: Grid<Floor>,
        blocks: Vec<Block>,
        goal: impl IntoIterator<Item = (BlockId, Cell)>,
    ) -> Result<Self, BoardError> {
        let size = floor.size();
        if size.area() == 0 || size.width.max(size.height) > Self::MAX_SIDE {
            return Err(BoardError::Size(size));
        }
        check_blocks(&blocks)?;
        let mut targets = vec![None; blocks.len()];
        for (id, position) in goal {
            match targets.get_mut(id.0) {
                Some(target @ None) => *target = Some(position),
                _ => return Err(BoardError::GoalBlock),
            }
        }
        let board = Self::assemble(Kind::Blocks, floor, blocks, targets)?;
        board.check_goal()?;
        Ok(board)
    }

    /// The same puzzle with its blocks at other positions, given in the order of the blocks.
    pub fn arranged(&self, positions: &[Cell]) -> Result<Self, BoardError> {
        if positions.len() != self.blocks.len() {
            return Err(BoardError::Positions);
        }
        let blocks = self.blocks.iter().zip(positions);
        let blocks = blocks.map(|(block, &position)| block.placed_at(position)).collect();
        Self::assemble(self.kind, self.floor.clone(), blocks, self.targets.clone())
    }

    /// Whether a character may label a block. `0` may not, since it is read as an empty cell.
    pub fn is_label(character: char) -> bool {
        character.is_alphanumeric() && character != '0'
    }

    /// Labels to give to new blocks, the most familiar first. There are enough for any tray.
    pub fn labels() -> impl Iterator<Item = char> {
        let alphabets = ['A'..='Z', 'a'..='z', 'À'..='ʯ', 'Α'..='ω', 'Ѐ'..='ԯ', '一'..='俿'];
        alphabets.into_iter().flatten().filter(|letter| letter.is_alphabetic())
    }

    /// Puts the blocks down one by one, each only where it has room.
    pub(crate) fn assemble(
        kind: Kind,
        floor: Grid<Floor>,
        blocks: Vec<Block>,
        targets: Vec<Option<Cell>>,
    ) -> Result<Self, BoardError> {
        let occupants = Grid::filled(floor.size(), None);
        let mut board = Self { kind, floor, blocks, targets, occupants, astray: 0 };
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

    fn check_goal(&self) -> Result<(), BoardError> {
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

fn check_blocks(blocks: &[Block]) -> Result<(), BoardError> {
    let mut labels = HashSet::new();
    for block in blocks {
        let label = block.label();
        if !label.parse().is_ok_and(Board::is_label) {
            return Err(BoardError::Label(label.into()));
        }
        if !labels.insert(label) {
            return Err(BoardError::SameLabel(label.into()));
        }
        if !block.is_one_piece() {
            return Err(BoardError::NotOnePiece(label.into()));
        }
    }
    Ok(())
}
