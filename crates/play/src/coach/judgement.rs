//! A game judged by the method. Each stage is measured from where the player began it, since no
//! two solves leave the other tiles in the same places.

use wiggleroom_core::{BlockId, Board, Game, Move, Step};
use wiggleroom_solver::human::Method;

use crate::stars::stars;
use crate::{names, say};

/// One stage, as the player did it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedStage {
    /// The tiles that it was for.
    pub tiles: Vec<BlockId>,
    /// The steps played by its end.
    pub end: u32,
    /// The steps that it took.
    pub steps: u32,
    /// The steps that the method takes to get as far.
    pub(crate) par: u32,
}

impl PlayedStage {
    /// `tiles 3 and 4`, or `tiles 1 to 8`.
    pub fn name(&self) -> String {
        let numbers = Vec::from_iter(self.tiles.iter().map(|tile| (tile.0 + 1).to_string()));
        let numbers = match &numbers[..] {
            [first, _, _, .., last] => say!("method-tiles-range", first = first, last = last),
            _ => names::all_of(numbers).unwrap_or_default(),
        };
        say!("method-tiles", count = self.tiles.len(), numbers = numbers)
    }

    /// What it took more than the method.
    pub fn loss(&self) -> u32 {
        self.steps.saturating_sub(self.par)
    }
}

/// A game's stages. The last may be unfinished.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The stages, in the player's order.
    pub stages: Vec<PlayedStage>,
    /// The method's own solution, if the game is won.
    whole: u32,
}

impl Judgement {
    /// Nothing, unless the method can solve the puzzle.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let mut board = game.start().clone();
        let mut begun = Method::new(&board).ok()?;
        let whole = if game.board().is_solved() { steps_left(begun.clone()) } else { 0 };
        let mut to_do: Vec<BlockId> = board.ids().filter(|&id| !begun.is_finished(id)).collect();
        let (mut stages, mut made) = (Vec::new(), Vec::new());
        let mut add = |tiles, steps: usize, par: usize| {
            let (steps, par) = (steps as u32, par as u32);
            let end = stages.last().map_or(0, |last: &PlayedStage| last.end) + steps;
            stages.push(PlayedStage { tiles, end, steps, par });
        };
        let steps = || game.played().iter().flat_map(Move::steps).enumerate();
        let mut last_moved = vec![0; board.ids().count()];
        steps().for_each(|(index, step)| last_moved[step.block.0] = index);
        for (index, &step) in steps() {
            board.step(step.block, step.direction).ok()?;
            made.push(step);
            if !board.is_home(step.block) {
                continue;
            }
            let now = Method::new(&board).ok()?;
            let done: Vec<BlockId> = to_do.extract_if(.., |id| now.is_finished(*id)).collect();
            if done.is_empty() {
                continue;
            }
            let (advised, way) = begun.clone().advise()?;
            let is_in_turn = done.contains(&advised.tiles[0]);
            // A tile may fall into place out of turn: on the method's own way, or only in passing.
            let is_in_passing = done.iter().any(|tile| last_moved[tile.0] > index);
            if !is_in_turn && (is_in_passing || way.starts_with(&made)) {
                to_do.extend(done.into_iter().filter(|_| is_in_passing));
                tiny_sort::stable::sort(&mut to_do);
                continue;
            }
            let par = finish(&mut begun, &done).len();
            // Luck out of turn earns nothing to spend elsewhere.
            let par = if is_in_turn { par } else { par.min(made.len()) };
            add(if is_in_turn && par == way.len() { advised.tiles } else { done }, made.len(), par);
            (begun, made) = (now, Vec::new());
        }
        if let Some((stage, way)) = begun.advise().filter(|_| !made.is_empty()) {
            let left = finish(&mut Method::new(&board).ok()?, &stage.tiles).len();
            add(stage.tiles, made.len(), way.len().saturating_sub(left));
        }
        (!stages.is_empty()).then_some(Self { stages, whole })
    }

    /// The steps played.
    pub(crate) fn steps(&self) -> u32 {
        self.stages.last().map_or(0, |last| last.end)
    }

    /// What the method takes. Whoever goes another way and beats the method's own solution, as
    /// with a shortest one, is not blamed for the stages that they never aimed at.
    pub(crate) fn par(&self) -> u32 {
        self.whole.max(self.stages.iter().map(|stage| stage.par).sum())
    }

    /// A hand is allowed a tenth more than the method for its three stars.
    pub(crate) fn stars(&self) -> u8 {
        stars(self.steps(), self.par() + self.par() / 10)
    }

    /// The stage that lost the most, if any lost anything and the whole took longer.
    pub(crate) fn costliest(&self) -> Option<&PlayedStage> {
        let worst = self.stages.iter().rev().max_by_key(|stage| stage.loss());
        worst.filter(|stage| stage.loss() > 0 && self.steps() > self.par())
    }

    /// The stage in which the step after so many was played; after the last step, the last.
    pub(crate) fn index_at(&self, played: u32) -> usize {
        self.stages.partition_point(|stage| stage.end <= played).min(self.stages.len() - 1)
    }

    /// The method's way to the end of a stage, from a position in it.
    pub(crate) fn way(&self, index: usize, board: &Board) -> Vec<Step> {
        let tiles = &self.stages[index].tiles;
        Method::new(board).map(|mut method| finish(&mut method, tiles)).unwrap_or_default()
    }

    /// The whole game in a line.
    pub(crate) fn summary(&self) -> String {
        let (steps, par) = (self.steps(), self.par());
        let percent = 100 * par / steps.max(1);
        match self.costliest() {
            _ if steps < par => say!("method-review-shorter", count = par - steps),
            Some(stage) => {
                say!(
                    "method-review-worst",
                    percent = percent,
                    cost = stage.loss(),
                    tiles = stage.name()
                )
            }
            None => say!("method-review", percent = percent),
        }
    }
}

fn finish(method: &mut Method, tiles: &[BlockId]) -> Vec<Step> {
    tiles.iter().flat_map(|&tile| method.finish(tile)).collect()
}

pub(super) fn steps_left(method: Method) -> u32 {
    method.map(|(stage, _)| stage.steps()).sum()
}
