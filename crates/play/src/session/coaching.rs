//! What to search for next, and what to make of the answers.
//!
//! There is no queue. Whenever the worker is free, the session looks at what is wanted now and
//! asks the most urgent question.

use std::time::Duration;

use wiggleroom_core::save::Save;
use wiggleroom_core::{Board, Dice, Game, Kind, Move};
use wiggleroom_solver::Family;

use super::{Busy, Session};
use crate::round::can_be_proved;
use crate::worker::{Finding, Job, Reply};
use crate::{Hint, Round, ToGo, format, fresh_seed};

/// What the player has asked the coach for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Nothing,
    Hint { with_way: bool, is_shown: bool },
    Solution,
}

/// A puzzle to be made.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Order {
    family: Family,
    par: u32,
    seed: u64,
    /// The date, for a daily puzzle.
    date: Option<String>,
}

impl Order {
    pub(super) fn made_to_measure(family: Family, par: u32) -> Self {
        Self { family, par, seed: fresh_seed(), date: None }
    }

    /// The day's number in UTC is the seed, so everyone gets the same puzzle with no server.
    /// It grows harder from Monday to Sunday.
    pub(super) fn daily(since_1970: Duration) -> Self {
        let day = since_1970.as_secs() / 86_400;
        let since_monday = ((day + 3) % 7) as u32;
        let par = 16 + 7 * since_monday + Dice::new(day).below(7) as u32;
        Self {
            family: Family::Klotski,
            par,
            seed: day,
            date: Some(format::timestamp(since_1970)[..10].into()),
        }
    }
}

/// What the worker has been asked.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Question {
    Make(Order),
    EditorPar(Board),
    Route(Board),
    Review(Vec<Board>),
    Par(Board),
}

impl Question {
    fn job(&self) -> Job {
        // Where a proof is in reach the limit is only a backstop. Elsewhere all of it is used.
        let time = |board: &Board, to_prove: u64, to_estimate: u64| {
            Duration::from_millis(if can_be_proved(board) { to_prove } else { to_estimate })
        };
        match self {
            Self::Make(order) => Job::generate(order.family, order.par, order.seed),
            Self::Route(board) | Self::EditorPar(board) | Self::Par(board) => {
                Job::solve([board], time(board, 5000, 500))
            }
            Self::Review(boards) => Job::solve(boards, time(&boards[0], 2000, 30)),
        }
    }
}

impl Session {
    /// The hint on show; in a review, the best move of the position on show.
    pub fn hint(&self) -> Option<Hint> {
        if let (Some(review), Some(playback)) = (&self.review, &self.playback) {
            let point = &review.points()[review.index_at(playback.position())];
            return point
                .best
                .clone()
                .filter(|_| point.position == playback.position())
                .map(Hint::Way);
        }
        let Wish::Hint { with_way, is_shown: true } = self.wish else { return None };
        let way = self.route().filter(|_| self.takes_moves())?.into_iter().next()?;
        Some(if with_way { Hint::Way(way) } else { Hint::Block(way.last().block) })
    }

    /// The distance to the goal, in the round's metric, if the meter is on.
    pub fn meter(&self) -> Option<ToGo> {
        (self.settings.meter && self.playback.is_none()).then(|| self.to_go())
    }

    /// What the coach knows of the distance to the goal. It looks only for a hint or the meter.
    pub fn to_go(&self) -> ToGo {
        let board = self.round.game().board();
        if board.is_solved() { ToGo::Exactly(0) } else { self.guide.to_go(board.kind()) }
    }

    /// What the player is waiting for.
    pub fn busy(&self) -> Option<Busy> {
        match self.wish {
            _ if self.order.is_some() => Some(Busy::Puzzle),
            Wish::Hint { is_shown: false, .. } => Some(Busy::Hint),
            Wish::Solution => Some(Busy::Solution),
            _ => None,
        }
    }

    pub(super) fn wish_for_hint(&mut self) {
        if self.takes_moves() {
            self.renew_patience();
            self.wish = match self.wish {
                Wish::Hint { is_shown, .. } => Wish::Hint { with_way: true, is_shown },
                _ => Wish::Hint { with_way: false, is_shown: false },
            };
        }
    }

    pub(super) fn wish_for_solution(&mut self) {
        if self.takes_moves() {
            self.renew_patience();
            self.wish = Wish::Solution;
        }
    }

    /// Answers that came late for an earlier wish are no reason to grant a new one roughly.
    fn renew_patience(&mut self) {
        if self.wish == Wish::Nothing {
            self.guide.renew_patience();
        }
    }

    /// A hint that is still awaited outlives a move. One on show does only while its block is
    /// part of the way along it.
    pub(super) fn follow(&mut self, made: &Move) {
        let kept_to_route = self.guide.follow(made, self.board().kind());
        let goes_on =
            kept_to_route && self.hint().is_some_and(|hint| hint.block() == made.last().block);
        if self.round.is_won() || matches!(self.wish, Wish::Hint { is_shown: true, .. }) && !goes_on
        {
            self.wish = Wish::Nothing;
        }
    }

    fn route(&self) -> Option<Vec<Move>> {
        self.guide.moves(self.round.game().board().kind(), self.takes_single_steps())
    }

    fn takes_single_steps(&self) -> bool {
        self.round.game().start().kind() == Kind::Tiles && !self.round.slides_runs()
    }

