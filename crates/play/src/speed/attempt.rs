//! How far a game has come in its trial. The game itself holds only the board in hand.

use serde::{Deserialize, Serialize};
use wiggleroom_core::Board;

use super::leg::Leg;
use super::trial::Trial;

/// One go at a trial other than a single.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attempt {
    #[serde(rename = "category")]
    pub(crate) trial: Trial,
    /// All its boards follow from this, so a reload deals no other.
    pub(crate) seed: u64,
    /// The boards that are solved.
    pub(crate) earlier: Vec<Leg>,
    /// Whether a blindfold board has been uncovered, which starts the clock.
    pub(crate) uncovered: bool,
}

impl Attempt {
    pub(crate) fn new(trial: Trial, seed: u64) -> Self {
        Self { trial, seed, earlier: Vec::new(), uncovered: false }
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.uncovered || !self.earlier.is_empty()
    }

    pub(crate) fn is_on_last_board(&self) -> bool {
        self.earlier.len() + 1 >= self.trial.boards()
    }

    /// Whether this board can be the one in hand.
    pub(crate) fn fits(&self, board: &Board) -> bool {
        self.earlier.len() < self.trial.boards()
            && board.is_permutation()
            && board.size() == self.trial.size_of(self.earlier.len())
            && (self.is_on_last_board() || !board.is_solved())
    }
}
