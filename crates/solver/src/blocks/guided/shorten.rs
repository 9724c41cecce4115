//! A shorter solution from a known one: take all the positions near it, and search breadth-first
//! for the shortest way through those alone (Nakhost and Müller, "Action Elimination and Plan
//! Neighborhood Graph Search", 2010).

use wiggleroom_core::{Board, Metric, Step};

use super::action_elimination::offer_and_eliminate;
use crate::Limit;
use crate::bfs::{Layers, Mirrors, Plan, SpaceVisitor, StateSpace};
use crate::blocks::breadth::nearest_goal;
use crate::blocks::in_space;
use crate::budget::Budget;
use crate::search::Search;

/// A solution whose own positions take more than this is left as it is.
const PATH_BYTES: u64 = 64 << 20;

/// Improves on the best solution, looking further afield whenever that brings nothing, until the
/// budget is spent or the lower bound is met.
pub(crate) fn shorten(search: &Search<'_>, budget: Budget) -> Result<(), Limit> {
    let (mut effort, mut spent) = (1 << 18, 0);
    while !search.is_proved() {
        let before = search.best_length();
        let share = Budget { effort, ..budget };
        in_space(search.board, Mirrors::Folded, Shorten { search, budget: share })?;
        spent += effort;
        effort *= if search.best_length() == before { 2 } else { 1 };
        budget.check(search, spent)?;
        if effort > search.memory_limit() {
            return Err(Limit::Memory);
        }
    }
    Ok(())
}

struct Shorten<'a> {
    search: &'a Search<'a>,
    budget: Budget,
}

impl SpaceVisitor for Shorten<'_> {
    type Output = Result<(), Limit>;

    fn run<S: StateSpace>(self, space: S) -> Self::Output {
        let Self { search, budget } = self;
        let steps = search.best_steps();
        if (steps.len() * space.key_bytes()) as u64 > PATH_BYTES.min(search.memory_limit()) {
            return Err(Limit::Memory);
        }
        let mut board = search.board.clone();
        let mut keys = vec![space.key(&board)];
        for step in steps {
            board.step(step.block, step.direction).expect("a solution has been replayed");
            keys.push(space.key(&board));
        }
        let plan = Plan { keeps_all: true, budget, ..Plan::new(Metric::Step) };
        let mut near = Layers::new(&keys, plan)?;
        let held = search.memory_limit() / 2;
        while near.advance(&space, search, held) == Ok(true) {}

        let budget = Budget { effort: u64::MAX, ..budget };
        let plan = Plan { budget, ..Plan::new(search.metric) };
        let steps =
            nearest_goal(&Neighbourhood { space, near }, search, plan, held, |_, _| Ok(true))?;
        offer_and_eliminate(search, &steps.unwrap_or_else(|| search.best_steps()), budget);
        Ok(())
    }
}

/// The part of a space that lies near a solution.
struct Neighbourhood<S: StateSpace> {
    space: S,
    near: Layers<S::Key>,
}

impl<S: StateSpace> StateSpace for Neighbourhood<S> {
    type Key = S::Key;

    fn key(&self, board: &Board) -> Self::Key {
        self.space.key(board)
    }

    fn board(&self, key: &Self::Key) -> Board {
        self.space.board(key)
    }

    fn is_goal(&self, key: &Self::Key) -> bool {
        self.space.is_goal(key)
    }

    fn neighbours(&self, key: &Self::Key, metric: Metric, mut visit: impl FnMut(Self::Key, u32)) {
        self.space.neighbours(key, metric, |key, steps| {
            if self.near.contains(&key) {
                visit(key, steps);
            }
        });
    }

    fn most_neighbours(&self, metric: Metric) -> usize {
        self.space.most_neighbours(metric)
    }

    fn steps_through(&self, board: &Board, metric: Metric, keys: &[Self::Key]) -> Vec<Step> {
        self.space.steps_through(board, metric, keys)
    }

    fn key_bytes(&self) -> usize {
        self.space.key_bytes()
    }
}
