//! A shortest solution by sweeping from the start until a layer holds a solved position.
//!
//! Of an old position only four bytes of its digest are kept. They are enough to find the way
//! back, which is checked by ending at the start.

use wiggleroom_core::Step;

use crate::Limit;
use crate::search::{Proof, Search};
use crate::sweep::{Key, Layers, Plan, Space, Task, descend, reserve};

pub(super) struct Breadth<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) plan: Plan,
}

impl Task for Breadth<'_> {
    type Output = Result<Proof, Limit>;

    fn run<S: Space>(self, space: S) -> Self::Output {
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
pub(super) fn nearest_goal<S: Space>(
    space: &S,
    search: &Search<'_>,
    plan: Plan,
    mut held: u64,
    go_past: impl Fn(u32) -> bool,
) -> Result<Option<Vec<Step>>, Limit> {
    let start = space.key(search.board);
    let mut layers = Layers::new(std::slice::from_ref(&start), plan)?;
    let mut history: Vec<Vec<u32>> = Vec::new();
    while !layers.layer().any(|key| space.is_goal(key)) {
        let mut prints = Vec::new();
        reserve(&mut prints, layers.width())?;
        layers.layer().for_each(|key| prints.push(fingerprint(key)));
        held += 4 * prints.len() as u64;
        history.push(prints);
        if !go_past(layers.depth()) || !layers.advance(space, search, held)? {
            return Ok(None);
        }
    }
    let mut goals: Vec<_> = layers.layer().filter(|key| space.is_goal(key)).cloned().collect();
    goals.sort(); // The answer must not depend on the threads.
    let sift = |depth: u32, keys: &[S::Key]| among(&history[depth as usize], keys);
    let mut keys = descend(space, plan.metric, &goals, layers.depth(), sift, |key| *key == start);
    keys.reverse();
    Ok(Some(space.spell(search.board, plan.metric, &keys)))
}

fn fingerprint(key: &impl Key) -> u32 {
    (key.digest() >> 32) as u32
}

/// For each key, whether a layer has its fingerprint. The layer is long, so it is read only once.
fn among(layer: &[u32], keys: &[impl Key]) -> Vec<bool> {
    let prints: Vec<u32> = keys.iter().map(fingerprint).collect();
    let mut is_likely = [false; 4096];
    prints.iter().for_each(|&print| is_likely[print as usize % 4096] = true);
    let mut found = vec![false; keys.len()];
    for print in layer.iter().filter(|&&print| is_likely[print as usize % 4096]) {
        found.iter_mut().zip(&prints).for_each(|(found, wanted)| *found |= wanted == print);
    }
    found
}
