//! Some solution, soon, by greedy best-first search with novelty. It goes on by turns from the
//! position that looks nearest to the goal, and from the one that has a block where it has least
//! often been seen. The first makes headway, and the second leads out of dead ends (Lipovetzky and
//! Geffner, "Best-First Width Search", 2017).

use wiggleroom_core::{Metric, Step};

use super::action_elimination::offer_and_eliminate;
use super::direct::send_home;
use super::heuristic::{Estimate, Heuristic};
use super::tree::{Queue, Tree};
use crate::Limit;
use crate::bfs::Key;
use crate::blocks::Tray;
use crate::budget::Budget;
use crate::search::Search;

/// Which blocks a search moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Movers {
    All,
    /// It may then miss every solution.
    InFocus,
}

/// Offers a solution and says so, or finds that there is none.
pub(crate) fn find(tray: &Tray, search: &Search<'_>, budget: Budget) -> Result<bool, Limit> {
    let mut steps = None;
    if tray.is_large() {
        let (board, first) = send_home(tray, search, budget)?;
        let rest =
            explore(tray, &search.part(&board, search.metric, None), budget, Movers::InFocus)?;
        steps = rest.map(|rest| [first, rest].concat());
    }
    if steps.is_none() {
        steps = explore(tray, search, budget, Movers::All)?;
    }
    Ok(steps.map(|steps| offer_and_eliminate(search, &steps, budget)).is_some())
}

fn explore(
    tray: &Tray,
    search: &Search<'_>,
    budget: Budget,
    movers: Movers,
) -> Result<Option<Vec<Step>>, Limit> {
    let heuristic = Heuristic::new(tray);
    let mut tree = Tree::new(tray, search, budget)?;
    if !heuristic.is_feasible(tree.places(Tree::ROOT)) {
        return Ok(None);
    }
    let mut novelty = Novelty(vec![0; 1 << 16]);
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
        if tree.is_goal(number) {
            return Ok(Some(tree.steps_to(number)));
        }
        let focus = (movers == Movers::InFocus).then(|| heuristic.focus(tree.places(number)));
        tree.expand(number, Metric::Step, focus.as_deref(), |tree, next, _| {
            if next < is_expanded.len() {
                return Ok(());
            }
            is_expanded.push(false);
            let places = tree.places(next);
            let (Estimate { steps_left, score, .. }, distance) =
                (heuristic.of(places), tree.distance(next));
            let times_seen = match &focus {
                Some(focus) => novelty.record(tray, places, focus.iter().copied(), steps_left),
                None => novelty.record(tray, places, 0..places.len(), steps_left),
            };
            queues[0].push([score, times_seen, distance], next)?;
            queues[1].push([times_seen, score, distance], next)
        })?;
    }
    Ok(None)
}

/// How often each group has been seen at each place, at each distance of the goal's blocks from
/// their targets. Counters are chosen by a hash, so a few are shared.
struct Novelty(Vec<u32>);

impl Novelty {
    /// Counts some of a position's blocks, and says how often the rarest had been seen.
    fn record(
        &mut self,
        tray: &Tray,
        places: &[u16],
        slots: impl Iterator<Item = usize>,
        stage: u32,
    ) -> u32 {
        let mut rarest = u32::MAX;
        for slot in slots {
            let atom = u64::from(stage) << 32 | (tray.group_of(slot).slots.start as u64) << 16;
            let index = [atom | u64::from(places[slot])].digest() as usize % self.0.len();
            rarest = rarest.min(self.0[index]);
            self.0[index] = self.0[index].saturating_add(1);
        }
        rarest
    }
}
