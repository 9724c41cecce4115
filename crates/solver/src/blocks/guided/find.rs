//! Some solution, soon. The search goes on by turns from the position that looks nearest to the
//! goal, and from the one that has a block where it has least often been seen. The first makes
//! headway, and the second leads out of dead ends (Lipovetzky and Geffner, "Best-First Width
//! Search", 2017).

use wiggleroom_core::{Metric, Step};

use super::hunch::Hunch;
use super::tidy::offer_tidied;
use super::tree::{Queue, Tree};
use crate::Limit;
use crate::allowance::Allowance;
use crate::blocks::Tray;
use crate::search::Search;
use crate::sweep::Key;

/// Offers a solution and says so, or finds that there is none.
pub(crate) fn find(tray: &Tray, search: &Search<'_>, allowance: Allowance) -> Result<bool, Limit> {
    let steps = explore(tray, search, allowance)?;
    Ok(steps.map(|steps| offer_tidied(search, &steps, allowance)).is_some())
}

fn explore(
    tray: &Tray,
    search: &Search<'_>,
    allowance: Allowance,
) -> Result<Option<Vec<Step>>, Limit> {
    let hunch = Hunch::new(tray);
    let mut tree = Tree::new(tray, search, allowance)?;
    if !hunch.has_hope(tree.places(Tree::ROOT)) {
        return Ok(None);
    }
    let mut sightings = Sightings(vec![0; 1 << 16]);
    let mut queues = [Queue::default(), Queue::default()];
    queues[0].push([0; 3], Tree::ROOT)?;
    let mut is_expanded = vec![false];

    for turn in [0, 1].into_iter().cycle() {
        let Some((_, number)) = queues[turn].pop().or_else(|| queues[1 - turn].pop()) else {
            break;
        };
        if std::mem::replace(&mut is_expanded[number], true) {
            continue;
        }
        if hunch.steps_left(tree.places(number)) == 0 {
            return Ok(Some(tree.steps_to(number)));
        }
        tree.expand(number, Metric::Step, |tree, next, _| {
            if next < is_expanded.len() {
                return Ok(());
            }
            is_expanded.push(false);
            let places = tree.places(next);
            let (guess, distance) = (hunch.of(places), tree.distance(next));
            let staleness = sightings.record(tray, places, hunch.steps_left(places));
            queues[0].push([guess, staleness, distance], next)?;
            queues[1].push([staleness, guess, distance], next)
        })?;
    }
    Ok(None)
}

/// How often each group has been seen at each place, at each stage of the journey. Counters are
/// chosen by a hash, so a few are shared.
struct Sightings(Vec<u32>);

impl Sightings {
    /// Counts a position, and says how often its rarest block had been seen.
    fn record(&mut self, tray: &Tray, places: &[u16], stage: u32) -> u32 {
        let mut rarest = u32::MAX;
        for (group, slot) in tray.blocks() {
            let sight = u64::from(stage) << 32 | (group.slots.start as u64) << 16;
            let index = [sight | u64::from(places[slot])].digest() as usize % self.0.len();
            rarest = rarest.min(self.0[index]);
            self.0[index] = self.0[index].saturating_add(1);
        }
        rarest
    }
}