    pub(super) fn think(&mut self) {
        self.collect_reply();
        if self.asked.is_none() {
            self.ask();
            self.collect_reply();
        }
        self.grant_wish();
        if self.asked.is_none() {
            self.ask();
        } else if !self.is_still_wanted() || self.is_in_the_way() {
            self.worker.hurry();
        }
    }

    fn ask(&mut self) {
        self.asked = self.most_urgent();
        if let Some(question) = &self.asked {
            let on_screen = self.round.game().board();
            self.guide.note_asked(matches!(question, Question::Route(board) | Question::Par(board) if board == on_screen));
            self.worker.begin(question.job());
        }
    }

    fn most_urgent(&self) -> Option<Question> {
        let game = self.round.game();
        let wants_route = self.wish != Wish::Nothing || self.meter().is_some();
        if let Some(order) = &self.order {
            Some(Question::Make(order.clone()))
        } else if let Some(editor) = &self.editor {
            (editor.par == ToGo::Thinking).then(|| Question::EditorPar(editor.board().clone()))
        } else if let Some(review) = self.review.as_ref().filter(|review| !review.is_complete()) {
            Some(Question::Review(review.unanswered().take(8).cloned().collect()))
        } else if wants_route && self.guide.needs_search() && !self.round.is_won() {
            Some(Question::Route(game.board().clone()))
        } else {
            // A level's par is known, but the search for it makes the first hint immediate.
            let is_cold = self.round.level().is_some() && !self.is_warm;
            (self.round.par == ToGo::Thinking || is_cold)
                .then(|| Question::Par(game.start().clone()))
        }
    }

    /// Whether the player is waiting for something else than the search under way.
    fn is_in_the_way(&self) -> bool {
        match (&self.asked, self.busy()) {
            (Some(Question::Make(_)), _) | (_, None) => false,
            (_, Some(Busy::Puzzle)) => true,
            // A search of a block puzzle is a sweep, which answers the next question too.
            (Some(Question::Par(board)), _) => {
                board.kind() == Kind::Tiles && !self.guide.is_waiting()
            }
            _ => false,
        }
    }

    fn is_still_wanted(&self) -> bool {
        match &self.asked {
            Some(Question::Make(order)) => self.order.as_ref() == Some(order),
            Some(Question::EditorPar(board)) => {
                self.editor.as_ref().is_some_and(|editor| editor.board() == board)
            }
            Some(Question::Route(_)) => self.guide.is_waiting(),
            Some(Question::Review(boards)) => self
                .review
                .as_ref()
                .is_some_and(|review| review.unanswered().take(boards.len()).eq(boards)),
            Some(Question::Par(board)) => board == self.round.game().start(),
            None => false,
        }
    }

    fn collect_reply(&mut self) {
        let Some(reply) = self.asked.as_ref().and_then(|_| self.worker.reply()) else { return };
        // The answer to a search that was hurried is not its best, and is thrown away.
        let is_wanted = self.is_still_wanted() && !reply.was_hurried;
        if let Some(question) = self.asked.take().filter(|_| is_wanted) {
            self.take_reply(question, reply);
        }
    }

    fn take_reply(&mut self, question: Question, reply: Reply) {
        let finding =
            |index: usize| reply.findings.get(index).unwrap_or(const { &Finding::NOTHING });
        match question {
            Question::Make(order) => self.take_made(order, reply.made),
            Question::EditorPar(_) => {
                self.editor.iter_mut().for_each(|editor| editor.par = finding(0).to_go)
            }
            Question::Route(board) => self.guide.take_answer(&board, finding(0)),
            Question::Review(boards) => {
                let single_steps = self.takes_single_steps();
                if let Some(review) = &mut self.review {
                    (0..boards.len())
                        .for_each(|index| review.take_answer(finding(index), single_steps));
                }
            }
            Question::Par(board) => {
                if self.round.par == ToGo::Thinking {
                    self.round.par = finding(0).to_go;
                }
                self.is_warm = true;
                self.guide.take_answer(&board, finding(0));
            }
        }
    }

    fn take_made(&mut self, order: Order, made: Option<Result<String, String>>) {
        self.order = None;
        let made = made.unwrap_or_else(|| Err("the search failed".into()));
        match made.and_then(|text| text.parse::<Board>().map_err(|error| error.to_string())) {
            Ok(board) => {
                let mut save = Save::new(Game::new(board));
                save.level = order.date.as_ref().map(|date| format!("daily-{date}"));
                save.title = Some(
                    order.date.map_or("Made to measure".into(), |date| format!("Daily {date}")),
                );
                self.begin(Round { par: ToGo::Exactly(order.par), ..Round::new(save) });
            }
            Err(cause) => self.notify(format!("Cannot make that puzzle: {cause}.")),
        }
    }

    fn grant_wish(&mut self) {
        if !matches!(self.busy(), Some(Busy::Hint | Busy::Solution)) || !self.guide.is_ready() {
            return;
        }
        let to_go = self.to_go();
        match (self.route(), std::mem::replace(&mut self.wish, Wish::Nothing)) {
            (Some(route), Wish::Hint { with_way, .. }) => {
                self.wish = Wish::Hint { with_way, is_shown: true };
                self.chosen = route.first().map(|way| way.last().block);
                self.mark_assisted();
            }
            (Some(route), _) => self.begin_solution(route, matches!(to_go, ToGo::Exactly(_))),
            (None, _) if to_go == ToGo::Impossible => self.notify("This puzzle has no solution."),
            (None, _) => self
                .notify("No solution was found in time. `wiggleroom solve` can search for longer."),
        }
    }
}
