//! A rectangle of values, one for each cell.

use std::ops::{Index, IndexMut};

use crate::{Cell, Size};

/// One value for each cell of a rectangle. Indexing panics outside it; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with the same value in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; size.area()];
        Self { size, values }
    }

    /// A grid whose values are worked out cell by cell, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let values = size.cells().map(value).collect();
        Self { size, values }
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in a cell, or nothing outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.index_of(cell).map(|index| &self.values[index])
    }

    /// All the values, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("a cell inside the grid")
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.size.index_of(cell).expect("a cell inside the grid");
        &mut self.values[index]
    }
}
