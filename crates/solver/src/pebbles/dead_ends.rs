//! Filling the dead ends of a region with several gaps. A pebble gets to the bottom of one if there
//! are gaps enough to clear it, and one more to fetch the pebble with.

use super::graph::Graph;
use super::plan::{End, Plan};
use super::region::Region;

/// Makes the two ends of a plan agree on every dead end, if this method can.
pub(super) fn fill(graph: &Graph, plan: &mut Plan, region: &Region) -> Option<()> {
    let is_dead_end = graph.set_of(&region.dead_ends);
    // The gaps are needed outside, so the goal must have none in a dead end.
    let mut is_free = graph.set_of(&region.cells);
    for &cell in &region.dead_ends {
        let goal = &mut plan.goal;
        if let Some(path) = graph.path(cell, &|at| is_free[at], &|at| !goal.is_gap(at)) {
            goal.fetch(&path);
        }
        is_free[cell] = false;
    }
    let (start, mut is_free) = (&mut plan.start, graph.set_of(&region.cells));
    for &cell in &region.dead_ends {
        let label = plan.goal.labels[cell];
        if start.labels[cell] != label {
            let way_out = graph.path(cell, &|at| is_free[at], &|at| !is_dead_end[at])?;
            let (&mouth, corridor) = way_out.split_last()?;
            for &inside in corridor {
                start.fetch(&graph.path(inside, &|at| is_free[at], &|at| start.is_gap(at))?);
                is_free[inside] = false;
            }
            if !plan.goal.is_gap(cell) {
                let path = graph.path(mouth, &|at| is_free[at], &|at| start.labels[at] == label)?;
                drag(graph, start, &path, &is_free)?;
                start.fetch(&way_out);
            }
            corridor.iter().for_each(|&inside| is_free[inside] = true);
        }
        is_free[cell] = false;
    }
    Some(())
}

/// Takes the pebble on a path's last cell to its first, with the nearest gap before it each time.
fn drag(graph: &Graph, end: &mut End, path: &[usize], is_free: &[bool]) -> Option<()> {
    for pair in path.windows(2).rev() {
        let (ahead, pebble) = (pair[0], pair[1]);
        end.fetch(&graph.path(ahead, &|at| is_free[at] && at != pebble, &|at| end.is_gap(at))?);
        end.swap(ahead, pebble);
    }
    Some(())
}
