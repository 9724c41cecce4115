//! What to search for next, and what to make of the answers.
//!
//! There is no queue. Whenever the worker is free, the coach looks at what is wanted now and asks
//! the most urgent question.

use std::time::Duration;

use wiggleroom_core::{Board, Move};
use wiggleroom_solver::can_prove;

use super::guide::Guide;
use super::hint::Hint;
use super::to_go::ToGo;
use crate::messages::Worded;
use crate::mode::Mode;
use crate::playback::{Playback, Show};
use crate::recipe::Recipe;
use crate::round::Round;
use crate::say;
use crate::worker::{Finding, Job, ReplyKind, Worker};

/// The time for a puzzle in which the usual search has found nothing.
const LONG_SEARCH: Duration = Duration::from_secs(20);

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Busy {
    /// A hint.
    Hint,
    /// A solution to watch.
    Solution,
    /// A puzzle that is being made.
    Puzzle,
}

/// What the player has asked the coach for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    Nothing,
    Hint { with_way: bool, is_shown: bool },
    Solution,
}

/// Something that the player has waited for, and that the session must act on.
pub(crate) enum Delivery {
    Made(Recipe, Board),
    Hint(Hint),
    Solution {
        moves: Vec<Move>,
        shortest: bool,
    },
    /// The words for why there is none of those.
    Refused(String),
}

/// What the worker has been asked.
#[derive(Clone, Debug, PartialEq)]
enum Query {
    Make(Recipe),
    EditorPar(Board),
    Route(Board),
    Review(Vec<Board>),
    Par(Board),
}

impl Query {
    fn job(&self, guide: &Guide) -> Job {
        // Where a proof is in reach the limit is only a backstop. Elsewhere all of it is used.
        let time = |board: &Board, to_prove: u64, to_estimate: u64| {
            Duration::from_millis(if can_prove(board) { to_prove } else { to_estimate })
        };
        match self {
            Self::Make(recipe) => Job::generate(recipe.family, recipe.par, recipe.seed),
            Self::Route(board) if guide.needs_canonical() => Job::canonical(board),
            Self::Route(board) if guide.needs_long_search() => Job::solve([board], LONG_SEARCH),
            Self::Route(board) if guide.wants_canonical => {
                Job::solve([board], time(board, 5000, 1000))
            }
            Self::Route(board) | Self::EditorPar(board) | Self::Par(board) => {
                Job::solve([board], time(board, 5000, 500))
            }
            Self::Review(boards) => Job::solve(boards, time(&boards[0], 2000, 30)),
        }
    }
}

/// The coach at work on one session.
pub(crate) struct Coaching {
    worker: Box<dyn Worker>,
    asked: Option<Query>,
    has_hurried: bool,
    guide: Guide,
    wish: Wish,
    recipe: Option<Recipe>,
    /// Whether the worker has searched this round's puzzle.
    is_warm: bool,
}

impl Coaching {
    pub(crate) fn new(worker: Box<dyn Worker>) -> Self {
        let (asked, has_hurried, guide, recipe, is_warm) = Default::default();
        Self { worker, asked, has_hurried, guide, wish: Wish::Nothing, recipe, is_warm }
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.asked.is_some()
    }

    pub(crate) fn busy(&self) -> Option<Busy> {
        match self.wish {
            _ if self.recipe.is_some() => Some(Busy::Puzzle),
            Wish::Hint { is_shown: false, .. } => Some(Busy::Hint),
            Wish::Solution => Some(Busy::Solution),
            _ => None,
        }
    }

    /// The hint that has been granted.
    pub(crate) fn hint(&self, round: &Round) -> Option<Hint> {
        let Wish::Hint { with_way, is_shown: true } = self.wish else { return None };
        let way = self.route(round)?.into_iter().next()?;
        Some(if with_way { Hint::Way(way) } else { Hint::Block(way.last().block) })
    }

    pub(crate) fn shows_hint(&self) -> bool {
        matches!(self.wish, Wish::Hint { is_shown: true, .. })
    }

    pub(crate) fn to_go(&self, round: &Round) -> ToGo {
        if round.is_won() { ToGo::Exactly(0) } else { self.guide.to_go(round.game().start()) }
    }

