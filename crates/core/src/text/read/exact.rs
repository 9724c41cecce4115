//! Reading what the writer wrote, with no guessing.

use super::table::Tables;
use super::{blocks, tiles};
use crate::text::error::ReadError;
use crate::text::fault::{Fault, MAX_BYTES};
use crate::text::options::ReadOptions;
use crate::text::write;
use crate::{Board, Kind};

/// Reads what [`position`](write::position) and [`goal`](write::goal) wrote, and nothing else. It
/// never guesses, so stored boards open the same however lenient [`read`](crate::text::read()) becomes.
///
/// Text does not hold the order of a puzzle's blocks: they come back in the order of their labels.
///
/// ```
/// use wiggleroom_core::text;
///
/// assert_eq!(text::read_exact("1 2/0 3", "1 2/3 0")?, "1 2/0 3".parse()?);
/// assert!(text::read_exact("1,2/0,3", "standard").is_err());
/// # Ok::<(), text::ReadError>(())
/// ```
pub fn read_exact(position: &str, goal: &str) -> Result<Board, ReadError> {
    // A row of tiles has at least two numbers, and a picture has no spaces.
    let kind = if position.contains(' ') { Kind::Tiles } else { Kind::Blocks };
    let board = read_written(kind, position, goal)?;
    if write::position(&board) == position && write::goal(&board) == goal {
        Ok(board)
    } else {
        Err(ReadError::new(Fault::NotAsWritten))
    }
}

/// Reads the writer's form of one kind of puzzle, as a saved game holds it.
pub(crate) fn read_written(kind: Kind, position: &str, goal: &str) -> Result<Board, ReadError> {
    if position.len() + goal.len() > MAX_BYTES {
        return Err(ReadError::new(Fault::TooLong));
    }
    let text = format!("{position}//{goal}");
    let tables =
        Tables::as_written(&text, kind).ok_or_else(|| ReadError::new(Fault::NotAsWritten))?;
    let options = ReadOptions::default();
    let board = match kind {
        Kind::Blocks => blocks::read(&tables, &options),
        Kind::Tiles => tiles::read(&tables, &options).map(|guess| guess.board),
    };
    board.map_err(ReadError::without_line)
}
