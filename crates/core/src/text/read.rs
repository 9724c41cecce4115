//! Reading a puzzle: choosing the form that a text is in.
//!
//! A text is [cleaned](clean) and cut into [rows]. The rows become [tables](table), either as
//! [numbers] with something between them or as a [picture] with a mark for each cell. A table
//! becomes [tiles] or [blocks].

mod blocks;
mod clean;
mod code;
mod foreign;
mod header;
mod numbers;
mod picture;
mod remarks;
mod rows;
mod table;
mod tile_list;
mod tiles;

use std::str::FromStr;

use self::remarks::Hash;
use self::rows::Sheet;
use self::table::{Table, Tables};
use super::{Format, ReadError, ReadOptions};
use crate::save::Save;
use crate::{Board, Game, Kind, Level};

/// The longest text of a puzzle. Saved games have [their own limit](Save::MAX_BYTES).
pub const MAX_BYTES: usize = 4 << 20;

/// A puzzle, with what else its text had to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle. For a saved game, at the position where it was saved.
    pub board: Board,
    /// The saved game, if the text is one and its goal is kept.
    pub save: Option<Box<Save>>,
    /// A far less likely reading of the same text, and how to ask for it. Show it to the user.
    pub note: Option<&'static str>,
    /// The built-in level that the text named, unless another goal makes it another puzzle.
    pub level: Option<&'static Level>,
}

impl Reading {
    /// The name of the level or the saved game.
    pub fn title(&self) -> Option<&str> {
        let saved = || self.save.as_ref()?.title.as_deref();
        self.level.map(|level| level.name).or_else(saved)
    }

    /// The saved game, or else a new game of the puzzle that knows its level.
    pub fn into_save(self) -> Save {
        if let Some(save) = self.save {
            return *save;
        }
        let mut save = Save::new(Game::new(self.board));
        save.level = self.level.map(|level| level.id.into());
        save
    }
}

impl From<Board> for Reading {
    fn from(board: Board) -> Self {
        Self { board, save: None, note: None, level: None }
    }
}

/// Reads a puzzle in any of the forms that people write, or a saved game.
pub fn read(text: &str, options: &ReadOptions) -> Result<Board, ReadError> {
    understand(text, options).map(|reading| reading.board)
}

/// As [`read`], keeping a saved game's history and any note on how the text was taken.
pub fn understand(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let start = text.trim_start_matches('\u{feff}').trim_start();
    let reading = if ["<?xml", "<wiggleroom", "<!"].iter().any(|tag| start.starts_with(tag)) {
        saved_game(text, options)?
    } else if text.len().max(options.goal.as_ref().map_or(0, String::len)) > MAX_BYTES {
        return Err(too_long());
    } else {
        puzzle(text, options).map_err(|error| foreign::explain(text, options).unwrap_or(error))?
    };
    match (options.size, reading.board.size()) {
        (Some(given), found) if given != found => {
            Err(ReadError::new(format!("the board is {found}, but --size says {given}")))
        }
        _ => Ok(reading),
    }
}

/// As [`understand`], but the text may also be the id of a built-in [`Level`].
///
/// ```
/// use wiggleroom_core::text::{self, ReadOptions};
///
/// let reading = text::level_or_text("expert", &ReadOptions::default())?;
/// assert_eq!(reading.into_save().level.as_deref(), Some("expert"));
/// # Ok::<(), text::ReadError>(())
/// ```
pub fn level_or_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let Some(level) = Level::find(text.trim()) else { return understand(text, options) };
    let reading = understand(&level.board.to_string(), options)?;
    Ok(Reading { level: (reading.board == level.board).then_some(level), ..reading })
}

/// Reads what [`position`](super::position) and [`goal`](super::goal) wrote, and nothing else. It
/// never guesses, so stored boards open the same however lenient [`read`] becomes.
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
    let board = read_exactly(kind, position, goal)?;
    if super::position(&board) == position && super::goal(&board) == goal {
        Ok(board)
    } else {
        Err(ReadError::new("the start or the goal is not a board"))
    }
}

