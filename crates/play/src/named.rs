//! The puzzle that a text names or draws: a daily puzzle's id, a level's, or any form of puzzle.

use wiggleroom_core::text::{self, ReadError, ReadOptions, Reading};
use wiggleroom_solver::{GenerateError, Options, generate};

use crate::day::Day;
use crate::messages::Worded;
use crate::recipe::Recipe;
use crate::say;
use crate::time::Moment;

/// Why a daily puzzle's id gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DailyError {
    /// What follows `daily-` is not a date.
    NoSuchDay(String),
    /// The puzzle could not be made.
    NotMade(GenerateError),
}

impl Worded for DailyError {
    fn worded(&self) -> String {
        match self {
            Self::NoSuchDay(date) => say!("no-such-day", date = text::printable(date)),
            Self::NotMade(error) => error.worded(),
        }
    }
}

/// A text, with `daily` or `daily-2026-12-25` replaced by the puzzle that it names.
#[derive(Clone, Debug)]
pub struct Named<'a> {
    text: &'a str,
    /// A new game of the daily puzzle, as a save.
    daily: Option<String>,
}

impl<'a> Named<'a> {
    /// Makes the daily puzzle here and now, if the text names one.
    pub fn new(text: &'a str) -> Result<Self, DailyError> {
        let name = text.trim();
        let day =
            match name.split_at_checked(5).filter(|(word, _)| word.eq_ignore_ascii_case("daily")) {
                Some((_, "")) => Moment::now().day(),
                Some((_, rest)) if rest.starts_with('-') && !rest.contains(char::is_whitespace) => {
                    Day::read(&rest[1..]).ok_or_else(|| DailyError::NoSuchDay(rest[1..].into()))?
                }
                _ => return Ok(Self { text, daily: None }),
            };
        let recipe = Recipe::daily(day);
        let board = generate(recipe.family, recipe.par, recipe.seed, &Options::default());
        let save = recipe.game_of(board.map_err(DailyError::NotMade)?);
        Ok(Self { text, daily: Some(save.to_xml()) })
    }

    /// As [`text::level_or_text`].
    pub fn read(&self, options: &ReadOptions) -> Result<Reading, ReadError> {
        text::level_or_text(self.daily.as_deref().unwrap_or(self.text), options)
    }
}
