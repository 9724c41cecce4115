//! The puzzle that a text names or draws: a daily puzzle's id, a level's, or any form of puzzle.

use wiggleroom_core::Level;
use wiggleroom_core::save::Save;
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

fn daily(day: Day) -> Result<Save, GenerateError> {
    let recipe = Recipe::daily(day);
    Ok(recipe.game_of(generate(recipe.family, recipe.par, recipe.seed, &Options::default())?))
}

/// A save from outside is not taken at its word that it is a daily puzzle.
pub(crate) fn check_daily(mut save: Save) -> Save {
    let is_false = |day| !daily(day).is_ok_and(|real| real.game.start() == save.game.start());
    if save.level.as_deref().and_then(Day::of_id).is_some_and(is_false) {
        save.level = None;
    }
    save
}

/// The puzzle of an object that a command's `--json` has printed.
fn printed(text: &str) -> Option<Reading> {
    let object: serde_json::Value = text.starts_with('{').then(|| text.parse().ok())??;
    text::read_exact(object["puzzle"].as_str()?, object["goal"].as_str()?).ok().map(Reading::from)
}

/// A text, with `daily`, `daily-2026-12-25` or a line of our own JSON replaced by its puzzle.
#[derive(Clone, Debug)]
pub struct Named<'a> {
    text: &'a str,
    known: Option<Reading>,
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
                _ => return Ok(Self { text, known: printed(name) }),
            };
        Ok(Self { text, known: Some(daily(day).map_err(DailyError::NotMade)?.into()) })
    }

    /// As [`text::level_or_text`].
    pub fn read(&self, options: &ReadOptions) -> Result<Reading, ReadError> {
        match &self.known {
            Some(reading) => reading.clone().with_options(options),
            None => text::level_or_text(self.text, options),
        }
    }

    /// As [`read`](Self::read), for a text that may hold several puzzles; see [`text::cases`].
    pub fn cases(&self, options: &ReadOptions) -> Vec<Result<Reading, ReadError>> {
        let is_name = self.known.is_some() || Level::find(self.text.trim()).is_some();
        if is_name { vec![self.read(options)] } else { text::cases(self.text, options) }
    }
}
