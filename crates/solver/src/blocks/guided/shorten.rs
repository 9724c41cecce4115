//! A shorter solution from a known one: take all the positions near it, and sweep for the shortest
//! way through those alone (Nakhost and Müller, "Action Elimination and Plan Neighborhood Graph
//! Search", 2010).

use wiggleroom_core::{Board, Metric, Step};

use super::tidy::offer_tidied;
use crate::Limit;
use crate::allowance::Allowance;
use crate::blocks::breadth::nearest_goal;
use crate::blocks::in_space;
use crate::search::Search;
use crate::sweep::{Layers, Mirrors, Plan, Space, Task};

/// Improves on the best solution, looking further afield whenever that brings nothing, until the
/// allowance is spent or the lower bound is met.
pub(crate) fn shorten(search: &Search<'_>, allowance: Allowance) -> Result<(), Limit> {
    let (mut effort, mut spent) = (1 << 18, 0);
    while !search.is_proved() {
        let before = search.best_length();
        let share = Allowance { effort, ..allowance };
        in_space(search.board, Mirrors::Folded, Shorten { search, allowance: share })?;
        spent += effort;
        effort *= if search.best_length() == before { 2 } else { 1 };
        allowance.check(search, spent)?;
        if effort > search.memory_limit() {
            return Err(Limit::Memory);
        }
    }
    Ok(())
}

struct Shorten<'a> {
    search: &'a Search<'a>,
    allowance: Allowance,
}

impl Task for Shorten<'_> {
    type Output = Result<(), Limit>;

    fn run<S: Space>(self, space: S) -> Self::Output {
        let Self { search, allowance } = self;
        let mut board = search.board.clone();
        let mut keys = vec![space.key(&board)];
        for step in search.best_steps() {
            board.step(step.block, step.direction).expect("a solution has been replayed");
            keys.push(space.key(&board));
        }
        let plan = Plan { keeps_all: true, allowance, ..Plan::new(Metric::Step) };
        let mut near = Layers::new(&keys, plan)?;
        let held = search.memory_limit() / 2;
        while near.advance(&space, search, held) == Ok(true) {}

        let allowance = Allowance { effort: u64::MAX, ..allowance };
        let plan = Plan { allowance, ..Plan::new(search.metric) };
        let steps = nearest_goal(&Near { space, near }, search, plan, held, |_| true)?;
        offer_tidied(search, &steps.unwrap_or_else(|| search.best_steps()), allowance);
        Ok(())
    }
}

/// The part of a space that a sweep has reached.
struct Near<S: Space> {
    space: S,
    near: Layers<S::Key>,
}

impl<S: Space> Space for Near<S> {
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

    fn spell(&self, board: &Board, metric: Metric, keys: &[Self::Key]) -> Vec<Step> {
        self.space.spell(board, metric, keys)
    }

    fn key_bytes(&self) -> usize {
        self.space.key_bytes()
    }
}
