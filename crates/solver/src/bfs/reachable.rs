//! Breadth-first searches that seek no goal: of all that can be reached, or to a given depth.

use super::{Layers, Plan, StateSpace, reserve};
use crate::Limit;
use crate::search::Search;

pub(crate) struct Reachable<K> {
    pub(crate) layers: Layers<K>,
    pub(crate) positions: u64,
    /// The solved positions. A search from these gives every position its distance to the goal.
    pub(crate) goals: Vec<K>,
}

/// Searches from the seeds to the very end.
pub(crate) fn reachable<S: StateSpace>(
    space: &S,
    seeds: &[S::Key],
    plan: Plan,
    search: &Search<'_>,
) -> Result<Reachable<S::Key>, Limit> {
    let mut layers = Layers::new(seeds, plan)?;
    let (mut positions, mut goals) = (0, Vec::new());
    loop {
        positions += layers.width() as u64;
        for goal in layers.layer().filter(|key| space.is_goal(key)) {
            reserve(&mut goals, 1)?;
            goals.push(goal.clone());
        }
        let held = (seeds.len() + goals.capacity()) as u64 * space.key_bytes() as u64;
        if !layers.advance(space, search, held)? {
            return Ok(Reachable { layers, positions, goals });
        }
    }
}

/// Searches from the seeds to this depth, or as far as there are positions.
pub(crate) fn to_depth<S: StateSpace>(
    space: &S,
    seeds: &[S::Key],
    depth: u32,
    search: &Search<'_>,
) -> Result<Layers<S::Key>, Limit> {
    let mut layers = Layers::new(seeds, Plan::new(search.metric))?;
    while layers.depth() < depth && layers.advance(space, search, 0)? {}
    Ok(layers)
}
