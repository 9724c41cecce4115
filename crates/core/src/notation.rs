//! Solutions as text: `R2DLU` for tiles, `J:L F:D G:DL` for blocks.

use std::fmt::Write;

use crate::{Board, Direction, Kind, Move};

/// What the letters of a tile solution describe. Block solutions always give the block's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Letters {
    /// The way that the tile slides.
    #[default]
    Tile,
    /// The way that the gap goes, which is the opposite.
    Gap,
}

impl Letters {
    /// Turns a tile's direction into the one that is written, or the other way round.
    fn convert(self, direction: Direction) -> Direction {
        match self {
            Self::Tile => direction,
            Self::Gap => direction.opposite(),
        }
    }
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
