//! Hints by the method. They need no search, so they are there at once, and they stay on show
//! until their aim is met, whatever the player does meanwhile.

use wiggleroom_core::{BlockId, Board, Cell, Move, Step};
use wiggleroom_solver::human::{Method, Part, Stage};

use super::hint::Hint;
use crate::round::Round;

/// What the method says to do now.
#[derive(Clone, Debug)]
pub struct Advice {
    /// The tiles of the aim, each with the cell that it is to go to next, if it has one.
    pub marks: Vec<(BlockId, Option<Cell>)>,
    /// The pattern that is called for.
    pub(crate) part: Part,
    /// The next move, once that has been asked for.
    pub(crate) way: Option<Move>,
}

impl Advice {
    pub(crate) fn hint(&self) -> Hint {
        self.way.clone().map_or(Hint::Block(self.part.places[0].0), Hint::Way)
    }
}

/// A stage that is under way.
struct Plan {
    stage: Stage,
    steps: Vec<Step>,
    /// How many of them have been made, and the board after those.
    made: usize,
    board: Board,
}

impl Plan {
    /// A lesson keeps to the order that it teaches, whatever else is half done by chance.
    fn of(round: &Round) -> Option<Self> {
        let board = round.game().board();
        let mut method = Method::new(board).ok()?;
        let (stage, steps) = match round.lesson() {
            Some(_) => method.find(|(_, steps)| !steps.is_empty()),
            None => method.advise(),
        }?;
        Some(Self { stage, steps, made: 0, board: board.clone() })
    }

    /// The same plan, if a move along it has led to this board and left some of it to do.
    fn followed_to(mut self, board: &Board) -> Option<Self> {
        let way = self.steps[self.made].direction;
        while self.board != *board {
            let step = self.steps.get(self.made).filter(|step| step.direction == way)?;
            self.board.step(step.block, step.direction).ok()?;
            self.made += 1;
        }
        (self.made < self.steps.len()).then_some(self)
    }

    fn advice(&self, with_way: bool, round: &Round) -> Option<Advice> {
        let mut end = 0;
        let part = self.stage.parts.iter().find(|part| {
            end += part.steps as usize;
            end > self.made
        })?;
        let end = if round.slides_runs() { end } else { self.made + 1 };
        let way = self.board.group(&self.steps[self.made..end]).into_iter().next();
        let place = |tile| part.places.iter().find(|place| place.0 == tile).map(|place| place.1);
        let marks = self.stage.tiles.iter().map(|&tile| (tile, place(tile))).collect();
        Some(Advice { marks, part: part.clone(), way: way.filter(|_| with_way) })
    }
}

/// The coach's part that teaches the method.
#[derive(Default)]
pub(crate) struct Teacher {
    /// How often a hint has been asked for in this stage: once for the aim, and again for moves.
    asked: u8,
    plan: Option<Plan>,
    advice: Option<Advice>,
}

impl Teacher {
    /// Takes the wish for a hint, and says whether the method can grant it.
    pub(crate) fn ask(&mut self, round: &Round) -> bool {
        let can = Method::new(round.game().board()).is_ok();
        self.asked = self.asked.saturating_add(can.into());
        can
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// Brings the advice up to date with the game. A guided lesson has it unasked.
    pub(crate) fn follow(&mut self, round: &Round) {
        let (board, lesson) = (round.game().board(), round.guided_lesson());
        if self.asked == 0 && lesson.is_none() {
            return;
        }
        let tiles = self.plan.as_ref().map(|plan| plan.stage.tiles.clone());
        self.plan = self.plan.take().and_then(|plan| plan.followed_to(board));
        if self.plan.is_none() {
            let is_met = |tiles: Vec<BlockId>| {
                Method::new(board).is_ok_and(|method| method.is_finished(tiles[0]))
            };
            if tiles.is_some_and(is_met) {
                self.asked = 0;
            }
            self.plan = Plan::of(round).filter(|_| self.asked > 0 || lesson.is_some());
        }
        self.advice = self.plan.as_ref().and_then(|plan| {
            let with_way = match lesson {
                Some(lesson) => self.asked > 0 || lesson.shown.contains(&plan.stage.tiles[0]),
                None => self.asked > 1,
            };
            plan.advice(with_way, round)
        });
    }
}
