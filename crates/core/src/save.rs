//! Saved games, as XML.
//!
//! A save holds the start and the moves, and opening it replays them through the rules. It also
//! lists each block's position and the total steps, which must agree with the replay.
//!
//! ```
//! use wiggleroom_core::{Game, save::Save};
//!
//! let save = Save::new(Game::new("1 2/0 3".parse()?));
//! assert_eq!(Save::from_xml(&save.to_xml())?, save);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod format;
mod read;
mod write;
mod xml;

use std::time::Duration;

pub use error::{Contradiction, Damage, SaveError};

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
    /// The longest save that is read: room for about three million moves.
    pub const MAX_BYTES: usize = format::MAX_BYTES;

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
