//! Reading a puzzle from text.

use std::str::FromStr;

use crate::tiles::{self, Goal};
use crate::{Block, BlockId, Board, Cell, Direction, Floor, Grid, Size};

/// Why a text is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

/// What the text itself does not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The goal: a name or a position.
    pub goal: Option<String>,
}

fn error(cause: impl ToString) -> ReadError {
    ReadError(cause.to_string())
}

/// Turns a file's bytes into text.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    String::from_utf8(bytes.to_vec()).map_err(error)
}

/// Reads a puzzle.
pub fn read(text: &str, options: &ReadOptions) -> Result<Board, ReadError> {
    let lines: Vec<&str> = text.trim().split(['/', '\n']).map(str::trim).collect();
    let mut pictures: Vec<&[&str]> = lines.split(|line| line.is_empty()).collect();
    let given: Vec<&str> = options.goal.iter().flat_map(|goal| goal.split('/')).collect();
    if !given.is_empty() {
        pictures.truncate(1);
        pictures.extend(given.split(|line| line.is_empty()));
    }
    let numbers = |rows: &[&str]| -> Option<Vec<usize>> {
        rows.iter().flat_map(|row| row.split_whitespace()).map(|word| word.parse().ok()).collect()
    };
    let rows = pictures[0];
    if rows.is_empty() {
        return Err(error("there is no puzzle here"));
    }
    if let Some(position) = numbers(rows) {
        let goal = match pictures.get(1) {
            None => Goal::Standard,
            Some(rows) => Goal::from_name(rows[0])
                .or(numbers(rows).map(Goal::Position))
                .ok_or(error("the goal is not a position"))?,
        };
        let size = Size::new(position.len() / rows.len(), rows.len());
        return tiles::board(size, &position, &goal).map_err(error);
    }
    let size = Size::new(rows[0].chars().count(), rows.len());
    let mut floor = Grid::filled(size, Floor::Open);
    let mut found = Vec::new();
    for rows in &pictures {
        let marks: Vec<char> = rows.concat().chars().collect();
        if marks.len() != size.area() {
            return Err(error("the rows differ in length"));
        }
        let mut marks = Grid::from_fn(size, |cell| marks[size.index_of(cell).unwrap_or(0)]);
        let mut blocks = Vec::new();
        for cell in size.cells() {
            match marks[cell] {
                '.' => {}
                '#' => floor[cell] = Floor::Wall,
                '=' => floor[cell] = Floor::Gate,
                label => {
                    let (mut cells, mut open) = (Vec::new(), vec![cell]);
                    while let Some(cell) = open.pop() {
                        if marks.get(cell) == Some(&label) {
                            marks[cell] = '.';
                            cells.push(cell);
                            open.extend(Direction::ALL.map(|way| cell.neighbour(way)));
                        }
                    }
                    blocks.push(Block::new(&label.to_string(), cells));
                }
            }
        }
        blocks.sort_by(|a, b| a.label().cmp(b.label()));
        found.push(blocks);
    }
    let blocks = &found[0];
    let id = |wanted: &dyn Fn(&Block) -> bool| {
        BlockId(blocks.iter().position(wanted).unwrap_or(usize::MAX))
    };
    let goal: Vec<(BlockId, Cell)> = match found.get(1) {
        Some(goal) => goal
            .iter()
            .map(|aim| (id(&|block| block.label() == aim.label()), aim.position()))
            .collect(),
        None => vec![(id(&|block| block.size() == Size::new(2, 2)), Cell::new(1, 3))],
    };
    Board::new(floor, blocks.clone(), goal).map_err(error)
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text, &ReadOptions::default())
    }
}

pub(crate) fn read_exactly(_: crate::Kind, start: &str, goal: &str) -> Result<Board, ReadError> {
    format!("{start}//{goal}").parse()
}
