//! Reading what the writer wrote, with no guessing.

use super::error::ReadError;
use super::fault::{Fault, MAX_BYTES};
use super::printable::excerpt;
use super::rules::Rules;
use super::write;
use crate::tiles::{self, Goal};
use crate::{Block, Board, BoardError, Cell, Floor, Grid, Size};

/// Reads what [`position`](write::position) and [`goal`](write::goal) wrote, and nothing else. It
/// never guesses, so stored boards open the same however lenient [`read`](crate::text::read()) becomes.
///
/// Text does not hold the order of a puzzle's blocks: they come back in the order of their labels,
/// and equal tiles in reading order.
///
/// ```
/// use wiggleroom_core::text;
///
/// assert_eq!(text::read_exact("1 2/0 3", "1 2/3 0")?, "1 2/0 3".parse()?);
/// assert!(text::read_exact("1,2/0,3", "standard").is_err());
/// # Ok::<(), text::ReadError>(())
/// ```
pub fn read_exact(position: &str, goal: &str) -> Result<Board, ReadError> {
    let board = read_written(position, goal)?;
    if write::position(&board) == position && write::goal(&board) == goal {
        Ok(board)
    } else {
        Err(ReadError::new(Fault::NotAsWritten))
    }
}

/// Reads the writer's form, even where the writer would have put the same board otherwise.
pub(crate) fn read_written(position: &str, goal: &str) -> Result<Board, ReadError> {
    if position.len() + goal.len() > MAX_BYTES {
        return Err(ReadError::new(Fault::TooLong));
    }
    let mut rules = Rules::default();
    let mut goal = goal;
    while let Some((before, _)) = goal.rsplit_once('/').filter(|(_, line)| rules.add(line)) {
        goal = before;
    }
    // A row of tiles has at least two labels, and a picture has no spaces.
    let board =
        if position.contains(' ') { tiles(position, goal) } else { blocks(position, goal, &rules) };
    board.map_err(ReadError::new)
}

fn tiles(position: &str, goal: &str) -> Result<Board, Fault> {
    let [start, goal] = [position, goal].map(|text| grid(text, |row| row.split(' ').collect()));
    let (start, goal) = (start?, goal?);
    let size = same_size(&start, &goal)?;
    let numbers = |grid: &Grid<&str>| -> Option<Vec<usize>> {
        grid.values().iter().map(|label| label.parse().ok()).collect()
    };
    tiles::labelled(size, start.values(), goal.values()).or_else(|error| {
        // A plain board with one wrong number has a plainer error.
        let (start, goal) = numbers(&start).zip(numbers(&goal)).ok_or(error)?;
        Ok(tiles::board(size, &start, &Goal::Position(goal))?)
    })
}

fn blocks(position: &str, goal: &str, rules: &Rules) -> Result<Board, Fault> {
    let picture = |text| grid(text, |row| row.chars().collect());
    let (goal, bare) = goal.split_once("//").unwrap_or((goal, goal));
    let (start, goal, bare) = (picture(position)?, picture(goal)?, picture(bare)?);
    let size = same_size(&start, &goal).and(same_size(&start, &bare))?;
    if size.width.max(size.height) > Board::MAX_SIDE {
        return Err(BoardError::Size(size).into());
    }
    let floor = Grid::from_fn(size, |cell| match start[cell] {
        '#' => Floor::Wall,
        '.' => Floor::Open,
        mark if [mark, goal[cell], bare[cell]].contains(&'=') => Floor::Gate,
        _ => Floor::Open,
    });
    let is_stray = |&cell: &Cell| {
        [goal[cell], bare[cell]].iter().any(|&mark| match mark {
            '#' => floor[cell] != Floor::Wall,
            '=' => floor[cell] != Floor::Gate,
            _ => false,
        })
    };
    if let Some(cell) = size.cells().find(is_stray) {
        return Err(Fault::StrayFloor(cell));
    }
    let mut blocks: Vec<_> = lettered(&start)?.into_iter().map(|block| (block, None)).collect();
    for aim in lettered(&goal)? {
        let found = blocks.binary_search_by(|(block, _)| block.label().cmp(aim.label()));
        match found.map(|index| &mut blocks[index]) {
            Ok((block, target)) if block.shape() == aim.shape() => *target = Some(aim.position()),
            Ok(_) => return Err(Fault::BlockReshaped(aim.label().into())),
            Err(_) => return Err(Fault::BlockUnknown(aim.label().into())),
        }
    }
    rules.board(floor, blocks)
}

/// The block that each label's cells make, in the order of the labels.
fn lettered(picture: &Grid<char>) -> Result<Vec<Block>, Fault> {
    let mut cells = Vec::new();
    for cell in picture.size().cells() {
        match picture[cell] {
            '.' | '#' | '=' => {}
            label if Board::is_label(label) => cells.push(cell),
            mark => return Err(Fault::NotAMark(excerpt(&mark.to_string(), 1))),
        }
    }
    tiny_sort::stable::sort_by_key(&mut cells, |&cell| picture[cell]);
    let block = |cells: &[Cell]| Block::new(&picture[cells[0]].to_string(), cells.iter().copied());
    Ok(cells.chunk_by(|&one, &other| picture[one] == picture[other]).map(block).collect())
}

fn grid<'a, T: Copy>(text: &'a str, cells: fn(&'a str) -> Vec<T>) -> Result<Grid<T>, Fault> {
    let rows: Vec<Vec<T>> = text.split('/').map(cells).collect();
    let width = rows[0].len();
    if width == 0 || rows.iter().any(|row| row.len() != width) {
        return Err(Fault::NotAsWritten);
    }
    let value = |cell: Cell| rows[cell.row as usize][cell.column as usize];
    Ok(Grid::from_fn(Size::new(width, rows.len()), value))
}

fn same_size<T>(start: &Grid<T>, goal: &Grid<T>) -> Result<Size, Fault> {
    let (board, goal) = (start.size(), goal.size());
    if board == goal { Ok(board) } else { Err(Fault::GoalSize { goal, board }) }
}
