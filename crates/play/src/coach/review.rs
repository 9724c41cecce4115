//! Looking back over a game: how far from the goal each position was, and where moves were lost.

use std::cmp::Reverse;
use std::collections::HashMap;

use wiggleroom_core::{BlockId, Board, Cell, Game, Metric, Move};
use wiggleroom_solver::human::Method;

use super::judgement::{Judgement, steps_left};
use super::to_go::ToGo;
use crate::say;
use crate::worker::Finding;

/// A longer game is looked at in this many evenly spread positions.
const MOST_POINTS: usize = 600;

/// Each point holds a board, so on a large tray there are only as many as have this many cells.
const MOST_CELLS: usize = 600_000;

/// One position of the game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewPoint {
    /// How many of the game's moves lead here: what [`Watch::Seek`](crate::Watch::Seek) takes.
    pub position: usize,
    /// What had been played by then, in the round's metric.
    pub played: u32,
    /// How far the goal was.
    pub to_go: ToGo,
    /// The best move from here.
    pub(crate) best: Option<Move>,
    board: Board,
    /// The index of the last point at which the board looks the same.
    last_visit: usize,
}

/// A stretch that got the player nowhere: a circle, or a move that lost ground with the way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detour {
    /// The point at which it began.
    pub from: usize,
    /// The point at which it ended.
    pub to: usize,
    /// How much longer it made the game.
    pub cost: u32,
}

/// The coach's notes on a game. They fill in as the searches answer.
#[derive(Clone, Debug)]
pub struct Review {
    points: Vec<ReviewPoint>,
    answered: usize,
    judgement: Option<Judgement>,
}

impl Review {
    pub(crate) fn new(game: &Game) -> Self {
        let (moves, in_steps) = (game.played(), game.start().default_metric() == Metric::Step);
        let stride = moves.len().div_ceil(MOST_POINTS.min(MOST_CELLS / game.start().size().area()));
        let point = |position, played, board: &Board| ReviewPoint {
            position,
            played,
            to_go: ToGo::Thinking,
            best: None,
            board: board.clone(),
            last_visit: 0,
        };
        let (mut board, mut played) = (game.start().clone(), 0);
        let mut points = vec![point(0, 0, &board)];
        for (index, one) in moves.iter().enumerate() {
            one.apply(&mut board).expect("a game's moves are legal");
            let next = moves.get(index + 1);
            if !in_steps && next.is_some_and(|next| next.first().block == one.first().block) {
                continue; // The same block goes on, so this is still one move.
            }
            played += if in_steps { one.steps().len() as u32 } else { 1 };
            if index + 1 >= points.len() * stride || next.is_none() {
                points.push(point(index + 1, played, &board));
            }
        }
        let mut visits = HashMap::new();
        for (index, point) in points.iter_mut().enumerate().rev() {
            point.last_visit = *visits.entry(look_of(&point.board)).or_insert(index);
        }
        Self { points, answered: 0, judgement: None }
    }

    /// Notes that need no search. The goal is as far as the method's way to the end of the stage in
    /// hand, and its ways through the later stages as the player came to them.
    pub(crate) fn by_method(game: &Game, judgement: Judgement, single_steps: bool) -> Self {
        let Self { mut points, .. } = Self::new(game);
        let unplayed = Method::new(game.board()).map_or(0, steps_left);
        let last = judgement.stages.len() - 1;
        let unfinished = judgement.way(last, game.board()).len() as u32;
        for point in &mut points {
            let index = judgement.index_at(point.played);
            let later: u32 = judgement.stages[index + 1..].iter().map(|stage| stage.par).sum();
            let beyond = if index == last { unplayed.saturating_sub(unfinished) } else { unplayed };
            let way = judgement.way(index, &point.board);
            point.to_go = ToGo::Exactly(way.len() as u32 + later + beyond);
            let length = if single_steps { way.len().min(1) } else { way.len() };
            point.best = point.board.group(&way[..length]).into_iter().next();
        }
        Self { answered: points.len(), points, judgement: Some(judgement) }
    }

    /// The game's stages, if it is judged by the method.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    /// The positions, from the start to the end of the game.
    pub fn points(&self) -> &[ReviewPoint] {
        &self.points
    }

    /// The index of the last point at or before a position.
    pub fn index_at(&self, position: usize) -> usize {
        self.points.partition_point(|point| point.position <= position) - 1
    }

    /// The point at exactly this position.
    pub(crate) fn point_at(&self, position: usize) -> Option<&ReviewPoint> {
        Some(&self.points[self.index_at(position)]).filter(|point| point.position == position)
    }

