//! Where a game comes from: a choice, a deal, a file, a pasted text or a link.

use wiggleroom_core::save::Save;
use wiggleroom_core::text::{self, ReadError, ReadOptions};
use wiggleroom_core::tiles::{self, Goal, TileError};
use wiggleroom_core::{Board, Dice, Game, Kind, Level, Size};

use crate::id::next_seed;
use crate::link::{self, LinkError};
use crate::messages::Worded;
use crate::round::{EIGHT, is_won_in_one};
use crate::{names, say};

/// The longest side of a tile board that can be played. Larger ones can only be solved.
pub const MAX_TILE_SIDE: usize = 20;

/// The game to play. Where that game is in progress already, it is taken up where it was.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// Whatever was in hand last time, or else the first level.
    Resume,
    /// The tile game of this size and goal.
    Tiles(Size, Goal),
    /// The deal that a seed stands for.
    Deal {
        /// The board's size.
        size: Size,
        /// Where the tiles belong.
        goal: Goal,
        /// The same seed deals the same board.
        seed: u64,
    },
    /// A built-in level.
    Level(&'static Level),
    /// Any game, with its history.
    Game(Box<Save>),
}

/// Why there is no game to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartError {
    /// The text is neither a puzzle nor a saved game.
    Unreadable(ReadError),
    /// The text is a link, and that is broken.
    Link(LinkError),
    /// There are no tiles of that size or goal.
    Tiles(TileError),
    /// A tile board of this size is too large to be drawn and played.
    TooLarge(Size),
}

impl Worded for StartError {
    fn worded(&self) -> String {
        match self {
            Self::Unreadable(error) => error.worded(),
            Self::Link(error) => error.worded(),
            Self::Tiles(error) => error.worded(),
            Self::TooLarge(size) => {
                say!("too-large-to-play", most = MAX_TILE_SIDE, size = names::size(*size))
            }
        }
    }
}

/// A game that was read from a text.
#[derive(Clone, Debug)]
pub struct Found {
    /// The game.
    pub save: Box<Save>,
    /// How else the text could have been meant.
    pub note: Option<String>,
}

impl Found {
    /// The game in a file or a pasted text: a save, a link, a level's id or any form of puzzle.
    pub fn read(bytes: &[u8]) -> Result<Self, StartError> {
        let text = text::decode(bytes).map_err(StartError::Unreadable)?;
        let (save, note) = match link::within(&text) {
            Some(link) => (link::read(link).map_err(StartError::Link)?, None),
            None => {
                let reading = text::level_or_text(&text, &ReadOptions::default());
                let reading = reading.map_err(StartError::Unreadable)?;
                let note = reading.doubt.as_ref().map(Worded::worded);
                (reading.into_save(), note)
            }
        };
        check_playable(save.game.start())?;
        Ok(Self { save: Box::new(save), note })
    }
}

pub(crate) fn check_playable(board: &Board) -> Result<(), StartError> {
    let size = board.size();
    let is_too_large = board.kind() == Kind::Tiles && size.width.max(size.height) > MAX_TILE_SIDE;
    if is_too_large { Err(StartError::TooLarge(size)) } else { Ok(()) }
}

impl Start {
    /// The tile game of this size, with the standard goal.
    pub fn tiles(size: Size) -> Self {
        Self::Tiles(size, Goal::Standard)
    }

    /// Says why this game cannot be played, if it cannot.
    pub fn check(&self) -> Result<(), StartError> {
        self.clone().into_save(&mut Dice::new(0)).map(drop)
    }

    /// The game as it would be if none were in progress.
    pub(crate) fn into_save(self, dice: &mut Dice) -> Result<Save, StartError> {
        let save = match self {
            Self::Resume => return Self::Level(first_level()).into_save(dice),
            Self::Tiles(size, goal) => loop {
                let save = dealt(size, &goal, next_seed(dice))?;
                if !is_won_in_one(save.game.start()) {
                    break save;
                }
            },
            Self::Deal { size, goal, seed } => dealt(size, &goal, seed)?,
            Self::Level(level) => level_save(level),
            Self::Game(save) => *save,
        };
        check_playable(save.game.start())?;
        Ok(save)
    }
}

pub(crate) fn first_level() -> &'static Level {
    Level::all().next().expect("there are built-in levels")
}

pub(crate) fn level_save(level: &Level) -> Save {
    let mut save = Save::new(Game::new(level.board.clone()));
    save.level = Some(level.id.into());
    save
}

/// Eight begins with its gap in the corner; the other games have it anywhere.
fn dealt(size: Size, goal: &Goal, seed: u64) -> Result<Save, StartError> {
    let deal = if size == EIGHT { tiles::deal_with_gap_home } else { tiles::deal };
    let board = deal(size, goal, &mut Dice::new(seed)).map_err(StartError::Tiles)?;
    let mut save = Save::new(Game::new(board));
    save.seed = Some(seed);
    Ok(save)
}
