//! Saved games, as XML.

use std::time::Duration;

use crate::Game;

/// A game with what is needed to go on with it later.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// The start, the moves with their times, and the cursor.
    pub game: Game,
    /// What the game's clock shows.
    pub time: Duration,
    /// The name of the puzzle, if it has one of its own.
    pub title: Option<String>,
    /// The id of the level that is being played. Records are kept under it.
    pub level: Option<String>,
    /// The seed that the puzzle was dealt from.
    pub seed: Option<u64>,
    /// Whether a hint, the meter or a shown solution has helped, so that it sets no record.
    pub assisted: bool,
    /// The picture on the tiles, as the bytes of an image file.
    pub picture: Option<Vec<u8>>,
}

impl Save {
    /// A game with no time on its clock and nothing else known about it.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            time: Duration::ZERO,
            title: None,
            level: None,
            seed: None,
            assisted: false,
            picture: None,
        }
    }
}