    /// Whether every position has been looked at.
    pub fn is_complete(&self) -> bool {
        self.answered == self.points.len()
    }

    /// Whether any of the distances is only an estimate.
    pub(crate) fn is_estimate(&self) -> bool {
        self.points.iter().any(|point| matches!(point.to_go, ToGo::AtMost(_)))
    }

    /// The ground gained over the moves played, from 0 to 1. For a won game: par over its length.
    pub(crate) fn efficiency(&self) -> Option<f32> {
        let (first, last) = (self.points.first()?, self.points.last()?);
        let gained = first.to_go.length()?.saturating_sub(last.to_go.length()?);
        (last.played > 0).then(|| gained as f32 / last.played as f32)
    }

    /// The whole game in a line.
    pub fn summary(&self) -> String {
        if let Some(judgement) = &self.judgement {
            return judgement.summary();
        }
        let Some(efficiency) = self.efficiency().filter(|_| self.is_complete()) else {
            return match self.is_complete() {
                true => say!("review-no-way"),
                false => say!("review-under-way", done = self.answered, all = self.points.len()),
            };
        };
        let percent = (100.0 * efficiency).round();
        let efficiency = match self.is_estimate() {
            true => say!("review-efficiency-about", percent = percent),
            false => say!("review-efficiency", percent = percent),
        };
        match self.detours().first() {
            Some(worst) => say!("review-worst-detour", efficiency = efficiency, cost = worst.cost),
            None => say!("review-no-detours", efficiency = efficiency),
        }
    }

    /// What was lost between a point and the next: 0 if the best was played.
    pub(crate) fn loss_after(&self, index: usize) -> Option<u32> {
        let (here, next) = (self.points.get(index)?, self.points.get(index + 1)?);
        Some(
            (next.played - here.played + next.to_go.length()?).saturating_sub(here.to_go.length()?),
        )
    }

    /// The three costliest detours, the worst first.
    pub fn detours(&self) -> Vec<Detour> {
        let (mut detours, mut circle_end) = (Vec::<Detour>::new(), 0);
        let to_go = |index: usize| self.points[index].to_go.length();
        for (from, point) in self.points.iter().enumerate() {
            let Some(cost) = self.loss_after(from) else { continue };
            circle_end = point.last_visit.max(circle_end);
            let is_in_circle = from < circle_end;
            match detours.last_mut().filter(|last| last.to == from) {
                Some(last) if is_in_circle || to_go(from + 1) >= to_go(last.from) => {
                    (last.to, last.cost) = (from + 1, last.cost + cost)
                }
                _ if is_in_circle || cost > 0 => detours.push(Detour { from, to: from + 1, cost }),
                _ => {}
            }
        }
        detours.retain(|detour| detour.cost > 0);
        tiny_sort::stable::sort_by_key(&mut detours, |detour| Reverse(detour.cost));
        detours.truncate(3);
        detours
    }

    pub(crate) fn unanswered(&self) -> impl Iterator<Item = &Board> {
        self.points[self.answered..].iter().map(|point| &point.board)
    }

    /// Takes the answer about the first unanswered position.
    pub(crate) fn take_answer(&mut self, finding: &Finding, single_steps: bool) {
        let Some(point) = self.points.get_mut(self.answered) else { return };
        let best = finding.moves(&point.board).and_then(|moves| moves.into_iter().next());
        point.best = if single_steps { best.map(|run| run.first().into()) } else { best };
        point.to_go = finding.to_go;
        self.answered += 1;
        if self.is_complete() {
            self.tighten_estimates();
        }
    }

    /// The goal is never farther than by way of a neighbouring position. Using that, forwards and
    /// backwards, takes much of the noise out of the estimates.
    fn tighten_estimates(&mut self) {
        let pairs = (1..self.points.len()).map(|index| (index - 1, index));
        for (from, to) in pairs.clone().chain(pairs.rev().map(|(before, after)| (after, before))) {
            let apart = self.points[from].played.abs_diff(self.points[to].played);
            if let (Some(known), ToGo::AtMost(length)) =
                (self.points[from].to_go.length(), &mut self.points[to].to_go)
            {
                *length = (*length).min(known + apart);
            }
        }
    }
}

/// What matters of a board. Two blocks that are alike may have changed places.
fn look_of(board: &Board) -> Vec<(BlockId, Cell)> {
    let mut blocks: Vec<_> =
        board.ids().map(|id| (board.first_alike(id), board[id].position())).collect();
    tiny_sort::stable::sort(&mut blocks);
    blocks
}
