//! A 6×6 car park as bitboards. A cell is a bit of an 8×8 word, whose outer ring is the rim.

use wiggleroom_core::{Block, Board, Cell, Dice, Floor, Grid, Size};

const SIDE: u32 = 6;
/// What a shift of the word takes a cell one row down.
const ROW: u32 = 8;
const RIM: u64 = 0xff81_8181_8181_81ff;
/// The row, counted from 0, in which the first car leaves.
const EXIT_ROW: u32 = 2;
/// The first car's cells at the goal.
pub(super) const EXIT: u64 = 0b11 << ((EXIT_ROW + 1) * ROW + SIDE - 1);
const MOST_WALLS: u32 = 2;

/// A car or a lorry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Car {
    pub(super) cells: u64,
    /// The shift that takes it one cell right, or one cell down.
    pub(super) stride: u32,
}

/// Cars and walls at one position. The first car is the one to free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) cars: Vec<Car>,
    walls: u64,
}

fn bit(column: u32, row: u32) -> u64 {
    1 << ((row + 1) * ROW + column + 1)
}

fn cells(bits: u64) -> impl Iterator<Item = Cell> {
    let size = Size::new(SIDE as usize, SIDE as usize);
    size.cells().filter(move |cell| bits & bit(cell.column as u32, cell.row as u32) != 0)
}

impl Layout {
    /// The first car alone, at the goal.
    pub(super) fn solved() -> Self {
        Self { cars: vec![Car { cells: EXIT, stride: 1 }], walls: 0 }
    }

    /// The layout in one of our own lines of 36 marks: a letter for each car, `A` for the first, `#`
    /// for a wall and `.` for nothing.
    pub(super) fn read(line: &str) -> Self {
        let marked = |wanted: char| {
            let indices = line.chars().zip(0..).filter(|&(mark, _)| mark == wanted);
            indices.fold(0, |cells, (_, index)| cells | bit(index % SIDE, index / SIDE))
        };
        let car = |cells: u64| Car { cells, stride: if cells & cells >> 1 == 0 { ROW } else { 1 } };
        let cars = ('A'..='Z').map(marked).filter(|&cells| cells != 0).map(car).collect();
        Self { cars, walls: marked('#') }
    }

    /// The cells of the rim, the walls and the cars.
    pub(super) fn occupied(&self) -> u64 {
        self.cars.iter().fold(RIM | self.walls, |cells, car| cells | car.cells)
    }

    /// How many cars and walls there are, besides the first car.
    pub(super) fn obstacles(&self) -> usize {
        self.cars.len() - 1 + self.walls.count_ones() as usize
    }

    /// Takes away one of the obstacles. The cars are counted first.
    pub(super) fn remove(&mut self, obstacle: usize) {
        match (obstacle + 1).checked_sub(self.cars.len()) {
            None => _ = self.cars.remove(obstacle + 1),
            Some(wall) => {
                let later = (0..wall).fold(self.walls, |walls, _| walls & (walls - 1));
                self.walls ^= later & later.wrapping_neg();
            }
        }
    }

    /// Adds a car or a wall somewhere, unless there is no room. Nothing is put in the first car's
    /// row that could not leave it.
    pub(super) fn add(&mut self, dice: &mut Dice) {
        let occupied = self.occupied();
        let is_free = |cells: u64| cells & occupied == 0;
        let mut choices: Vec<(Car, usize)> = Vec::new();
        for (column, row) in (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (column, row))) {
            let first = bit(column, row);
            for stride in [1, ROW].into_iter().filter(|&stride| stride == ROW || row != EXIT_ROW) {
                let two = first | first << stride;
                let three = two | two << stride;
                choices.extend(is_free(two).then_some((Car { cells: two, stride }, 4)));
                choices.extend(is_free(three).then_some((Car { cells: three, stride }, 3)));
            }
            if row != EXIT_ROW && is_free(first) && self.walls.count_ones() < MOST_WALLS {
                choices.push((Car { cells: first, stride: 0 }, 1));
            }
        }
        let mut roll = dice.below(choices.iter().map(|(_, weight)| weight).sum());
        for (car, weight) in choices {
            match roll.checked_sub(weight) {
                Some(rest) => roll = rest,
                None if car.stride == 0 => return self.walls |= car.cells,
                None => return self.cars.push(car),
            }
        }
    }

    /// The puzzle, with the first car as `A` and the others lettered in reading order.
    pub(super) fn board(&self) -> Board {
        let mut floor = Grid::filled(Size::new(SIDE as usize, SIDE as usize), Floor::Open);
        cells(self.walls).for_each(|cell| floor[cell] = Floor::Wall);
        let mut cars = self.cars.clone();
        tiny_sort::stable::sort_by_key(&mut cars[1..], |car| car.cells.trailing_zeros());
        let mut builder = Board::builder(floor);
        for (label, car) in Board::labels().zip(cars) {
            let block = Block::new(&label.to_string(), cells(car.cells));
            let axis = block.long_axis().expect("a car is a bar");
            let id = builder.add(block.along(axis));
            if id.0 == 0 {
                builder.target(id, Cell::new(SIDE as i32 - 2, EXIT_ROW as i32));
            }
        }
        builder.build().expect("the cars lie apart")
    }
}
