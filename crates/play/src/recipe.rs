//! A puzzle that is still to be made: today's, or one made to measure.

use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Dice, Game};
use wiggleroom_solver::Family;

use crate::day::Day;
use crate::id::next_seed;
use crate::say;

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
    day: Option<Day>,
}

impl Recipe {
    pub(crate) fn made_to_measure(family: Family, par: u32, dice: &mut Dice) -> Self {
        Self { family, par, seed: next_seed(dice), day: None }
    }

    /// The day's number is the seed, so everyone gets the same puzzle with no server. It grows
    /// harder from Monday to Sunday.
    pub(crate) fn daily(day: Day) -> Self {
        let seed = day.number();
        let par = 16 + 7 * day.weekday() + Dice::new(seed).below(7) as u32;
        Self { family: Family::Klotski, par, seed, day: Some(day) }
    }

    /// A new game of the puzzle that was made.
    pub(crate) fn game_of(&self, board: Board) -> Save {
        let mut save = Save::new(Game::new(board));
        save.level = self.day.map(Day::id);
        save.title = Some(self.day.map_or_else(|| say!("game-made-to-measure"), Day::title));
        save
    }
}
