//! Solution reconstruction: the path back through the layers of a breadth-first search.
//!
//! Any neighbour in the layer below will do for a shortest solution, but some paths push blocks
//! further than they need go. So a few are followed side by side, and the fewest steps win.

use wiggleroom_core::Metric;

use super::StateSpace;

/// How many paths are followed at first.
const PATHS: usize = 6;

/// The end of one path down.
struct PathEnd<K> {
    key: K,
    steps: u32,
    /// Which path of the layer above it continues.
    from: usize,
}

/// The keys on a path from one of `tops`, which lie at `depth`, down to one that `is_end`.
///
/// `lies_at` says whether a key lies at a given depth. It may let a few others through: their paths
/// never come to the end in time.
pub(crate) fn reconstruct<S: StateSpace>(
    space: &S,
    metric: Metric,
    tops: &[S::Key],
    depth: u32,
    lies_at: impl Fn(u32, &S::Key) -> bool,
    is_end: impl Fn(&S::Key) -> bool,
) -> Vec<S::Key> {
    let attempt = |width: usize| {
        let top = |key: &S::Key| PathEnd { key: key.clone(), steps: 0, from: 0 };
        let mut levels: Vec<Vec<_>> = vec![tops.iter().take(width).map(top).collect()];
        for depth in (0..depth).rev() {
            let paths = extend(space, metric, levels.last()?, |key| lies_at(depth, key), width);
            levels.push(paths);
        }
        let mut index = levels.last()?.iter().position(|path| is_end(&path.key))?;
        let mut keys = Vec::with_capacity(levels.len());
        for level in levels.iter().rev() {
            keys.push(level[index].key.clone());
            index = level[index].from;
        }
        keys.reverse();
        Some(keys)
    };
    (0..16).find_map(|doublings| attempt(PATHS << doublings)).expect("each layer adjoins the last")
}

/// The best paths one layer further down.
fn extend<S: StateSpace>(
    space: &S,
    metric: Metric,
    paths: &[PathEnd<S::Key>],
    is_below: impl Fn(&S::Key) -> bool,
    width: usize,
) -> Vec<PathEnd<S::Key>> {
    let mut below = Vec::with_capacity(2 * width);
    for (from, path) in paths.iter().enumerate() {
        space.neighbours(&path.key, metric, |key, steps| {
            if is_below(&key) {
                below.push(PathEnd { key, steps: path.steps + steps, from });
            }
        });
    }
    tiny_sort::stable::sort_by_key(&mut below, |path| path.steps);
    let mut best: Vec<PathEnd<S::Key>> = Vec::with_capacity(width);
    for path in below {
        if best.len() < width && best.iter().all(|better| better.key != path.key) {
            best.push(path);
        }
    }
    best
}