    /// Whether a search has ended without the proof that is usual on such a board.
    pub(crate) fn has_doubt(&self, round: &Round) -> bool {
        let is_estimate = matches!(self.to_go(round), ToGo::AtMost(_));
        is_estimate && !self.guide.needs_search() && can_prove(round.game().board())
    }

    pub(crate) fn wish_for_hint(&mut self) {
        self.make_wish(match self.wish {
            Wish::Hint { is_shown, .. } => Wish::Hint { with_way: true, is_shown },
            _ => Wish::Hint { with_way: false, is_shown: false },
        });
    }

    pub(crate) fn wish_for_solution(&mut self) {
        self.make_wish(Wish::Solution);
        self.guide.insist_on_canonical();
    }

    fn make_wish(&mut self, wish: Wish) {
        if std::mem::replace(&mut self.wish, wish) == Wish::Nothing {
            self.guide.renew_patience();
        }
    }

    /// Has a puzzle made, or with `None` stops waiting for one.
    pub(crate) fn make(&mut self, recipe: Option<Recipe>) {
        self.recipe = recipe;
    }

    /// The player has turned to something else.
    pub(crate) fn drop_wishes(&mut self) {
        (self.wish, self.recipe) = (Wish::Nothing, None);
    }

    /// The board has changed other than by a move, so what the coach knew no longer holds.
    pub(crate) fn forget_route(&mut self) {
        (self.guide, self.is_warm) = Default::default();
    }

    /// A hint that is still awaited outlives a move. One on show does only while its block is
    /// part of the way along it.
    pub(crate) fn follow(&mut self, made: &Move, round: &Round) {
        let goes_on = self.guide.follow(made, round.game().start())
            && self.hint(round).is_some_and(|hint| hint.block() == made.last().block);
        if round.is_won() || self.shows_hint() && !goes_on {
            self.wish = Wish::Nothing;
        }
    }

    fn route(&self, round: &Round) -> Option<Vec<Move>> {
        self.guide.moves(round.game().start(), round.is_eight())
    }

    /// Takes any answer that has come, and asks the next question. After a delivery, call again.
    pub(crate) fn think(
        &mut self,
        round: &mut Round,
        mode: &mut Mode,
        meter: bool,
    ) -> Option<Delivery> {
        let mut delivery = self.collect_reply(round, mode);
        // A solution to show may take two jobs: its proof, and the choice among its equals.
        for _ in 0..1 + u8::from(self.wish == Wish::Solution) {
            if delivery.is_none() && self.asked.is_none() {
                self.ask(round, mode, meter);
                delivery = self.collect_reply(round, mode);
            }
        }
        if let Some(delivery) = delivery.or_else(|| self.grant_wish(round)) {
            return Some(delivery);
        }
        if self.asked.is_none() {
            self.ask(round, mode, meter);
        } else if !self.is_still_wanted(round, mode) || self.is_in_the_way() {
            self.has_hurried = true;
            self.worker.hurry();
        }
        None
    }

    fn ask(&mut self, round: &Round, mode: &Mode, meter: bool) {
        (self.asked, self.has_hurried) = (self.most_urgent(round, mode, meter), false);
        if let Some(query) = &self.asked {
            self.guide.note_asked(match query {
                Query::Route(board) | Query::Par(board) => board == round.game().board(),
                _ => false,
            });
            self.worker.begin(query.job(&self.guide));
        }
    }

    fn most_urgent(&self, round: &Round, mode: &Mode, meter: bool) -> Option<Query> {
        let review = mode.playback().and_then(Playback::review);
        let wants_route = (self.wish != Wish::Nothing || meter) && !round.is_won();
        if let Some(recipe) = &self.recipe {
            Some(Query::Make(recipe.clone()))
        } else if let Some(editor) = mode.editor() {
            (editor.par == ToGo::Thinking).then(|| Query::EditorPar(editor.board().clone()))
        } else if let Some(review) = review.filter(|review| !review.is_complete()) {
            Some(Query::Review(review.unanswered().take(8).cloned().collect()))
        } else if wants_route && self.guide.needs_search() {
            Some(Query::Route(round.game().board().clone()))
        } else {
            // A level's par is known, but the search for it makes the first hint immediate.
            let is_cold = round.level().is_some() && !self.is_warm;
            (round.par == ToGo::Thinking || is_cold)
                .then(|| Query::Par(round.game().start().clone()))
        }
    }

