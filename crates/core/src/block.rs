//! A block: a label, a shape and a position. It knows nothing of the board that it stands on.

use std::sync::Arc;

use crate::{Axis, Cell, Direction, Size};

/// Which of a board's blocks is meant: its place in [`Board::blocks`](crate::Board::blocks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId(pub usize);

/// One rigid piece. A numbered tile is a block of one cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    // A block's label and shape never change, so its copies share them.
    label: Arc<str>,
    shape: Arc<[Cell]>,
    position: Cell,
    axis: Option<Axis>,
}

impl Block {
    /// The block that covers these cells.
    pub fn new(label: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort();
        cells.dedup();
        let left = cells.iter().map(|cell| cell.column).min().unwrap_or(0);
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let position = Cell::new(left, top);
        Self {
            label: label.into(),
            shape: cells.iter().map(|&cell| cell - position).collect(),
            position,
            axis: None,
        }
    }

    /// A block of the same shape, with another label and at another position.
    pub(crate) fn twin(&self, label: &str, position: Cell) -> Self {
        Self { label: label.into(), shape: self.shape.clone(), position, axis: self.axis }
    }

    /// The same block, able to slide only along one axis, as a car does.
    pub fn along(self, axis: Axis) -> Self {
        Self { axis: Some(axis), ..self }
    }

    /// The one axis that it slides along, unless it may go every way.
    pub fn axis(&self) -> Option<Axis> {
        self.axis
    }

    /// Whether it could go this way, if there were room.
    pub fn can_slide(&self, direction: Direction) -> bool {
        self.axis.is_none_or(|axis| axis == direction.axis())
    }

    /// Its letter, or a tile's number.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its cells as seen from its position, in reading order. Blocks that look alike have
    /// equal shapes.
    pub fn shape(&self) -> &[Cell] {
        &self.shape
    }

    /// The top left corner of the smallest rectangle around it.
    pub fn position(&self) -> Cell {
        self.position
    }

    /// The size of the smallest rectangle around it.
    pub fn size(&self) -> Size {
        let width = self.shape.iter().map(|cell| cell.column + 1).max();
        let height = self.shape.iter().map(|cell| cell.row + 1).max();
        Size::new(width.unwrap_or(0) as usize, height.unwrap_or(0) as usize)
    }

    /// The way that it lies, if it is a bar: one cell thick, and longer than that.
    pub fn long_axis(&self) -> Option<Axis> {
        match self.size() {
            Size { width: 2.., height: 1 } => Some(Axis::Horizontal),
            Size { width: 1, height: 2.. } => Some(Axis::Vertical),
            _ => None,
        }
    }

    /// The cells that it covers.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_at(self.position)
    }

    /// The cells that it would cover at another position.
    pub fn cells_at(&self, position: Cell) -> impl Iterator<Item = Cell> {
        self.shape.iter().map(move |&cell| position + cell)
    }

    /// The same block at another position.
    pub fn placed_at(&self, position: Cell) -> Self {
        Self { position, ..self.clone() }
    }

    /// Moves it one cell. Only a board may do this, after it has checked the way.
    pub(crate) fn shift(&mut self, direction: Direction) {
        self.position = self.position.neighbour(direction);
    }

    /// Whether it has cells, and each can be reached from the others through shared edges.
    pub(crate) fn is_one_piece(&self) -> bool {
        let mut is_reached = vec![false; self.shape.len()];
        let mut unvisited: Vec<Cell> = self.shape.first().copied().into_iter().collect();
        while let Some(cell) = unvisited.pop() {
            if let Ok(index) = self.shape.binary_search(&cell)
                && !is_reached[index]
            {
                is_reached[index] = true;
                unvisited.extend(Direction::ALL.map(|direction| cell.neighbour(direction)));
            }
        }
        !self.shape.is_empty() && !is_reached.contains(&false)
    }
}
