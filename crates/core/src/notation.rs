//! Solutions as text: `R2DLU` for tiles, `J:L F:D G:DL` for blocks.
//!
//! ```
//! use wiggleroom_core::{Board, notation::{self, Letters}};
//!
//! let board: Board = "1 2 3/5 7 6/4 0 8".parse()?;
//! let moves = notation::read(&board, "u l d r r", Letters::Gap)?;
//! assert_eq!(notation::write(&board, &moves, Letters::Tile), "DRUL2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod letters;
mod miss;
mod names;
mod player;
mod script;

use std::fmt::Write;

pub use error::{MAX_STEPS, NotationError, Obstacle, Slip};
pub use letters::Letters;
pub use miss::Miss;
pub(crate) use player::Player;
pub(crate) use script::Script;

use crate::{Board, Counts, Move};

/// Reads moves and checks them against the rules. They need not reach the goal.
///
/// Letters may be in either case, with or without spaces, commas and counts. Steps are gathered
/// into as few moves as they allow, so `L L` is the one move `L2`. Arrows may stand for the letters.
/// A block that keeps to one axis may be moved as Rush Hour's are: `A+3` is right or down.
pub fn read(board: &Board, text: &str, letters: Letters) -> Result<Vec<Move>, NotationError> {
    replay(board, text, letters).map(|(moves, _)| moves)
}

/// As [`read`], together with the board that the moves lead to.
pub fn replay(
    board: &Board,
    text: &str,
    letters: Letters,
) -> Result<(Vec<Move>, Board), NotationError> {
    let mut script = Script::new(board);
    let pushes = script.add(text)?;
    let mut player = Player::new(board, letters);
    let steps = player.play(script.pushes(pushes))?;
    Ok((board.group(&steps), player.board))
}

/// The lengths of a written solution, or why it is none.
///
/// # Errors
/// If the text is not in the notation. An illegal move is a [`Miss`].
pub fn verify(
    board: &Board,
    text: &str,
    letters: Letters,
) -> Result<Result<Counts, Miss>, NotationError> {
    let illegal = match replay(board, text, letters) {
        Ok((moves, end)) if end.is_solved() => return Ok(Ok(board.count(&moves))),
        Ok(_) => None,
        Err(error @ NotationError::Illegal { .. }) => Some(error),
        Err(error) => return Err(error),
    };
    let other = if letters == Letters::Tile { Letters::Gap } else { Letters::Tile };
    let works =
        board.pushes_runs() && replay(board, text, other).is_ok_and(|(_, end)| end.is_solved());
    Ok(Err(Miss { illegal, would_solve: works.then_some(other) }))
}

/// Writes moves that were made from this board. Where there are several gaps, equal tiles are told
/// apart by their order on it: `T.2:L` moves the second `T`.
pub fn write(board: &Board, moves: &[Move], letters: Letters) -> String {
    Writer::new(board, letters).write(moves)
}

/// Writes many lists of moves for one board, and names its blocks only once.
pub(crate) struct Writer {
    /// There are none where a move is a direction alone.
    names: Vec<String>,
    letters: Letters,
}

impl Writer {
    pub(crate) fn new(board: &Board, letters: Letters) -> Self {
        Self { names: names::move_names(board), letters }
    }

    pub(crate) fn write(&self, moves: &[Move]) -> String {
        let mut text = String::with_capacity(2 * moves.len());
        for one in moves {
            if self.names.is_empty() {
                text.push(self.letters.convert(one.first().direction).letter());
                if one.steps().len() > 1 {
                    let _ = write!(text, "{}", one.steps().len());
                }
            } else {
                let space = if text.is_empty() { "" } else { " " };
                let _ = write!(text, "{space}{}:", self.names[one.first().block.0]);
                text.extend(one.steps().iter().map(|step| step.direction.letter()));
            }
        }
        text
    }
}