    /// Whether the player is waiting for something else than the search under way.
    fn is_in_the_way(&self) -> bool {
        match (&self.asked, self.busy()) {
            (Some(Query::Make(_)), _) | (_, None) => false,
            (_, Some(Busy::Puzzle)) => true,
            // A search of a block puzzle is a sweep, which answers the next question too.
            (Some(Query::Par(board)), _) => board.is_permutation() && !self.guide.is_waiting(),
            _ => false,
        }
    }

    fn is_still_wanted(&self, round: &Round, mode: &Mode) -> bool {
        match &self.asked {
            Some(Query::Make(recipe)) => self.recipe.as_ref() == Some(recipe),
            Some(Query::EditorPar(board)) => {
                mode.editor().is_some_and(|editor| editor.board() == board)
            }
            Some(Query::Route(_)) => self.guide.is_waiting(),
            Some(Query::Review(boards)) => (mode.playback().and_then(Playback::review))
                .is_some_and(|review| review.unanswered().take(boards.len()).eq(boards)),
            Some(Query::Par(board)) => board == round.game().start(),
            None => false,
        }
    }

    fn collect_reply(&mut self, round: &mut Round, mode: &mut Mode) -> Option<Delivery> {
        let answer = self.asked.as_ref().and_then(|_| self.worker.reply())?.0;
        let is_wanted = self.is_still_wanted(round, mode);
        match (self.asked.take().filter(|_| is_wanted)?, answer) {
            (_, ReplyKind::Hurried) => None,
            (_, ReplyKind::Failed) if self.has_hurried => None,
            (Query::Make(recipe), ReplyKind::Made(made)) => {
                self.recipe = None;
                let made = made.map_err(|why| why.worded());
                let made = made.and_then(|board| board.read().map_err(|_| say!("search-failed")));
                Some(match made {
                    Ok(board) => Delivery::Made(recipe, board),
                    Err(cause) => Delivery::Refused(say!("cannot-make", cause = cause)),
                })
            }
            (query, ReplyKind::Found(findings)) => {
                self.take_findings(query, &findings, round, mode);
                None
            }
            // It is not asked again until the player asks, since it may fail at once and for ever.
            (query, _) => {
                let is_awaited = self.busy().is_some()
                    || matches!(query, Query::Review(_) | Query::EditorPar(_));
                self.take_findings(query, &[], round, mode);
                self.drop_wishes();
                is_awaited.then(|| Delivery::Refused(say!("coach-failed")))
            }
        }
    }

    fn take_findings(&mut self, asked: Query, all: &[Finding], round: &mut Round, mode: &mut Mode) {
        let finding = |index: usize| all.get(index).unwrap_or(const { &Finding::NOTHING });
        match (asked, mode) {
            (Query::EditorPar(_), Mode::Editing(editor)) => editor.par = finding(0).to_go,
            (Query::Route(board), _) => self.guide.take_answer(&board, finding(0)),
            (Query::Review(boards), Mode::Watching(playback)) => {
                if let Show::Review(review) = &mut playback.show {
                    for index in 0..boards.len() {
                        review.take_answer(finding(index), round.is_eight());
                    }
                }
            }
            (Query::Par(board), _) => {
                if round.par == ToGo::Thinking {
                    round.par = finding(0).to_go;
                }
                self.is_warm = true;
                self.guide.take_answer(&board, finding(0));
            }
            _ => {}
        }
    }

    fn grant_wish(&mut self, round: &Round) -> Option<Delivery> {
        if !matches!(self.busy(), Some(Busy::Hint | Busy::Solution)) || !self.guide.is_ready() {
            return None;
        }
        let to_go = self.to_go(round);
        match (self.route(round), std::mem::replace(&mut self.wish, Wish::Nothing)) {
            (Some(_), Wish::Hint { with_way, .. }) => {
                self.wish = Wish::Hint { with_way, is_shown: true };
                self.hint(round).map(Delivery::Hint)
            }
            (Some(moves), _) => {
                Some(Delivery::Solution { moves, shortest: matches!(to_go, ToGo::Exactly(_)) })
            }
            (None, _) if to_go == ToGo::Impossible => Some(Delivery::Refused(say!("no-solution"))),
            (None, _) => Some(Delivery::Refused(say!("no-solution-in-time"))),
        }
    }
}
