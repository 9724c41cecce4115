//! The reader's front door: a puzzle in any form, a saved game or a level's id.

use std::str::FromStr;

use super::claim::Guess;
use super::declared::is_xml;
use super::error::ReadError;
use super::fault::{Fault, MAX_BYTES};
use super::format::Format;
use super::note::Note;
use super::options::ReadOptions;
use super::read::puzzle;
use super::sections::{self, Section};
use crate::save::Save;
use crate::{Board, Game, Level};

/// A puzzle, with what else its text had to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle. For a saved game, at the position where it was saved.
    pub board: Board,
    /// The saved game, if the text is one and its goal is kept.
    pub save: Option<Box<Save>>,
    /// What was left out, merged or chosen in reading. Tell the user of each.
    pub notes: Vec<Note>,
    /// The other puzzles that the same text is in other forms, the likeliest first. If the board
    /// has no solution, one of these may have been meant.
    pub others: Vec<(Format, Board)>,
    /// The [`Note::Doubt`] among the notes in the command line's words, with the option that asks
    /// for the other reading.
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

    /// This puzzle with the goal of the options, if they give one, and checked against their size.
    /// With another goal it is no longer its level or its saved game.
    ///
    /// ```
    /// use wiggleroom_core::Board;
    /// use wiggleroom_core::text::{self, ReadOptions, Reading};
    ///
    /// let mut options = ReadOptions::default();
    /// options.goal = Some("gap-first".into());
    /// let reading = Reading::from("1 0/2 3".parse::<Board>()?).with_options(&options)?;
    /// assert_eq!(text::goal(&reading.board), "0 1/2 3");
    /// # Ok::<(), text::ReadError>(())
    /// ```
    pub fn with_options(self, options: &ReadOptions) -> Result<Self, ReadError> {
        let Some(goal) = &options.goal else { return self.of_size(options) };
        // A goal is a picture of the board's own marks, so the two are read together.
        let only_goal = ReadOptions { goal: Some(goal.clone()), ..ReadOptions::default() };
        let board = read(&self.board.to_string(), &only_goal)?;
        if board == self.board { self } else { board.into() }.of_size(options)
    }

    fn of_size(self, options: &ReadOptions) -> Result<Self, ReadError> {
        match (options.size, self.board.size()) {
            (Some(given), found) if given != found => {
                Err(ReadError::new(Fault::OtherSize { found, given }))
            }
            _ => Ok(self),
        }
    }
}

impl From<Board> for Reading {
    fn from(board: Board) -> Self {
        Self { board, save: None, notes: vec![], others: vec![], note: None, level: None }
    }
}

impl From<Save> for Reading {
    fn from(save: Save) -> Self {
        let board = save.game.board().clone();
        Self { save: Some(Box::new(save)), ..board.into() }
    }
}

/// Reads a puzzle in any of the forms that people write, or a saved game.
pub fn read(text: &str, options: &ReadOptions) -> Result<Board, ReadError> {
    understand(text, options).map(|reading| reading.board)
}

/// As [`read`], keeping a saved game's history and any notes on how the text was taken.
pub fn understand(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut cases = cases(text, options);
    match cases.len() {
        1 => cases.remove(0),
        count => Err(ReadError::new(Fault::SeveralCases(count))),
    }
}

/// As [`understand`], for a text that may hold several puzzles. There is at least one result.
///
/// ```
/// use wiggleroom_core::text::{self, ReadOptions};
///
/// let cases = text::cases("2\n1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 x 7 8", &ReadOptions::default());
/// assert!(matches!(cases[..], [Ok(_), Ok(_)]));
/// ```
pub fn cases(text: &str, options: &ReadOptions) -> Vec<Result<Reading, ReadError>> {
    if is_xml(text) {
        let save = Save::from_xml(text).map_err(ReadError::new);
        return vec![save.and_then(|save| Reading::from(save).with_options(options))];
    }
    let readings = under_headings(text, options).unwrap_or_else(|| match puzzle(text, options) {
        Ok(guess) => readings(guess),
        Err(error) => in_paragraphs(text, options).unwrap_or(vec![Err(error)]),
    });
    readings.into_iter().map(|reading| reading?.of_size(options)).collect()
}

type Readings = Vec<Result<Reading, ReadError>>;

/// The puzzles under `Case 1`, `Case 2` and so on, if at least half of them are puzzles.
fn under_headings(text: &str, options: &ReadOptions) -> Option<Readings> {
    let (before, sections) = sections::headed(text).filter(|_| text.len() <= MAX_BYTES)?;
    let cases: Readings = sections.iter().flat_map(|it| in_section(it, options)).collect();
    let is_enough = 2 * cases.iter().flatten().count() >= cases.len();
    (is_enough && puzzle(&before.text, options).is_err()).then_some(cases)
}

/// The puzzles of a text that is not one, if each of its paragraphs is. Two are likelier a start
/// and a goal with a slip in it, unless they are Rush Hour, which needs no goal.
fn in_paragraphs(text: &str, options: &ReadOptions) -> Option<Readings> {
    let sections = (text.len() <= MAX_BYTES).then(|| sections::paragraphs(text));
    let sections = sections.filter(|sections| sections.len() > 1)?;
    let cases = sections.iter().flat_map(|it| in_section(it, options));
    let cases: Vec<Reading> = cases.collect::<Result<_, _>>().ok()?;
    let is_list = sections.len() > 2 || cases.iter().all(|case| case.board.is_rush_hour());
    is_list.then(|| cases.into_iter().map(Ok).collect())
}

fn in_section(Section { offset, text }: &Section, options: &ReadOptions) -> Readings {
    let mut guess = match puzzle(text, options) {
        Ok(guess) => guess,
        Err(error) => return vec![Err(error.further_down(*offset))],
    };
    for note in &mut guess.notes {
        if let Note::LeftOut { line, .. } = note {
            *line += offset;
        }
    }
    readings(guess).into_iter().map(|case| case.map_err(|it| it.further_down(*offset))).collect()
}

fn readings(Guess { board, notes, others, cases }: Guess) -> Readings {
    let note = notes.iter().find_map(|note| match note {
        Note::Doubt(doubt) => Some(doubt.note()),
        _ => None,
    });
    let reading = |board: Board| Reading { notes: notes.clone(), note, ..board.into() };
    if cases.is_empty() {
        return vec![Ok(Reading { others, ..reading(board) })];
    }
    cases.into_iter().map(|case| case.map(reading)).collect()
}

/// As [`understand`], but the text may also be the id or the Chinese name of a built-in [`Level`].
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
    let own = Reading { level: Some(level), ..level.board.clone().into() };
    if options.goal.is_none() && options.format.is_none() {
        return own.of_size(options);
    }
    // A format may give a level other rules, as it does a text.
    let reading = understand(&level.board.to_string(), options)?;
    Ok(if reading.board == level.board { own } else { reading })
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text, &ReadOptions::default())
    }
}
