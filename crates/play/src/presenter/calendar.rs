//! A month of daily puzzles, as it is shown.

use super::action::Action;
use crate::day::Day;

/// A month of daily puzzles.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// `December 2026`
    pub month: String,
    /// Its days, from the first.
    pub days: Vec<CalendarDay>,
    /// The ways to the month before and the month after.
    pub turns: [Action; 2],
    /// Plays today's puzzle or, once that is won, shares it.
    pub today: Action,
}

/// One day of a calendar.
#[derive(Clone, Debug)]
pub struct CalendarDay {
    /// Which it is.
    pub day: Day,
    /// `Friday 25 December`
    pub name: String,
    /// Its par, and how it went, in words.
    pub state: String,
    /// The stars won.
    pub stars: u8,
    /// Whether it was won on the day, and so is part of a streak.
    pub is_on_time: bool,
    /// Whether it is today.
    pub is_today: bool,
    /// Turns to its puzzle, unless it is still to come.
    pub action: Option<Action>,
}
