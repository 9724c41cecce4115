//! Some solution of a crowded tray, by a breadth-first search that keeps only so many positions of
//! each layer. They are chosen for variety: the positions fall into [niches](StateSpace::niche), and
//! those whose niche has had the fewest go first. So whenever a large block gets somewhere new, the
//! search turns there.

use crate::Limit;
use crate::bfs::{Numbering, SpaceVisitor, StateSpace};
use crate::budget::Budget;
use crate::search::Search;

const FIRST_WIDTH: usize = 500;

/// Niches are counted by a hash, so a few share a counter.
const NICHES: usize = 1 << 16;

/// A beam gives up at this depth, or at its width if that is more.
const DEEPEST: usize = 1000;

/// Offers what ever wider beams find, for as long as `go_on` says and the budget lasts.
pub(super) struct Beams<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) budget: Budget,
    pub(super) go_on: fn(&Search<'_>) -> bool,
}

impl SpaceVisitor for Beams<'_> {
    type Output = Result<(), Limit>;

    fn run<S: StateSpace>(self, space: S) -> Self::Output {
        let (Self { search, budget, go_on }, mut width) = (self, FIRST_WIDTH);
        while go_on(search) && beam(&space, search, budget, width, DEEPEST.max(width))? {
            width *= 2;
        }
        Ok(())
    }
}

/// Offers what one beam finds, and says whether a wider one could do better.
pub(super) fn beam<S: StateSpace>(
    space: &S,
    search: &Search<'_>,
    budget: Budget,
    width: usize,
    deepest: usize,
) -> Result<bool, Limit> {
    // Each position that is kept, with the number of its parent.
    let mut kept: Numbering<S::Key, u32> = Numbering::new();
    kept.reserve(1)?;
    kept.insert(&space.key(search.board), 0);
    let (mut counts, mut children) = (vec![0u32; NICHES], Vec::new());
    let (mut expanded, mut widest) = (0, 0);
    for _ in 1..search.best_length().map_or(deepest, |best| deepest.min(best as usize)) {
        let layer = expanded..kept.keys().len();
        (expanded, widest) = (layer.end, widest.max(layer.len()));
        for parent in layer {
            if parent % 256 == 0 {
                search.tick(256)?;
                let bytes = kept.bytes(children.len() * 2, space.key_bytes());
                if bytes > search.memory_limit() {
                    return Err(Limit::Memory);
                }
                budget.check(search, bytes)?;
            }
            space.neighbours(&kept.keys()[parent], search.metric, |key, _| {
                if kept.number(&key).is_none() {
                    let count = &mut counts[space.niche(&key) as usize % NICHES];
                    *count += 1;
                    children.push((*count, parent as u32, key));
                }
            });
        }
        if let Some((_, parent, key)) = children.iter().find(|(.., key)| space.is_goal(key)) {
            let parent_of = |&at: &usize| (at != 0).then(|| kept.values[at] as usize);
            let numbers = std::iter::successors(Some(*parent as usize), parent_of);
            let mut keys: Vec<_> = numbers.map(|number| kept.keys()[number].clone()).collect();
            keys.reverse();
            keys.push(key.clone());
            search.offer(&space.steps_through(search.board, search.metric, &keys));
            break;
        }
        if children.len() > width {
            widest = width;
            children.select_nth_unstable_by_key(width, |&(count, ..)| count);
            for (.., key) in children.drain(width..) {
                counts[space.niche(&key) as usize % NICHES] -= 1;
            }
        }
        kept.reserve(children.len())?;
        for (_, parent, key) in children.drain(..) {
            kept.insert(&key, parent);
        }
    }
    Ok(widest >= width)
}
