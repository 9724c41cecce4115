//! Which tiles go in together, and in what order.
//!
//! Lines are taken off the board's sides until only a square is left round the gap's home: rows
//! first, and then columns. That is why it works for any goal.

use wiggleroom_core::{Axis, Cell, Direction, Size};

use crate::stage::Aim;

/// The cells of one stage.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) aim: Aim,
    /// Along their line, so that a pair ends in the corner. The last square's go round it.
    pub(super) cells: Vec<Cell>,
    /// From their line into the rest of the board.
    pub(super) inward: Direction,
}

/// What is left of the board, by its first and its last cell.
struct Rest(Cell, Cell);

impl Rest {
    /// The line along one side, if it can be spared.
    fn line(&self, side: Direction, gap_home: Cell) -> Option<Vec<Cell>> {
        let Self(first, last) = *self;
        let (mut line, depth): (Vec<Cell>, _) = match side.axis() {
            Axis::Vertical => {
                let row = if side == Direction::Up { first.row } else { last.row };
                let cells = (first.column..=last.column).map(|column| Cell::new(column, row));
                (cells.collect(), last.row - first.row)
            }
            Axis::Horizontal => {
                let column = if side == Direction::Left { first.column } else { last.column };
                let cells = (first.row..=last.row).map(|row| Cell::new(column, row));
                (cells.collect(), last.column - first.column)
            }
        };
        if onwards(gap_home).iter().any(|way| way.axis() != side.axis() && is_backwards(*way)) {
            line.reverse();
        }
        (depth > 1 && !line.contains(&gap_home)).then_some(line)
    }

    fn take(&mut self, side: Direction) {
        let corner = if is_backwards(side) { &mut self.0 } else { &mut self.1 };
        *corner = corner.neighbour(side.opposite());
    }
}

fn is_backwards(direction: Direction) -> bool {
    matches!(direction, Direction::Up | Direction::Left)
}

/// The ways in which rows and columns are filled: as one reads, unless the gap's home is at their
/// start.
pub(super) fn onwards(gap_home: Cell) -> [Direction; 2] {
    [
        if gap_home.column == 0 { Direction::Left } else { Direction::Right },
        if gap_home.row == 0 { Direction::Up } else { Direction::Down },
    ]
}

/// Every group, in order. A line whose cells are all `is_kept` goes before its turn.
pub(super) fn groups(size: Size, gap_home: Cell, is_kept: impl Fn(Cell) -> bool) -> Vec<Group> {
    let mut rest = Rest(Cell::default(), size.cell_at(size.area() - 1));
    let mut groups = Vec::new();
    loop {
        let lines = Direction::ALL.map(|side| Some((side, rest.line(side, gap_home)?)));
        let mut lines = lines.iter().flatten();
        let kept = lines.clone().find(|(_, line)| line.iter().all(|&cell| is_kept(cell)));
        let Some((side, line)) = kept.or(lines.next()) else { break };
        let (singles, pair) = line.split_at(line.len() - 2);
        let group =
            |aim, cells: &[Cell]| Group { aim, cells: cells.into(), inward: side.opposite() };
        groups.extend(singles.chunks(1).map(|single| group(Aim::Tile, single)));
        let is_row = side.axis() == Axis::Vertical;
        groups.push(group(if is_row { Aim::RowPair } else { Aim::ColumnPair }, pair));
        rest.take(*side);
    }
    let Rest(first, last) = rest;
    let [right, below] = [Direction::Right, Direction::Down].map(|way| first.neighbour(way));
    let cells = vec![first, right, last, below];
    groups.push(Group { aim: Aim::LastThree, cells, inward: Direction::Down });
    groups
}
