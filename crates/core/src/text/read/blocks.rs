//! From pictures to a block puzzle.

use std::collections::HashSet;

use super::clean;
use super::picture::{self, KLOTSKI};
use super::remarks::Hash;
use super::rows::Sheet;
use super::table::{Table, Tables};
use crate::text::error::ReadError;
use crate::text::fault::Fault;
use crate::text::options::ReadOptions;
use crate::text::printable::excerpt;
use crate::tiles::Goal;
use crate::{Block, BlockId, Board, BoardError, Cell, Direction, Floor, Grid, Size};

pub(super) fn read(tables: &Tables<'_>, options: &ReadOptions) -> Result<Board, ReadError> {
    let needs_no_goal =
        !tables.has_goal_picture(options) && tables.position.cells().count() == KLOTSKI.area();
    let position =
        Picture::new(&tables.position, options.size.or(needs_no_goal.then_some(KLOTSKI)))?;
    with_goal(position, tables, options)
}

/// The puzzle that starts from this picture.
pub(super) fn with_goal(
    mut position: Picture,
    tables: &Tables<'_>,
    options: &ReadOptions,
) -> Result<Board, ReadError> {
    let size = position.floor.size();
    let mut goal = None;
    for table in [&tables.floor, &tables.goal].into_iter().flatten() {
        let picture = Picture::new(table, Some(size)).and_then(|picture| position.overlay(picture));
        goal = Some(picture.map_err(ReadError::in_goal)?);
    }
    let targets = match (&options.goal, goal) {
        (Some(given), _) => given_goal(given, &mut position).map_err(ReadError::in_given_goal)?,
        (None, Some(goal)) => position.targets(&goal).map_err(ReadError::in_goal)?,
        (None, None) => position.usual_goal()?,
    };
    position.into_board(targets)
}

/// For each block that the goal names, its place in the picture's blocks and its target.
type Targets = Vec<(usize, Cell)>;

fn given_goal(text: &str, position: &mut Picture) -> Result<Targets, ReadError> {
    match Goal::from_name(text.trim()) {
        Some(Goal::Standard) => return position.usual_goal(),
        Some(_) => return Err(ReadError::new(Fault::GoalOfTiles(text.trim().into()))),
        None => {}
    }
    let size = position.floor.size();
    let cleaned = clean::clean(text);
    let sheet = Sheet::new(&cleaned, Hash::Wall)?;
    let mut table = picture::table(&sheet)?;
    if table.lines.get(size.height).is_some_and(|line| line.after_break) {
        position
            .overlay(Picture::new(&picture::only(table.split_off(size.height)), Some(size))?)?;
    }
    let goal = position.overlay(Picture::new(&picture::only(table), Some(size))?)?;
    position.targets(&goal)
}

/// A floor and the groups of like marks on it. Their labels are as written, and may repeat.
pub(super) struct Picture {
    pub(super) floor: Grid<Floor>,
    pub(super) blocks: Vec<Block>,
    /// The line of each row.
    pub(super) lines: Vec<usize>,
}

impl Picture {
    /// Reads a table. One that is a single row is folded to the size, if that fits.
    fn new(table: &Table<'_>, fold: Option<Size>) -> Result<Self, ReadError> {
        let size = table.size()?;
        let size =
            fold.filter(|fold| size.height == 1 && fold.area() == size.width).unwrap_or(size);
        if size.area() == 0 || size.width.max(size.height) > Board::MAX_SIDE {
            return Err(table.error(BoardError::Size(size)));
        }
        let cells: Vec<(usize, &str)> = table.cells().collect();
        let mut floor = Grid::filled(size, Floor::Open);
        let mut labels = Grid::filled(size, None);
        for (cell, &(line, text)) in size.cells().zip(&cells) {
            match text {
                "" | "." | "0" | "@" | "?" | "_" => {}
                "#" => floor[cell] = Floor::Wall,
                "=" => floor[cell] = Floor::Gate,
                _ if text.starts_with(char::is_alphanumeric) => labels[cell] = Some(text),
                _ => return Err(ReadError::at(line, stranger(text))),
            }
        }
        let blocks = size.cells().filter_map(|cell| take_block(&mut labels, cell)).collect();
        Ok(Self {
            floor,
            blocks,
            lines: cells.iter().step_by(size.width).map(|&(line, _)| line).collect(),
        })
    }

    fn error(&self, cell: Cell, fault: Fault) -> ReadError {
        ReadError::at(self.lines[cell.row as usize], fault)
    }

