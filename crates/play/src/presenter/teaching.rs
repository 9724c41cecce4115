//! The method in words: a hint's aim and its reason, and a stage of a review.

use wiggleroom_core::{BlockId, Metric};
use wiggleroom_solver::human::Pattern;

use super::state::Presenter;
use crate::coach::{Advice, Judgement, Review};
use crate::mode::Mode;
use crate::{names, say};

/// A hint by the method, as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// What is to be done: `Put 3 and 4 in together`.
    pub aim: String,
    /// How, and why so.
    pub reason: String,
    /// The next move, or how to be shown it.
    pub next: String,
}

impl Explanation {
    pub(super) fn in_one(self) -> String {
        say!("method-hint", aim = self.aim, reason = self.reason, next = self.next)
    }
}

impl Presenter {
    /// Whether an [explanation](Self::explanation) may come, so that its room should be kept.
    pub fn may_explain(&self) -> bool {
        let is_playing = matches!(self.session.mode(), Mode::Playing | Mode::Paused);
        is_playing && self.session.hints_by_method() && !self.shows_speed()
    }

    /// The method's hint in words. A lesson opens with its own.
    pub fn explanation(&self) -> Option<Explanation> {
        let (session, round) = (&self.session, self.session.round());
        let advice = session.advice().filter(|_| !self.shows_goal && session.busy().is_none())?;
        let opening = round.guided_lesson().filter(|_| round.game().played().is_empty());
        let next = match advice.way.as_ref().map(|way| way.last()) {
            Some(step) => {
                let way = names::direction(step.direction);
                say!("method-move", tile = self.label(step.block), way = way)
            }
            None if round.guided_lesson().is_some() => say!("method-your-turn"),
            None => say!("method-ask-again"),
        };
        let reason = opening.map_or_else(|| self.reason(advice), |lesson| lesson.about());
        Some(Explanation { aim: self.aim_of(advice), reason, next })
    }

    fn label(&self, tile: BlockId) -> &str {
        self.session.board()[tile].label()
    }

    fn aim_of(&self, advice: &Advice) -> String {
        match Vec::from_iter(advice.marks.iter().map(|mark| self.label(mark.0)))[..] {
            [tile] => say!("method-aim-tile", tile = tile),
            [one, other] => say!("method-aim-pair", one = one, other = other),
            ref all => {
                let tiles = names::all_of(all.iter().map(|&label| label.into()));
                say!("method-aim-three", tiles = tiles.unwrap_or_default())
            }
        }
    }

    fn reason(&self, advice: &Advice) -> String {
        let (board, moved) = (self.session.board(), advice.part.places[0].0);
        let other = advice.marks.iter().map(|mark| mark.0).find(|&tile| tile != moved);
        let home = advice.marks.iter().map(|mark| mark.0).find(|&one| board.is_home(one));
        let [tile, other] = [moved, other.unwrap_or(moved)].map(|tile| self.label(tile));
        match advice.part.pattern {
            Pattern::Park => say!("method-park", tile = tile, other = other),
            Pattern::Join => say!("method-join", tile = tile, other = other),
            Pattern::Turn if let Some(tile) = home => {
                say!("method-follow", tile = self.label(tile))
            }
            Pattern::Turn => say!("method-turn"),
            Pattern::Free => say!("method-free", tile = tile, other = other),
            Pattern::Rotate => say!("method-rotate"),
            _ => say!("method-bring", tile = tile),
        }
    }
}

/// How the stage went that a point of a review lies in, and what the move after it cost.
pub(super) fn stage_note(review: &Review, judgement: &Judgement, index: usize) -> String {
    let stage = &judgement.stages[judgement.index_at(review.points()[index].played)];
    let note = say!(
        "method-stage",
        tiles = stage.name(),
        steps = names::amount(Metric::Step, stage.steps),
        par = stage.par
    );
    match review.loss_after(index) {
        Some(cost) => say!("method-stage-next", note = note, cost = cost),
        None => note,
    }
}
