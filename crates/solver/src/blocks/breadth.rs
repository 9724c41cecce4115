//! A shortest solution by breadth-first search from the start until a layer holds a solved
//! position.
//!
//! Of an old layer only a [`BloomFilter`] is kept. That is enough to find the way back, which is
//! checked by ending at the start.

use wiggleroom_core::Step;

use crate::Limit;
use crate::bfs::{BloomFilter, Layers, Plan, SpaceVisitor, StateSpace, reconstruct};
use crate::search::{Proof, Search};

pub(super) struct Breadth<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) plan: Plan,
}

impl SpaceVisitor for Breadth<'_> {
    type Output = Result<Proof, Limit>;

    fn run<S: StateSpace>(self, space: S) -> Self::Output {
        let Self { search, plan } = self;
        let steps = nearest_goal(&space, search, plan, 0, |depth| {
            search.raise_lower_bound(depth + 1);
            !search.is_proved()
        })?;
        if let Some(steps) = steps {
            search.offer(&steps);
        }
        Ok(search.best_length().map_or(Proof::Unsolvable, |_| Proof::Shortest))
    }
}

/// The steps to a nearest solved position. `go_past` is asked at each depth that has none, and
/// `held` is the memory that the caller has taken.
pub(super) fn nearest_goal<S: StateSpace>(
    space: &S,
    search: &Search<'_>,
    plan: Plan,
    mut held: u64,
    go_past: impl Fn(u32) -> bool,
) -> Result<Option<Vec<Step>>, Limit> {
    let start = space.key(search.board);
    let mut layers = Layers::new(std::slice::from_ref(&start), plan)?;
    let mut history: Vec<BloomFilter> = Vec::new();
    while !layers.layer().any(|key| space.is_goal(key)) {
        held += history.push_mut(BloomFilter::of(layers.layer(), layers.width())?).bytes();
        if !go_past(layers.depth()) || !layers.advance(space, search, held)? {
            return Ok(None);
        }
    }
    let mut goals: Vec<_> = layers.layer().filter(|key| space.is_goal(key)).cloned().collect();
    goals.sort(); // The answer must not depend on the threads.
    let lies_at = |depth: u32, key: &S::Key| history[depth as usize].may_contain(key);
    let mut keys =
        reconstruct(space, plan.metric, &goals, layers.depth(), lies_at, |key| *key == start);
    keys.reverse();
    Ok(Some(space.steps_through(search.board, plan.metric, &keys)))
}
