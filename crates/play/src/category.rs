//! What a result is compared with, and whether it counts.

use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Level, Size};

use crate::course::Lesson;
use crate::day::Day;
use crate::names;
use crate::speed::trial::{Discipline, Trial};

/// The games whose results share bests and averages.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// One puzzle, by its id: a built-in level, a daily puzzle or one of the player's own.
    Level(String),
    /// Random deals of one size, for one goal.
    Deal(Size, Goal),
    /// An event of speed solving. Singles are deals.
    Trial(Trial),
}

impl Category {
    /// Where the results of an event are filed.
    pub fn of(trial: Trial) -> Self {
        match trial.discipline() {
            Discipline::Single => Self::Deal(trial.size(), Goal::Standard),
            _ => Self::Trial(trial),
        }
    }

    /// Whether a level with this id would be taken for something else when its record is read.
    pub(crate) fn is_reserved(id: &str) -> bool {
        id.parse::<Size>().is_ok() || Trial::read(id).is_some()
    }

    /// Whether its results are ranked by length, and their times mean nothing.
    pub(crate) fn is_fewest_moves(&self) -> bool {
        matches!(self, Self::Trial(trial) if trial.discipline() == Discipline::FewestMoves)
    }

    /// The category of a stored record, from its `category` and `goal` fields.
    pub(crate) fn read(stored: &str, goal: &str) -> Self {
        let Ok(size) = stored.parse::<Size>() else {
            return Trial::read(stored).map_or_else(|| Self::Level(stored.into()), Self::Trial);
        };
        let numbers: Vec<usize> = goal.split([' ', '/']).flat_map(str::parse).collect();
        let fits = size.width.checked_mul(size.height) == Some(numbers.len());
        let named = Goal::NAMED.into_iter().find(|goal| fits && goal.numbers(size) == numbers);
        Self::Deal(size, named.unwrap_or(Goal::Position(numbers)))
    }

    /// What its games are called in the player's language, if that follows from it.
    pub(crate) fn name(&self) -> Option<String> {
        match self {
            Self::Level(id) if let Some(lesson) = Lesson::find(id) => Some(lesson.name()),
            Self::Level(id) => Level::find(id).map(names::level).or(Day::of_id(id).map(Day::title)),
            Self::Deal(size, _) => Some(names::tile_game(*size)),
            Self::Trial(trial) => Some(trial.name()),
        }
    }

    /// A record's `category` field. The goal has a field of its own.
    pub(crate) fn stored(&self) -> String {
        match self {
            Self::Level(id) => id.clone(),
            Self::Deal(size, _) => size.to_string(),
            Self::Trial(trial) => trial.to_string(),
        }
    }
}

/// Why a game sets no best. A game with no mark is a fair one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The player had played this deal before, or had won this very game and taken the win back.
    Repeat,
    /// The coach has helped.
    Helped,
}

impl Mark {
    pub(crate) fn of(is_helped: bool, is_repeat: bool) -> Option<Self> {
        is_helped.then_some(Self::Helped).or(is_repeat.then_some(Self::Repeat))
    }

    /// `helped` or `repeat`.
    pub fn name(self) -> String {
        match self {
            Self::Repeat => crate::say!("mark-repeat"),
            Self::Helped => crate::say!("mark-helped"),
        }
    }
}
