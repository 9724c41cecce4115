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

mod read;
mod write;
mod xml;

use std::time::Duration;

use crate::{Game, Kind};

/// The version of the format that is written, and the newest that can be read.
const VERSION: u32 = 1;

/// What a save calls each kind of puzzle.
fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Blocks => "blocks",
        Kind::Tiles => "tiles",
    }
}

/// Why a text cannot be opened as a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is not well-formed XML, or not laid out as a save.
    #[error("line {line}: the saved game is damaged: {cause}")]
    #[non_exhaustive]
    Damaged {
        /// Where, counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// Its moves break the rules, or do not lead to the position that it lists.
    #[error("line {line}: the saved game contradicts itself: {cause}")]
    #[non_exhaustive]
    Contradictory {
        /// Where, counted from 1.
        line: usize,
        /// What disagrees.
        cause: String,
    },
    /// A later release wrote it, in this version of the format.
    #[error("the game was saved by a newer Wiggle Room (format {0}; this one reads {VERSION})")]
    Newer(u32),
    /// It is something else altogether.
    #[error("this is not a saved game: it does not begin with <wiggleroom>")]
    NotASave,
    /// It is longer than [`Save::MAX_BYTES`].
    #[error("a saved game is at most {} MiB", Save::MAX_BYTES >> 20)]
    TooLarge,
}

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
    pub const MAX_BYTES: usize = 128 << 20;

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

    /// The game as an XML document. Times are kept to the millisecond.
    pub fn to_xml(&self) -> String {
        write::Document(self).to_string()
    }

    /// Opens a document that [`to_xml`](Self::to_xml) wrote, in this release or an earlier one.
    pub fn from_xml(xml: &str) -> Result<Self, SaveError> {
        if xml.len() > Self::MAX_BYTES {
            return Err(SaveError::TooLarge);
        }
        read::save(xml.trim_start_matches('\u{feff}'))
    }
}
