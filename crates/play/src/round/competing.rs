//! What speed solving asks of a game.

use wiggleroom_core::Board;
use wiggleroom_core::tiles::{self, Goal};

use super::Round;
use crate::speed::leg::Leg;
use crate::speed::trial::{Discipline, Trial};

impl Round {
    /// Its event, unless it is a single or no speed solve.
    pub fn trial(&self) -> Option<Trial> {
        self.provenance.attempt.as_ref().map(|attempt| attempt.trial)
    }

    pub(crate) fn is(&self, discipline: Discipline) -> bool {
        self.trial().is_some_and(|trial| trial.discipline() == discipline)
    }

    /// The boards that it has solved before the one in hand.
    pub(crate) fn earlier(&self) -> &[Leg] {
        self.provenance.attempt.as_ref().map_or(&[], |attempt| &attempt.earlier)
    }

    /// Whether giving it up would be a DNF.
    pub(crate) fn is_at_stake(&self) -> bool {
        let is_under_way = self.provenance.speed && self.is_begun() && !self.is_won();
        is_under_way && self.mark().is_none() && self.category().is_some()
    }

    /// Whether it is a blindfold board that the player has yet to see.
    pub(crate) fn is_covered(&self) -> bool {
        self.is(Discipline::Blindfold) && !self.is_begun()
    }

    /// Whether it is a blindfold board that is being learnt.
    pub(crate) fn is_being_learnt(&self) -> bool {
        self.is(Discipline::Blindfold) && self.is_begun() && self.game().times().is_empty()
    }

    /// Whether its tiles lie face down.
    pub(crate) fn hides_tiles(&self) -> bool {
        self.is(Discipline::Blindfold) && !self.is_being_learnt() && !self.is_won()
    }

    /// What to show of it while its clock stands: the start of a deal that is being timed, and only
    /// the goal where even a look at the start is on the clock.
    pub fn thumbnail(&self) -> Board {
        let (game, size) = (self.game(), self.game().start().size());
        let is_timed = self.is_dealt() && self.mark().is_none() && !self.is_won();
        let is_secret = self.hides_tiles() || is_timed && self.trial().is_some();
        match self.is(Discipline::FewestMoves) {
            false if is_secret && let Ok(goal) = tiles::solved(size, &Goal::Standard) => goal,
            false if is_timed => game.start().clone(),
            _ => game.board().clone(),
        }
    }
}
