//! From a picture to a floor and its blocks, by what each mark means.

use std::collections::{BTreeSet, HashSet};

use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::groups;
use crate::text::printable::excerpt;
use crate::text::scan::table::Table;
use crate::{Block, Board, BoardError, Cell, Direction, Floor, Grid, Size};

/// How touching cells with one mark are cut into blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// They are one block.
    Whole,
    /// They are rectangles of this size.
    Into(Size),
    /// They are dominoes that lie either way.
    Dominoes,
}

impl Cut {
    pub(crate) const SMALL: Self = Self::Into(Size::new(1, 1));
    pub(crate) const WIDE: Self = Self::Into(Size::new(2, 1));
    pub(crate) const TALL: Self = Self::Into(Size::new(1, 2));
    pub(crate) const BIG: Self = Self::Into(Size::new(2, 2));

    /// The cells of each block, or else a cell that no block takes beyond doubt.
    pub(crate) fn apply(self, cells: Vec<Cell>) -> Result<Vec<Vec<Cell>>, Cell> {
        if self == Self::Whole {
            return Ok(vec![cells]);
        }
        let mut left: BTreeSet<Cell> = cells.into_iter().collect();
        let mut pieces = Vec::new();
        while let Some(&first) = left.first() {
            let piece = match self {
                Self::Into(size) => size.cells().map(|cell| first + cell).collect(),
                _ => left.iter().find_map(|&cell| only_domino(&left, cell)).ok_or(first)?,
            };
            if !piece.iter().all(|cell| left.remove(cell)) {
                return Err(first);
            }
            pieces.push(piece);
        }
        Ok(pieces)
    }
}

/// The domino that a cell must be part of, if it has only one neighbour.
fn only_domino(cells: &BTreeSet<Cell>, cell: Cell) -> Option<Vec<Cell>> {
    let neighbours = Direction::ALL.map(|direction| cell.neighbour(direction));
    let mut neighbours = neighbours.into_iter().filter(|next| cells.contains(next));
    let other = neighbours.next()?;
    neighbours.next().is_none().then(|| vec![cell, other])
}

/// What a mark stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning<'a> {
    Floor(Floor),
    /// Part of a block that goes by this mark.
    Block(&'a str, Cut),
}

pub(crate) const EMPTY: Meaning<'static> = Meaning::Floor(Floor::Open);

/// The meaning of each mark that a form has.
pub(crate) type Legend<'a> = &'a dyn Fn(&str) -> Option<Meaning<'_>>;

/// The legend of our own pictures.
pub(crate) fn letters(mark: &str) -> Option<Meaning<'_>> {
    match mark {
        "" | "." | "0" | "@" | "?" | "_" => Some(EMPTY),
        "#" => Some(Meaning::Floor(Floor::Wall)),
        "=" => Some(Meaning::Floor(Floor::Gate)),
        // A name with these in it is a piece of code.
        _ if mark.contains(['[', ']', '{', '}', '=']) => None,
        _ => mark.starts_with(char::is_alphanumeric).then_some(Meaning::Block(mark, Cut::Whole)),
    }
}

/// The marks of a table. One that is a single row is folded to the size, if that fits.
pub(crate) fn marks<'a>(table: &Table<'a>, fold: Option<Size>) -> Result<Grid<&'a str>, ReadError> {
    let size = table.size()?;
    let size = fold.filter(|fold| size.height == 1 && fold.area() == size.width).unwrap_or(size);
    check_size(size).map_err(|fault| table.error(fault))?;
    let mut cells = table.cells();
    Ok(Grid::from_fn(size, |_| cells.next().map_or("", |(_, text)| text)))
}

pub(crate) fn check_size(size: Size) -> Result<Size, Fault> {
    let fits = size.area() > 0 && size.width.max(size.height) <= Board::MAX_SIDE;
    if fits { Ok(size) } else { Err(BoardError::Size(size).into()) }
}

/// A floor and the blocks on it. Their labels are as written, and may repeat.
pub(crate) struct Drawing {
    pub(crate) floor: Grid<Floor>,
    pub(crate) blocks: Vec<Block>,
    /// The line of each row, where it has one.
    pub(crate) lines: Vec<usize>,
}

impl Drawing {
    pub(crate) fn new(
        table: &Table<'_>,
        fold: Option<Size>,
        legend: Legend<'_>,
    ) -> Result<Self, ReadError> {
        let marks = marks(table, fold)?;
        let lines = table.cells().step_by(marks.size().width).map(|(line, _)| line).collect();
        Self::of_marks(&marks, lines, legend)
    }

    pub(crate) fn of_marks(
        marks: &Grid<&str>,
        lines: Vec<usize>,
        legend: Legend<'_>,
    ) -> Result<Self, ReadError> {
        let size = marks.size();
        let mut drawing =
            Self { floor: Grid::filled(size, Floor::Open), blocks: Vec::new(), lines };
        let mut parts = Grid::filled(size, None);
        for cell in size.cells() {
            match legend(marks[cell]) {
                Some(Meaning::Floor(floor)) => drawing.floor[cell] = floor,
                Some(Meaning::Block(mark, cut)) => parts[cell] = Some((mark, cut)),
                None => return Err(drawing.error(cell, stranger(marks[cell]))),
            }
        }
        for ((mark, cut), cells) in size.cells().filter_map(|cell| groups::take(&mut parts, cell)) {
            let broken =
                |cell| drawing.error(cell, Fault::BrokenBlock(excerpt(marks[cell], 20), cell));
            let pieces = cut.apply(cells).map_err(broken)?;
            drawing.blocks.extend(pieces.into_iter().map(|cells| Block::new(mark, cells)));
        }
        tiny_sort::stable::sort_by_key(&mut drawing.blocks, |block| block.cells().next());
        Ok(drawing)
    }

    pub(crate) fn error(&self, cell: Cell, fault: Fault) -> ReadError {
        match self.lines.get(cell.row as usize) {
            Some(&line) => ReadError::at(line, fault),
            None => ReadError::new(fault),
        }
    }

    /// Checks another picture of the same tray, and learns the gates that blocks hide here.
    pub(crate) fn overlay(&mut self, other: Self) -> Result<Self, ReadError> {
        let (size, found) = (self.floor.size(), other.floor.size());
        if found != size {
            return Err(other.error(Cell::default(), Fault::GoalSize { goal: found, board: size }));
        }
        let covered: HashSet<Cell> = self.blocks.iter().flat_map(Block::cells).collect();
        for cell in size.cells() {
            match other.floor[cell] {
                Floor::Gate if covered.contains(&cell) => self.floor[cell] = Floor::Gate,
                floor if floor == Floor::Open || floor == self.floor[cell] => {}
                _ => return Err(other.error(cell, Fault::StrayFloor(cell))),
            }
        }
        Ok(other)
    }
}

fn stranger(text: &str) -> Fault {
    if text.starts_with(char::REPLACEMENT_CHARACTER) {
        Fault::Undecodable
    } else {
        Fault::NotAMark(excerpt(text, 20))
    }
}

/// The rectangle of this size whose top left cell is this one, if it lies on the tray.
pub(crate) fn rectangle(corner: Cell, size: Size, tray: Size) -> Option<Block> {
    let fits = |from: i32, length: usize, side: usize| {
        usize::try_from(from).is_ok_and(|from| length > 0 && from.saturating_add(length) <= side)
    };
    (fits(corner.column, size.width, tray.width) && fits(corner.row, size.height, tray.height))
        .then(|| Block::new("", size.cells().map(|cell| corner + cell)))
}
