//! Where a game comes from: a choice, a deal, a file, a pasted text or a link.

use wiggleroom_core::save::Save;
use wiggleroom_core::text::{self, ReadError, ReadOptions, Reading};
use wiggleroom_core::tiles::{Goal, TileError};
use wiggleroom_core::{Board, Dice, Game, Level, Size};

use crate::course::Lesson;
use crate::id::next_seed;
use crate::link::{self, LinkError};
use crate::messages::Worded;
use crate::named::{DailyError, Named, check_daily};
use crate::notice::{Notice, Tone};
use crate::round::{deal_of, is_won_in_one};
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
    /// A lesson in the method.
    Lesson(&'static Lesson),
    /// Any game, with its history.
    Game(Box<Save>),
    /// A game that was read from a text, and the note on that reading which the player is to see.
    Noted(Box<Save>, String),
}

/// Why there is no game to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartError {
    /// The text is neither a puzzle nor a saved game.
    Unreadable(ReadError),
    /// The text is a link, and that is broken.
    Link(LinkError),
    /// The text names a daily puzzle that there is not.
    Daily(DailyError),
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
            Self::Daily(error) => error.worded(),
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
    /// What was left out of the text, or how else it could have been meant.
    pub note: Option<String>,
}

impl Found {
    /// The game in a file or a pasted text: a save, a link, a level's id or any form of puzzle.
    pub fn read(bytes: &[u8]) -> Result<Self, StartError> {
        let text = text::decode(bytes).map_err(StartError::Unreadable)?;
        let found = match link::within(&text) {
            Some(link) => Self::in_link(link).map_err(StartError::Link)?,
            None => Self::in_text(&text)?,
        };
        check_playable(found.save.game.start())?;
        Ok(found)
    }

    pub(crate) fn in_link(link: &str) -> Result<Self, LinkError> {
        let (save, notes) = link::read_with_notes(link)?;
        Ok(Self { save: Box::new(save), note: in_one(notes.iter().map(Worded::worded)) })
    }

    /// Of several cases, the first sound one.
    fn in_text(text: &str) -> Result<Self, StartError> {
        let cases = Named::new(text).map_err(StartError::Daily)?.cases(&ReadOptions::default());
        let (count, sound) = (cases.len(), cases.iter().position(Result::is_ok).unwrap_or(0));
        let case = cases.into_iter().nth(sound).expect("a text has at least one case");
        let reading = case.map_err(StartError::Unreadable)?;
        let Self { save, note } = reading.into();
        let which = (count > 1).then(|| say!("note-first-case", count = count, number = sound + 1));
        Ok(Self { save, note: in_one(which.into_iter().chain(note)) })
    }
}

impl From<Reading> for Found {
    fn from(reading: Reading) -> Self {
        let note = in_one(reading.notes.iter().map(Worded::worded));
        Self { save: Box::new(check_daily(reading.into_save())), note }
    }
}

impl From<Found> for Start {
    fn from(Found { save, note }: Found) -> Self {
        match note {
            Some(note) => Self::Noted(save, note),
            None => Self::Game(save),
        }
    }
}

/// A note may mean that this is not the puzzle that was meant, so it is as loud as a refusal.
pub(crate) fn reading_note(note: String) -> Notice {
    Tone::Refusal.says(say!("reading-note", note = note))
}

pub(crate) fn in_one(notes: impl Iterator<Item = String>) -> Option<String> {
    notes.reduce(|one, other| say!("note-and-note", one = one, other = other))
}

pub(crate) fn check_playable(board: &Board) -> Result<(), StartError> {
    let size = board.size();
    let is_too_large = board.is_permutation() && size.width.max(size.height) > MAX_TILE_SIDE;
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
            Self::Lesson(lesson) => {
                let mut save = match &lesson.position {
                    Some(position) => Save::new(Game::new(position.clone())),
                    None => Self::tiles(lesson.size).into_save(dice)?,
                };
                save.level = Some(lesson.id.into());
                save
            }
            Self::Game(save) | Self::Noted(save, _) => *save,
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

fn dealt(size: Size, goal: &Goal, seed: u64) -> Result<Save, StartError> {
    let board = deal_of(size, goal, seed).map_err(StartError::Tiles)?;
    let mut save = Save::new(Game::new(board));
    save.seed = Some(seed);
    Ok(save)
}
