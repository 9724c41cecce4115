/// A square of the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Cell {
    pub fn new(column: i32, row: i32) -> Cell {
        Cell { column, row }
    }

    pub fn neighbour(self, direction: Direction) -> Cell {
        match direction {
            Direction::Up => Cell::new(self.column, self.row - 1),
            Direction::Down => Cell::new(self.column, self.row + 1),
            Direction::Left => Cell::new(self.column - 1, self.row),
            Direction::Right => Cell::new(self.column + 1, self.row),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Block {
    pub label: char,
    pub cells: Vec<Cell>,
}

impl Block {
    pub fn shift(&mut self, direction: Direction) {
        for cell in &mut self.cells {
            *cell = cell.neighbour(direction);
        }
    }
}
