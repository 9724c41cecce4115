//! A shortest solution by breadth-first search from the start until a layer holds a solved
//! position.
//!
//! Of an old layer only a [`BloomFilter`] is kept. That is enough to find the way back, which is
//! checked by ending at the start.
//!
//! A long search stops now and then for a [beam](super::beam). With a solution in hand, it drops
//! the positions whose bound shows that they lead to no shorter one (Zhou and Hansen, "Breadth-First
//! Heuristic Search", 2006).

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;
use wiggleroom_core::Step;

use super::beam::Beams;
use crate::Limit;
use crate::bfs::{BloomFilter, Layers, Plan, SpaceVisitor, StateSpace, reconstruct};
use crate::budget::Budget;
use crate::search::{Proof, Search};

/// After so many positions a bound and a beam are worth their time. Tests must prune too.
const WORTH_PRUNING: usize = if cfg!(test) { 20 } else { 3_000_000 };

/// The most that working out a bound takes.
const BOUND_BYTES: u64 = 80 << 20;

/// A beam is as wide as the positions so far divided by this.
const BEAM_SHARE: usize = 2000;

/// To tell how far off a proof is, a solution in hand is taken to have so many moves for each layer
/// that is dear: it may not be the shortest, and the last layers are pruned.
const LIKELY_EXCESS: f32 = 1.7;

/// With none in hand, at least so many more layers are taken to come.
const LIKELY_LAYERS: f32 = 15.0;

pub(super) struct Breadth<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) plan: Plan,
    /// They find the ceiling, and can make better use of the time where a proof is out of reach.
    pub(super) beams: Option<&'a Beams<'a>>,
}

impl Breadth<'_> {
    /// Whether layers that take so long cannot reach a solution before the time is up.
    fn is_hopeless(&self, depth: u32, layer_time: Duration) -> bool {
        let Self { search, plan, beams } = *self;
        let to_go = |best: u32| best as f32 / LIKELY_EXCESS - depth as f32;
        let needed = search.best_length().map_or(LIKELY_LAYERS, to_go) * layer_time.as_secs_f32();
        let left =
            plan.budget.time_left(search).filter(|_| beams.is_some() && !search.options.optimal);
        left.is_some_and(|left| needed > left.as_secs_f32())
    }
}

impl SpaceVisitor for Breadth<'_> {
    type Output = Result<Proof, Limit>;

    fn run<S: StateSpace>(self, space: S) -> Self::Output {
        let Self { search, plan, beams } = self;
        let (mut positions, mut due, mut started) = (0, WORTH_PRUNING, Instant::now());
        let mut greatest = None;
        let steps = nearest_goal(&space, search, plan, 0, |layers, memory| {
            search.raise_lower_bound(layers.depth() + 1);
            if self.is_hopeless(layers.depth(), started.elapsed()) {
                return Err(Limit::Time);
            }
            positions += layers.width();
            // Once the bound is at work, a shorter solution would save little more.
            if positions >= due && memory >= BOUND_BYTES && layers.ceiling.is_none() {
                (due, greatest) = (4 * positions, space.prepare_bound(plan.metric));
                if let Some(beams) = beams.filter(|_| greatest.is_some()) {
                    let budget = Budget { effort: u64::MAX, ..plan.budget };
                    beams.try_width(1 + positions / BEAM_SHARE, budget, memory);
                }
            }
            // Further from the best solution's end, the bound would drop next to nothing.
            let is_near = |best: &u32| greatest.is_some_and(|most| *best <= layers.depth() + most);
            layers.ceiling = search.best_length().filter(is_near);
            started = Instant::now();
            Ok(!search.is_proved())
        })?;
        if let Some(steps) = steps {
            search.offer(&steps);
        }
        Ok(search.best_length().map_or(Proof::Unsolvable, |_| Proof::Shortest))
    }
}

/// The steps to a nearest solved position. `go_past` is asked at each layer that has none, and is
/// told how much memory is free. `held` is the memory that the caller has taken.
pub(super) fn nearest_goal<S: StateSpace>(
    space: &S,
    search: &Search<'_>,
    plan: Plan,
    mut held: u64,
    mut go_past: impl FnMut(&mut Layers<S::Key>, u64) -> Result<bool, Limit>,
) -> Result<Option<Vec<Step>>, Limit> {
    let start = space.key(search.board);
    let mut layers = Layers::new(std::slice::from_ref(&start), plan)?;
    let mut history: Vec<BloomFilter> = Vec::new();
    loop {
        let (filter, has_goal) = (BloomFilter::new(layers.width())?, AtomicBool::new(false));
        layers.scan(&|keys, is_shared| {
            filter.add(keys, is_shared);
            has_goal.fetch_or(keys.iter().any(|key| space.is_goal(key)), Relaxed);
        });
        if has_goal.into_inner() {
            break;
        }
        held += history.push_mut(filter).bytes();
        let free = search.memory_limit().saturating_sub(held + layers.bytes(space.key_bytes()));
        if !go_past(&mut layers, free)? || !layers.advance(space, search, held)? {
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