    /// Checks another picture of the same tray, and learns the gates that blocks hide here.
    fn overlay(&mut self, other: Self) -> Result<Self, ReadError> {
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

    fn targets(&self, goal: &Self) -> Result<Targets, ReadError> {
        let mut targets = Targets::new();
        for aim in &goal.blocks {
            let error = |fault| goal.error(aim.position(), fault);
            let index = self.block_meant_by(aim).map_err(error)?;
            if targets.iter().any(|&(other, _)| other == index) {
                return Err(error(Fault::BlockTwice(excerpt(aim.label(), 20))));
            }
            targets.push((index, aim.position()));
        }
        Ok(targets)
    }

    fn block_meant_by(&self, aim: &Block) -> Result<usize, Fault> {
        let with_label = |is_same: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..self.blocks.len()).filter(|&index| is_same(self.blocks[index].label())).collect()
        };
        let mut named = with_label(&|label| label == aim.label());
        if named.is_empty() {
            named = with_label(&|label| label.to_uppercase() == aim.label().to_uppercase());
        }
        let mut alike = named.iter().filter(|&&index| self.blocks[index].shape() == aim.shape());
        let label = || excerpt(aim.label(), 20);
        match (alike.next(), alike.next()) {
            (Some(&index), None) => Ok(index),
            (Some(_), Some(_)) => Err(Fault::BlockAmbiguous(label())),
            (None, _) if named.is_empty() => Err(Fault::BlockUnknown(label())),
            (None, _) => Err(Fault::BlockReshaped(label())),
        }
    }

    /// Klotski's goal, on a 4x5 tray that may have a wall drawn round it.
    fn usual_goal(&self) -> Result<Targets, ReadError> {
        let size = self.floor.size();
        let is_wall = |row| {
            [0, 5]
                .iter()
                .all(|&column| self.floor.get(Cell::new(column, row)) == Some(&Floor::Wall))
        };
        let is_walled = size == Size::new(6, 7) && (0..7).all(is_wall);
        let is_big = |&index: &usize| {
            self.blocks[index].size() == Size::new(2, 2) && self.blocks[index].shape().len() == 4
        };
        match (0..self.blocks.len()).filter(is_big).collect::<Vec<_>>()[..] {
            [big] if size == KLOTSKI => Ok(vec![(big, Cell::new(1, 3))]),
            [big] if is_walled => Ok(vec![(big, Cell::new(2, 4))]),
            _ if size.height == 1 => Err(self.error(Cell::default(), Fault::OneRow)),
            _ => Err(self.error(Cell::default(), Fault::NoGoal(size))),
        }
    }

    /// Blocks are ordered by label, so that a board is written and read back equal wherever they stand.
    fn into_board(self, targets: Targets) -> Result<Board, ReadError> {
        let named = with_own_labels(&self.blocks);
        let mut blocks = named.clone();
        blocks.sort_by(|one, other| one.label().cmp(other.label()));
        let id = |index: usize| {
            BlockId(blocks.partition_point(|block| block.label() < named[index].label()))
        };
        let goal: Vec<_> = targets.into_iter().map(|(index, target)| (id(index), target)).collect();
        Board::new(self.floor, blocks, goal).map_err(ReadError::new)
    }
}

fn stranger(text: &str) -> Fault {
    if text.starts_with(char::REPLACEMENT_CHARACTER) {
        Fault::Undecodable
    } else {
        Fault::NotAMark(excerpt(text, 20))
    }
}

/// Takes out the cells that hang together with this one under one label.
fn take_block(labels: &mut Grid<Option<&str>>, start: Cell) -> Option<Block> {
    let label = labels[start].take()?;
    let (mut cells, mut unvisited) = (Vec::new(), vec![start]);
    while let Some(cell) = unvisited.pop() {
        cells.push(cell);
        for next in Direction::ALL.map(|direction| cell.neighbour(direction)) {
            if labels.get(next) == Some(&Some(label)) {
                labels[next] = None;
                unvisited.push(next);
            }
        }
    }
    Some(Block::new(label, cells))
}

/// Gives a fresh label to each block whose own is taken, or is longer than one character.
fn with_own_labels(blocks: &[Block]) -> Vec<Block> {
    let written: HashSet<char> =
        blocks.iter().filter_map(|block| block.label().parse().ok()).collect();
    let mut unclaimed = written.clone();
    let mut fresh = Board::labels().filter(|label| !written.contains(label));
    let relabel = |block: &Block| match block.label().parse() {
        Ok(label) if unclaimed.remove(&label) => block.clone(),
        _ => Block::new(&fresh.next().map(String::from).unwrap_or_default(), block.cells()),
    };
    blocks.iter().map(relabel).collect()
}
