//! Pebbles on a cycle. They cannot pass each other, so all that can be chosen is how far they turn.

use super::graph::Graph;
use super::plan::{End, Failure, Plan};

/// A longer solution would fill the memory.
const MOST_STEPS: usize = 4_000_000;

/// Turns the pebbles on these cells, which are in reading order and make a cycle, the nearer way.
pub(super) fn solve(graph: &Graph, plan: &mut Plan, cells: &[usize]) -> Result<(), Failure> {
    let ring = in_order(graph, cells);
    let length = ring.len() as isize;
    let cell = |at: isize| ring[at.rem_euclid(length) as usize];
    let pebbles = |end: &End| (0..length).filter(|&at| !end.is_gap(cell(at))).collect::<Vec<_>>();
    let (mut from, to) = (pebbles(&plan.start), pebbles(&plan.goal));
    if from.len() != to.len() {
        return Err(Failure::Unsolvable);
    }
    // The targets are numbered on and on, round after round.
    let count = to.len() as isize;
    let target =
        |index: isize| to[index.rem_euclid(count) as usize] + length * index.div_euclid(count);
    let fits = |&turn: &isize| {
        let is_met =
            |(&at, index)| plan.start.labels[cell(at)] == plan.goal.labels[cell(target(index))];
        from.iter().zip(turn..).all(is_met)
    };
    let steps =
        |turn: isize| from.iter().zip(turn..).map(|(at, index)| at.abs_diff(target(index))).sum();
    let turns = (-count..=count).filter(fits).map(|turn| (steps(turn), turn));
    let (mut left, turn): (usize, _) = turns.min().ok_or(Failure::Unsolvable)?;
    if left > MOST_STEPS {
        return Err(Failure::Undecided);
    }
    while left > 0 {
        // Sweeping both ways lets a whole row follow its leader, whichever way that goes.
        for index in (0..from.len()).chain((0..from.len()).rev()) {
            let (at, way) = (&mut from[index], target(turn + index as isize));
            let way = (way - *at).signum();
            if way != 0 && plan.start.is_gap(cell(*at + way)) {
                plan.start.swap(cell(*at), cell(*at + way));
                (*at, left) = (*at + way, left - 1);
            }
        }
    }
    Ok(())
}

fn in_order(graph: &Graph, cells: &[usize]) -> Vec<usize> {
    let mut ring = vec![cells[0]];
    while ring.len() < cells.len() {
        let recent = &ring[ring.len().saturating_sub(2)..];
        let is_onwards = |next: &usize| cells.binary_search(next).is_ok() && !recent.contains(next);
        let next = graph.neighbours(ring[ring.len() - 1]).find(is_onwards);
        ring.push(next.expect("a cycle leads on"));
    }
    ring
}
