//! A*: always go on from the position whose distance from the start and bound on the rest add up
//! to the least. No solution is shorter than that sum (Hart, Nilsson and Raphael, "A Formal Basis
//! for the Heuristic Determination of Minimum Cost Paths", 1968).
//!
//! Weighted A* counts the bound several times over, and so heads for the goal (Pohl, "Heuristic
//! search viewed as path finding in a graph", 1970). It then finds good solutions sooner, but
//! proves nothing until it has run out of positions.

use super::bound::Bound;
use super::heuristic::Heuristic;
use super::tree::{Queue, Tree};
use crate::Limit;
use crate::blocks::Tray;
use crate::budget::Budget;
use crate::search::{Proof, Search};

/// Searches with the bound counted `weight` times.
pub(crate) fn a_star(
    tray: &Tray,
    search: &Search<'_>,
    weight: u32,
    budget: Budget,
) -> Result<Proof, Limit> {
    let (bound, heuristic) = (Bound::new(tray, search.metric), Heuristic::new(tray));
    let mut tree = Tree::new(tray, search, budget)?;
    let mut queue = Queue::default();
    let mut best = search.best_length().unwrap_or(u32::MAX);
    let Some(rest) = bound.of(tree.places(Tree::ROOT)) else { return Ok(Proof::Unsolvable) };
    search.raise_lower_bound(rest);
    queue.push([weight * rest, rest, 0], Tree::ROOT)?;

    while let Some(([sum, rest, _], number)) = queue.pop() {
        // Since it was queued, a shorter way to it or to the goal may have been found.
        if sum != tree.distance(number) + weight * rest || tree.distance(number) + rest >= best {
            continue;
        }
        if weight == 1 {
            search.raise_lower_bound(sum);
        }
        tree.expand(number, search.metric, None, |tree, next, steps| {
            let (places, distance) = (tree.places(next), tree.distance(next));
            match bound.of(places).filter(|rest| distance + rest < best) {
                None => Ok(()),
                Some(0) => {
                    best = distance;
                    search.offer(&tree.steps_to(next));
                    Ok(())
                }
                Some(rest) => queue.push(
                    [distance + weight * rest, rest, heuristic.of(places).score + steps],
                    next,
                ),
            }
        })?;
        if search.is_proved() {
            break;
        }
    }
    Ok(if best == u32::MAX { Proof::Unsolvable } else { Proof::Shortest })
}
