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
mod player;
mod script;

use std::fmt::Write;

pub use error::{MAX_STEPS, NotationError, Obstacle, Slip};
pub use letters::Letters;
pub(crate) use player::Player;
pub(crate) use script::Script;

use crate::{Board, Kind, Move};

/// Reads moves and checks them against the rules. They need not reach the goal.
///
/// Letters may be in either case, with or without spaces, commas and counts. Steps are gathered
/// into as few moves as they allow, so `L L` is the one move `L2`.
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
    Ok((Move::group(board.kind(), &steps), player.board))
}

/// Writes moves that were made on this board.
pub fn write(board: &Board, moves: &[Move], letters: Letters) -> String {
    let mut text = String::new();
    for one in moves {
        if board.kind() == Kind::Tiles {
            text.push(letters.convert(one.first().direction).letter());
            if one.steps().len() > 1 {
                let _ = write!(text, "{}", one.steps().len());
            }
        } else {
            let space = if text.is_empty() { "" } else { " " };
            let _ = write!(text, "{space}{}:", board[one.first().block].label());
            text.extend(one.steps().iter().map(|step| step.direction.letter()));
        }
    }
    text
}
