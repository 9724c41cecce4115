//! A puzzle that is still to be made: today's, or one made to measure.

use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Dice, Game};
use wiggleroom_solver::Family;

use crate::id::next_seed;
use crate::say;
use crate::time::Moment;

/// The greatest par to offer for a kind of puzzle. Harder car parks take too long to find.
pub(crate) fn max_par(family: Family) -> Option<u32> {
    if family == Family::RushHour { Some(40) } else { family.max_par() }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub(crate) family: Family,
    pub(crate) par: u32,
    pub(crate) seed: u64,
    /// The date, for a daily puzzle.
    date: Option<String>,
}

impl Recipe {
    pub(crate) fn made_to_measure(family: Family, par: u32, dice: &mut Dice) -> Self {
        Self { family, par, seed: next_seed(dice), date: None }
    }

    /// The day's number in UTC is the seed, so everyone gets the same puzzle with no server.
    /// It grows harder from Monday to Sunday.
    pub(crate) fn daily(now: Moment) -> Self {
        let day = now.day();
        let since_monday = ((day + 3) % 7) as u32;
        let par = 16 + 7 * since_monday + Dice::new(day).below(7) as u32;
        Self { family: Family::Klotski, par, seed: day, date: Some(now.utc_date()) }
    }

    /// A new game of the puzzle that was made.
    pub(crate) fn game_of(&self, board: Board) -> Save {
        let mut save = Save::new(Game::new(board));
        save.level = self.date.as_ref().map(|date| format!("daily-{date}"));
        save.title = Some(match &self.date {
            Some(date) => say!("game-daily", date = date),
            None => say!("game-made-to-measure"),
        });
        save
    }
}
