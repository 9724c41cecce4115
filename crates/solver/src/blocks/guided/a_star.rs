//! A*: always go on from the position whose distance from the start and bound on the rest add up
//! to the least. No solution is shorter than that sum.
//!
//! Counting the bound several times over makes the search hurry towards the goal. It then finds
//! good solutions sooner, but proves nothing until it has run out of positions.

use super::bound::Bound;
use super::hunch::Hunch;
use super::tree::{Queue, Tree};
use crate::Limit;
use crate::allowance::Allowance;
use crate::blocks::Tray;
use crate::search::{Proof, Search};

/// Searches with the bound counted `haste` times.
pub(crate) fn a_star(
    tray: &Tray,
    search: &Search<'_>,
    haste: u32,
    allowance: Allowance,
) -> Result<Proof, Limit> {
    let (bound, hunch) = (Bound::new(tray, search.metric), Hunch::new(tray));
    let mut tree = Tree::new(tray, search, allowance)?;
    let mut queue = Queue::default();
    let mut best = search.best_length().unwrap_or(u32::MAX);
    let Some(rest) = bound.of(tree.places(Tree::ROOT)) else { return Ok(Proof::Unsolvable) };
    search.raise_lower_bound(rest);
    queue.push([haste * rest, rest, 0], Tree::ROOT)?;

    while let Some(([sum, rest, _], number)) = queue.pop() {
        // Since it was queued, a shorter way to it or to the goal may have been found.
        if sum != tree.distance(number) + haste * rest || tree.distance(number) + rest >= best {
            continue;
        }
        if haste == 1 {
            search.raise_lower_bound(sum);
        }
        tree.expand(number, search.metric, |tree, next, steps| {
            let (places, distance) = (tree.places(next), tree.distance(next));
            match bound.of(places).filter(|rest| distance + rest < best) {
                None => Ok(()),
                Some(0) => {
                    best = distance;
                    search.offer(&tree.steps_to(next));
                    Ok(())
                }
                Some(rest) => {
                    queue.push([distance + haste * rest, rest, hunch.of(places) + steps], next)
                }
            }
        })?;
        if search.is_proved() {
            break;
        }
    }
    Ok(if best == u32::MAX { Proof::Unsolvable } else { Proof::Shortest })
}
