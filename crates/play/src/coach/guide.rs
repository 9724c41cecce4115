//! Keeping a way to the goal in hand while the player moves.
//!
//! The guide holds one route. A step along it shortens it; any other step is put on its front,
//! reversed, so that it always leads from the board on screen. A search's answer replaces it only
//! if that is shorter. So hints cannot circle, however rough the answers on a large board are.
//!
//! A search is never restarted because the player moved. Its answer is brought up to date in the
//! same way, so a player who keeps moving still gets a hint.

use std::collections::VecDeque;

use wiggleroom_core::{Board, Metric, Move, Step};

use super::to_go::ToGo;
use crate::worker::Finding;

/// After this many answers have come too late, a hint is given from the route as it is.
const PATIENCE: u32 = 2;

/// Steps that lead from the board to the goal.
#[derive(Clone, Debug)]
struct Route(VecDeque<Step>);

impl Route {
    /// Takes account of a step that was made, and says whether it was the route's own.
    fn follow(&mut self, step: Step) -> bool {
        let is_own = self.0.pop_front_if(|next| *next == step).is_some();
        if !is_own {
            self.0.push_front(step.reversed());
        }
        is_own
    }

    fn moves(&self, puzzle: &Board) -> Vec<Move> {
        puzzle.group(&Vec::from(self.0.clone()))
    }

    fn length(&self, puzzle: &Board) -> u32 {
        puzzle.count(&self.moves(puzzle)).get(puzzle.default_metric())
    }
}

/// What is known about the way from the board on screen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guide {
    route: Option<Route>,
    /// What the last search said, as long as the player has kept to the route since.
    verdict: ToGo,
    /// The steps made since the search under way was asked for.
    since_asked: Option<Vec<Step>>,
    late_answers: u32,
    has_searched_in_vain: bool,
    /// Whether, of the shortest routes, only the one that the command line gives will do.
    pub(crate) wants_canonical: bool,
}

impl Guide {
    /// Takes account of a move that was made, and says whether it kept to the route.
    pub(crate) fn follow(&mut self, made: &Move, puzzle: &Board) -> bool {
        if let Some(steps) = &mut self.since_asked {
            steps.extend(made.steps());
        }
        let mut kept = self.route.is_some();
        if let Some(route) = &mut self.route {
            for &step in made.steps() {
                kept &= route.follow(step);
            }
        }
        // Half way through a block's move, the rest may no longer be the shortest way.
        let next = self.route.as_ref().and_then(|route| route.0.front());
        let half_way = puzzle.default_metric() == Metric::Move
            && next.is_some_and(|next| next.block == made.last().block);
        if self.verdict != ToGo::Impossible && (!kept || half_way) {
            self.verdict = ToGo::Thinking;
        }
        kept
    }

    pub(crate) fn needs_search(&self) -> bool {
        self.verdict == ToGo::Thinking || self.needs_canonical()
    }

    /// Whether the route is proved shortest, and all that is left is to choose among its equals.
    pub(crate) fn needs_canonical(&self) -> bool {
        self.wants_canonical && matches!(self.verdict, ToGo::Exactly(_))
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.since_asked.is_some()
    }

    /// A search has begun: for the board on screen, or with `false` for something else.
    pub(crate) fn note_asked(&mut self, is_for_board: bool) {
        self.since_asked = is_for_board.then(Vec::new);
    }

    /// Takes the answer about `asked`, the board as it was at [`note_asked`](Self::note_asked).
    pub(crate) fn take_answer(&mut self, asked: &Board, finding: &Finding) {
        let Some(since) = self.since_asked.take() else { return };
        if let Some(moves) = finding.moves(asked) {
            let mut route = Route(moves.iter().flat_map(Move::steps).copied().collect());
            for &step in &since {
                route.follow(step);
            }
            let margin = u32::from(finding.is_canonical);
            let is_better = |old: &Route| route.length(asked) < old.length(asked) + margin;
            if self.route.as_ref().is_none_or(is_better) {
                self.route = Some(route);
            }
        }
        // Every move can be taken back, so what is impossible stays so.
        if since.is_empty() || finding.to_go == ToGo::Impossible {
            self.late_answers = 0;
            // The proof stands, even if the choice has failed.
            self.verdict = if finding.is_canonical { self.verdict } else { finding.to_go };
            self.wants_canonical = self.needs_canonical() && !finding.is_canonical;
        } else {
            self.late_answers += 1;
        }
    }

    pub(crate) fn to_go(&self, puzzle: &Board) -> ToGo {
        match (self.verdict, &self.route) {
            (ToGo::Exactly(_), Some(route)) => ToGo::Exactly(route.length(puzzle)),
            (_, Some(route)) => ToGo::AtMost(route.length(puzzle)),
            (verdict, None) => verdict,
        }
    }

    /// The player asks anew. Answers that came late before are no reason to answer roughly now,
    /// and a search that found nothing is made again.
    pub(crate) fn renew_patience(&mut self) {
        self.late_answers = 0;
        if self.verdict == ToGo::Unknown {
            (self.verdict, self.has_searched_in_vain) = (ToGo::Thinking, true);
        }
    }

    /// A solution is to be shown. A shortest route in hand may be any of many, so it is sought anew.
    pub(crate) fn insist_on_canonical(&mut self) {
        self.wants_canonical = matches!(self.verdict, ToGo::Exactly(_) | ToGo::Thinking);
    }

    /// Whether the player has asked again, and there is still no route at all.
    pub(crate) fn needs_long_search(&self) -> bool {
        self.has_searched_in_vain && self.route.is_none()
    }

    /// Whether there is no use in waiting for a better route.
    pub(crate) fn is_ready(&self) -> bool {
        !self.needs_search() || self.late_answers >= PATIENCE
    }

    /// The route, one step to a move if `single_steps`.
    pub(crate) fn moves(&self, puzzle: &Board, single_steps: bool) -> Option<Vec<Move>> {
        let route = self.route.as_ref()?;
        Some(if single_steps {
            route.0.iter().map(|&step| step.into()).collect()
        } else {
            route.moves(puzzle)
        })
    }
}
