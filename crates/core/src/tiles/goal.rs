//! The orders that tiles are sorted into.

use crate::{Board, Cell, Direction, Grid, Size};

/// Where the tiles belong.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Row by row with the gap last: `1 2 3/4 5 6/7 8 0`.
    #[default]
    Standard,
    /// Row by row with the gap first: `0 1 2/3 4 5/6 7 8`.
    GapFirst,
    /// Clockwise from the top left, ending on the gap: `1 2 3/8 0 4/7 6 5`.
    Spiral,
    /// Left to right, then right to left, ending on the gap: `1 2 3/6 5 4/7 8 0`.
    Snake,
    /// Any position, as its numbers in reading order.
    Position(Vec<usize>),
}

impl Goal {
    /// The goals that have a name, and fit every size.
    pub const NAMED: [Self; 4] = [Self::Standard, Self::GapFirst, Self::Spiral, Self::Snake];

    /// The goal of a tile board: a named one where that fits.
    pub fn of(board: &Board) -> Self {
        let numbers = goal_numbers(board);
        let named = Self::NAMED.into_iter().find(|goal| goal.numbers(board.size()) == numbers);
        named.unwrap_or(Self::Position(numbers))
    }

    /// `standard`, `gap-first`, `spiral` or `snake`.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Self::Standard => Some("standard"),
            Self::GapFirst => Some("gap-first"),
            Self::Spiral => Some("spiral"),
            Self::Snake => Some("snake"),
            Self::Position(_) => None,
        }
    }

    /// The goal with this name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_it = |goal: &Self| goal.name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        Self::NAMED.into_iter().find(is_it)
    }

    /// Its numbers on a board of this size, in reading order.
    pub fn numbers(&self, size: Size) -> Vec<usize> {
        let path: Vec<Cell> = match self {
            Self::Position(numbers) => return numbers.clone(),
            Self::GapFirst => return (0..size.area()).collect(),
            Self::Standard => size.cells().collect(),
            Self::Spiral => spiral(size),
            Self::Snake => snake(size),
        };
        let mut numbers = Grid::filled(size, 0);
        for (number, cell) in (1..size.area()).zip(path) {
            numbers[cell] = number;
        }
        numbers.values().to_vec()
    }
}

/// The numbers of a tile board's goal.
pub fn goal_numbers(board: &Board) -> Vec<usize> {
    let mut numbers = Grid::filled(board.size(), 0);
    for id in board.ids() {
        if let Some(target) = board.target(id) {
            numbers[target] = id.0 + 1;
        }
    }
    numbers.values().to_vec()
}

fn snake(size: Size) -> Vec<Cell> {
    let mirrored = |cell: Cell| Cell::new(size.width as i32 - 1 - cell.column, cell.row);
    size.cells().map(|cell| if cell.row % 2 == 0 { cell } else { mirrored(cell) }).collect()
}

fn spiral(size: Size) -> Vec<Cell> {
    use Direction::{Down, Left, Right, Up};
    let mut visited = Grid::filled(size, false);
    let mut path = Vec::new();
    let mut cell = Cell::new(-1, 0);
    for direction in [Right, Down, Left, Up].into_iter().cycle() {
        if path.len() == size.area() {
            break;
        }
        while visited.get(cell.neighbour(direction)) == Some(&false) {
            cell = cell.neighbour(direction);
            visited[cell] = true;
            path.push(cell);
        }
    }
    path
}
