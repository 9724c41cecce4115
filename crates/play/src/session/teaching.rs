//! Where the method comes in: which kind of hint is given, and which games it judges.

use wiggleroom_core::Game;

use super::Session;
use crate::coach::{Advice, Judgement, Review, Teacher};

impl Session {
    /// The method's hint, if one is on show.
    pub fn advice(&self) -> Option<&Advice> {
        self.teacher.advice()
    }

    /// Whether hints in this game are by the method. In a lesson they always are.
    pub(crate) fn hints_by_method(&self) -> bool {
        let round = &self.round;
        round.is_permutation() && (!self.settings.shortest_hints || round.lesson().is_some())
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.hints_by_method() && self.teacher.ask(&self.round) {
            self.coaching.drop_wishes();
        } else {
            self.coaching.wish_for_hint();
        }
    }

    /// Keeps the advice up with the game, and says whether that is now giving help.
    pub(super) fn teach(&mut self) -> bool {
        if self.takes_moves() && self.hints_by_method() {
            self.teacher.follow(&self.round);
        } else {
            self.teacher = Teacher::default();
        }
        self.advice().is_some() && self.round.guided_lesson().is_none()
    }

    /// The game by its stages, if the method is its measure. It is not where par is the point: in
    /// speed solving, and in a puzzle that has a name of its own.
    pub(crate) fn judgement(&self) -> Option<Judgement> {
        let round = &self.round;
        let is_plain = round.save.level.is_none() && round.save.title.is_none();
        let is_for_speed = round.trial().is_some() || round.provenance.speed;
        let is_wanted = is_plain && !is_for_speed && !self.settings.judge_by_shortest;
        (is_wanted || round.lesson().is_some()).then(|| Judgement::of(round.game()))?
    }

    pub(super) fn review_of(&self, game: &Game) -> Review {
        match self.judgement() {
            Some(judgement) => Review::by_method(game, judgement, self.round.is_eight()),
            None => Review::new(game),
        }
    }
}
