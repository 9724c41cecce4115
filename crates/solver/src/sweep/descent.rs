//! The way back through a sweep's layers.
//!
//! Any neighbour in the layer below will do for a shortest solution, but some ways push blocks
//! further than they need go. So a few are followed side by side, and the fewest steps win.

use wiggleroom_core::Metric;

use super::Space;

/// How many ways are followed at first.
const WAYS: usize = 6;

/// The end of one way down.
struct Way<K> {
    key: K,
    steps: u32,
    /// Which way of the layer above it continues.
    from: usize,
}

/// The keys on a way from one of `tops`, which lie at `depth`, down to one that `is_end`.
///
/// `lies_at` says whether a key lies at a given depth. It may let a few others through: their ways
/// never come to the end in time.
pub(crate) fn descend<S: Space>(
    space: &S,
    metric: Metric,
    tops: &[S::Key],
    depth: u32,
    lies_at: impl Fn(u32, &S::Key) -> bool,
    is_end: impl Fn(&S::Key) -> bool,
) -> Vec<S::Key> {
    let attempt = |width: usize| {
        let top = |key: &S::Key| Way { key: key.clone(), steps: 0, from: 0 };
        let mut levels: Vec<Vec<_>> = vec![tops.iter().take(width).map(top).collect()];
        for depth in (0..depth).rev() {
            let ways = extend(space, metric, levels.last()?, |key| lies_at(depth, key), width);
            levels.push(ways);
        }
        let mut index = levels.last()?.iter().position(|way| is_end(&way.key))?;
        let mut keys = Vec::with_capacity(levels.len());
        for level in levels.iter().rev() {
            keys.push(level[index].key.clone());
            index = level[index].from;
        }
        keys.reverse();
        Some(keys)
    };
    (0..16).find_map(|doublings| attempt(WAYS << doublings)).expect("each layer adjoins the last")
}

/// The best ways one layer further down.
fn extend<S: Space>(
    space: &S,
    metric: Metric,
    ways: &[Way<S::Key>],
    is_below: impl Fn(&S::Key) -> bool,
    width: usize,
) -> Vec<Way<S::Key>> {
    let mut below = Vec::with_capacity(2 * width);
    for (from, way) in ways.iter().enumerate() {
        space.neighbours(&way.key, metric, |key, steps| {
            if is_below(&key) {
                below.push(Way { key, steps: way.steps + steps, from });
            }
        });
    }
    below.sort_by_key(|way| way.steps);
    let mut best: Vec<Way<S::Key>> = Vec::with_capacity(width);
    for way in below {
        if best.len() < width && best.iter().all(|better| better.key != way.key) {
            best.push(way);
        }
    }
    best
}
