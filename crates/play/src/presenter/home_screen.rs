//! The home screen, as it is shown.

use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{Board, Dice, Size};

use super::action::Action;
use super::calendar::CalendarDay;
use crate::progress::Progress;

/// The home screen, from top to bottom.
#[derive(Clone, Debug)]
pub struct HomeScreen {
    /// Continue, or for a new player the first lesson. Enter chooses it.
    pub lead: HomeEntry,
    /// Today's puzzle.
    pub daily: HomeEntry,
    /// The last seven days, up to today.
    pub week: Vec<CalendarDay>,
    /// Let Me Out, The Time Waster and Eight, and then the other games.
    pub games: Vec<HomeEntry>,
    /// The campaign's next level.
    pub campaign: HomeEntry,
    /// The lesson that the player has come to.
    pub lessons: HomeEntry,
    /// How many lessons are passed, and how many there are.
    pub passed: (usize, usize),
    /// Solve My Puzzle, and speed solving.
    pub tools: Vec<HomeEntry>,
}

/// One thing to choose there. Its texts are safe to print.
#[derive(Clone, Debug)]
pub struct HomeEntry {
    /// What it is called.
    pub name: String,
    /// A few short lines on it, the weightiest first.
    pub lines: Vec<String>,
    /// A board that stands for it.
    pub board: Option<Board>,
    /// Its stars, where it has levels.
    pub progress: Option<Progress>,
    /// What choosing it does.
    pub action: Action,
    /// What else can be done with it.
    pub more: Option<Action>,
}

impl HomeEntry {
    pub(super) fn new(
        name: String,
        lines: impl Into<Vec<String>>,
        action: impl Into<Action>,
    ) -> Self {
        let (lines, action) = (lines.into(), action.into());
        Self { name, lines, board: None, progress: None, action, more: None }
    }
}

/// A board that stands for all the deals of its size.
pub(super) fn sample_deal(size: Size) -> Option<Board> {
    tiles::deal(size, &Goal::Standard, &mut Dice::new(7)).ok()
}
