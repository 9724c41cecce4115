//! Putting a block puzzle together piece by piece, with one check at the end.

use std::collections::{HashMap, HashSet};

use super::goal::Goal;
use super::setup::BoardError;
use super::{Board, Floor};
use crate::{Block, BlockId, Cell, Grid, Kind};

/// A block puzzle in the making; see [`Board::builder`].
#[derive(Clone, Debug)]
pub struct Builder {
    floor: Grid<Floor>,
    blocks: Vec<Block>,
    targets: Vec<(BlockId, Cell)>,
    groups: Vec<Vec<BlockId>>,
}

impl Board {
    /// Starts a block puzzle on this floor.
    ///
    /// ```
    /// use wiggleroom_core::{Axis, Block, Board, Cell, Direction, Floor, Grid, Size};
    ///
    /// let mut builder = Board::builder(Grid::filled(Size::new(3, 2), Floor::Open));
    /// let a = builder.add(Block::new("A", [Cell::new(0, 0)]).along(Axis::Horizontal));
    /// let b = builder.add(Block::new("B", [Cell::new(1, 0)]).along(Axis::Horizontal));
    /// let mut board = builder.target(a, Cell::new(2, 0)).alike([a, b]).build()?;
    ///
    /// assert!(!board.can_step(b, Direction::Down));
    /// board.step(b, Direction::Right)?;
    /// assert!(board.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn builder(floor: Grid<Floor>) -> Builder {
        Builder { floor, blocks: Vec::new(), targets: Vec::new(), groups: Vec::new() }
    }
}

impl Builder {
    /// Adds a block, and gives the id that it will have.
    pub fn add(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        BlockId(self.blocks.len() - 1)
    }

    /// Makes the goal show a block at a position.
    pub fn target(&mut self, id: BlockId, position: Cell) -> &mut Self {
        self.targets.push((id, position));
        self
    }

    /// Lets these blocks stand in for each other in the goal. They must have one shape and one
    /// axis, and be in no other such group.
    pub fn alike(&mut self, ids: impl IntoIterator<Item = BlockId>) -> &mut Self {
        self.groups.push(ids.into_iter().collect());
        self
    }

    /// Lets any block of the right shape and axis meet each target. It goes for the blocks added
    /// so far, and takes the place of any groups given to [`alike`](Self::alike).
    pub fn alike_by_shape(&mut self) -> &mut Self {
        let mut groups: HashMap<_, Vec<BlockId>> = HashMap::new();
        for (index, block) in self.blocks.iter().enumerate() {
            groups.entry((block.shape(), block.axis())).or_default().push(BlockId(index));
        }
        self.groups = groups.into_values().collect();
        self
    }

    /// Checks it all, and makes the board.
    pub fn build(&self) -> Result<Board, BoardError> {
        let size = self.floor.size();
        if size.area() == 0 || size.width.max(size.height) > Board::MAX_SIDE {
            return Err(BoardError::Size(size));
        }
        self.check_blocks()?;
        let mut targets = vec![None; self.blocks.len()];
        for &(id, position) in &self.targets {
            match targets.get_mut(id.0) {
                Some(target @ None) => *target = Some(position),
                _ => return Err(BoardError::GoalBlock),
            }
        }
        let first_alike = self.first_alike(&targets)?;
        let goal = Goal::new(size, &self.blocks, targets, first_alike);
        let board =
            Board::assemble(Kind::Blocks, self.floor.clone(), self.blocks.clone(), goal.into())?;
        board.check_goal()?;
        Ok(board)
    }

    fn check_blocks(&self) -> Result<(), BoardError> {
        let mut labels = HashSet::new();
        for block in &self.blocks {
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

    /// Blocks that the goal wants are alike only within their group. The others are alike whenever
    /// they look and slide alike, since swapping two of those changes nothing.
    fn first_alike(&self, targets: &[Option<Cell>]) -> Result<Vec<BlockId>, BoardError> {
        let mut firsts: Vec<Option<BlockId>> = vec![None; self.blocks.len()];
        let mut grouped = HashSet::new();
        let look = |id: BlockId| self.blocks.get(id.0).map(|block| (block.shape(), block.axis()));
        for group in &self.groups {
            let Some(&first) = group.iter().min() else { continue };
            for &id in group {
                let block = self.blocks.get(id.0).ok_or(BoardError::GoalBlock)?;
                if look(id) != look(first) || !grouped.insert(id) {
                    return Err(BoardError::NotAlike(block.label().into()));
                }
            }
            if group.iter().any(|id| targets[id.0].is_some()) {
                group.iter().for_each(|id| firsts[id.0] = Some(first));
            }
        }
        let mut first_of_look = HashMap::new();
        let settle = |id: BlockId| match (firsts[id.0], targets[id.0]) {
            (Some(first), _) => first,
            (None, Some(_)) => id,
            (None, None) => *first_of_look.entry(look(id)).or_insert(id),
        };
        Ok((0..self.blocks.len()).map(BlockId).map(settle).collect())
    }
}