/// Reads the writer's form of one kind of puzzle.
pub(crate) fn read_exactly(kind: Kind, position: &str, goal: &str) -> Result<Board, ReadError> {
    if position.len() + goal.len() > MAX_BYTES {
        return Err(too_long());
    }
    let text = format!("{position}//{goal}");
    let tables = Tables::as_written(&text, kind)
        .ok_or_else(|| ReadError::new("the start or the goal is not a board"))?;
    let options = ReadOptions::default();
    let board = match kind {
        Kind::Blocks => blocks::read(&tables, &options),
        Kind::Tiles => tiles::read(&tables, &options).map(|reading| reading.board),
    };
    board.map_err(|error| ReadError::new(error.cause()))
}

pub(super) fn too_long() -> ReadError {
    ReadError::new(format!("a puzzle's text is at most {} MiB", MAX_BYTES >> 20))
}

fn saved_game(xml: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let save = Save::from_xml(xml).map_err(ReadError::new)?;
    let saved = save.game.board();
    let board = match &options.goal {
        None => saved.clone(),
        Some(goal) => read(
            &saved.to_string(),
            &ReadOptions { goal: Some(goal.clone()), ..ReadOptions::default() },
        )?,
    };
    Ok(Reading { save: (board == *saved).then(|| Box::new(save)), ..board.into() })
}

fn puzzle(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let kind = options.format.map(Format::kind);
    // The writer's own form comes first, so that no row of it is ever taken for a title.
    if matches!(options.format, None | Some(Format::Blocks))
        && let Some(tables) = Tables::as_written(text, Kind::Blocks)
        && let Ok(board) = blocks::read(&tables, options)
    {
        return Ok(board.into());
    }
    let text = clean::clean(text);
    if kind == Some(Kind::Blocks) {
        return from_picture(&text, options);
    }
    let sheet = Sheet::new(&text, Hash::Comment)?;
    if !numbers::are_in(&sheet) {
        return from_picture(&text, options);
    }
    // What fails as numbers may be numbered blocks, or a picture under a title with numbers.
    // Tiles beyond 9 may also be letters.
    let (error, may_have_letters) =
        match numbers::tables(&sheet).map(|tables| tiles::read(&tables, options)) {
            Ok(Ok(reading)) => return Ok(reading),
            Ok(Err(error)) => (error, false),
            Err(error) => (error, true),
        };
    let is_other_form = |Reading { board, .. }: &Reading| {
        board.kind() == Kind::Blocks || may_have_letters && board.size().area() > 10
    };
    from_picture(&text, options).ok().filter(is_other_form).ok_or(error)
}

fn from_picture(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let sheet = Sheet::new(text, Hash::Wall)?;
    let mut table = picture::table(&sheet)?;
    let first = from_marks(&sheet, &table, options);
    if first.is_err() {
        while picture::drop_title(&mut table) {
            if let Ok(reading) = from_marks(&sheet, &table, options) {
                return Ok(reading);
            }
        }
    }
    first
}

/// A picture with a goal picture is a block puzzle, unless it is plainly a tile board. Where no
/// reading works, the error is that of the likeliest.
fn from_marks(
    sheet: &Sheet,
    table: &Table<'_>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let tables = &picture::tables(sheet, table.clone(), options);
    let as_tiles = || tiles::read(tables, options);
    let as_blocks = || blocks::read(tables, options).map(Reading::from);
    let or_blocks = |error| as_blocks().map_err(|_| error);
    match (options.format, code::find(&tables.position)) {
        (Some(Format::Code), None) => {
            Err(tables.position.error("a common code is up to 9 hex digits, such as 1A9BF0C"))
        }
        (Some(Format::Code | Format::Blocks), Some(code)) => {
            code.read(tables, options).or_else(or_blocks)
        }
        (Some(Format::Blocks), None) => as_blocks(),
        (Some(_), _) => as_tiles(),
        (None, Some(code)) => code.or_tiles(as_tiles(), tables, options).or_else(or_blocks),
        (None, None) if tiles::are_likely(tables, options) => as_tiles().or_else(or_blocks),
        (None, None) if tables.has_goal_picture(options) => as_blocks(),
        (None, None) => as_blocks().or_else(|error| as_tiles().map_err(|_| error)),
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text, &ReadOptions::default())
    }
}
