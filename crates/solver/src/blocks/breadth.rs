//! A shortest solution by breadth-first search from the start until a layer holds a solved
//! position.
//!
//! Of an old layer only a [`BloomFilter`] is kept. That is enough to find the way back, which is
//! checked by ending at the start.
//!
//! A long search stops now and then for a [beam](super::beam). With a solution in hand, it drops
//! the positions whose bound shows that they lead to no shorter one (Zhou and Hansen, "Breadth-First
//! Heuristic Search", 2006).

use wiggleroom_core::Step;

use super::beam::beam;
use crate::Limit;
use crate::bfs::{BloomFilter, Layers, Plan, SpaceVisitor, StateSpace, reconstruct};
use crate::budget::Budget;
use crate::search::{Proof, Search};

/// After so many positions a bound and a beam are worth their time. Tests must prune too.
const WORTH_PRUNING: usize = if cfg!(test) { 20 } else { 3_000_000 };

/// A beam is as wide as the positions so far divided by this.
const BEAM_SHARE: usize = 1500;

pub(super) struct Breadth<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) plan: Plan,
}

impl SpaceVisitor for Breadth<'_> {
    type Output = Result<Proof, Limit>;

    fn run<S: StateSpace>(self, space: S) -> Self::Output {
        let Self { search, plan } = self;
        let (mut positions, mut due) = (0, WORTH_PRUNING);
        let steps = nearest_goal(&space, search, plan, 0, |layers| {
            search.raise_lower_bound(layers.depth() + 1);
            positions += layers.width();
            if positions >= due && space.prepare_bound(plan.metric) {
                due = 3 * positions;
                let (width, deepest) = (1 + positions / BEAM_SHARE, 4 * layers.depth() as usize);
                // A limit that stops the beam will stop the next layer too.
                beam(&space, search, Budget { effort: u64::MAX, ..plan.budget }, width, deepest)
                    .ok();
                layers.ceiling = search.best_length();
            }
            !search.is_proved()
        })?;
        if let Some(steps) = steps {
            search.offer(&steps);
        }
        Ok(search.best_length().map_or(Proof::Unsolvable, |_| Proof::Shortest))
    }
}

/// The steps to a nearest solved position. `go_past` is asked at each layer that has none, and
/// `held` is the memory that the caller has taken.
pub(super) fn nearest_goal<S: StateSpace>(
    space: &S,
    search: &Search<'_>,
    plan: Plan,
    mut held: u64,
    mut go_past: impl FnMut(&mut Layers<S::Key>) -> bool,
) -> Result<Option<Vec<Step>>, Limit> {
    let start = space.key(search.board);
    let mut layers = Layers::new(std::slice::from_ref(&start), plan)?;
    let mut history: Vec<BloomFilter> = Vec::new();
    while !layers.layer().any(|key| space.is_goal(key)) {
        held += history.push_mut(BloomFilter::of(layers.layer(), layers.width())?).bytes();
        if !go_past(&mut layers) || !layers.advance(space, search, held)? {
            return Ok(None);
        }
    }
    let mut goals: Vec<_> = layers.layer().filter(|key| space.is_goal(key)).cloned().collect();
    tiny_sort::stable::sort(&mut goals); // The answer must not depend on the threads.
    let lies_at = |depth: u32, key: &S::Key| history[depth as usize].may_contain(key);
    let mut keys =
        reconstruct(space, plan.metric, &goals, layers.depth(), lies_at, |key| *key == start);
    keys.reverse();
    Ok(Some(space.steps_through(search.board, plan.metric, &keys)))
}
