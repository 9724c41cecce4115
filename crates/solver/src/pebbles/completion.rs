//! A goal that says where some pebbles must go, made into one that has a cell for each. The nearest
//! pebbles go to the targets, and the others stay where they are if they may.

use super::graph::Graph;
use super::label::{GAP, Label};
use super::region::Region;

/// A region with too few pebbles for its targets is left with too few.
pub(super) fn complete(graph: &Graph, regions: &[Region], start: &[Label], goal: &mut [Label]) {
    let take_nearest = |cells: &mut Vec<usize>, to: usize| {
        let far = |&index: &usize| graph.points[cells[index]].distance(graph.points[to]);
        (0..cells.len()).min_by_key(far).map(|index| cells.swap_remove(index))
    };
    // For each label, its pebbles that have no target yet.
    let mut spare = vec![Vec::new(); graph.cells.len() * 2 + 1];
    let mut is_spare = vec![false; start.len()];
    for &cell in graph.cells.iter().filter(|&&at| start[at] != GAP && start[at] != goal[at]) {
        spare[usize::from(start[cell])].push(cell);
        is_spare[cell] = true;
    }
    for &cell in graph.cells.iter().filter(|&&at| goal[at] != GAP && start[at] != goal[at]) {
        if let Some(chosen) = take_nearest(&mut spare[usize::from(goal[cell])], cell) {
            is_spare[chosen] = false;
        }
    }
    for Region { cells, .. } in regions {
        let (staying, leaving): (Vec<usize>, Vec<usize>) =
            cells.iter().filter(|&&cell| is_spare[cell]).partition(|&&cell| goal[cell] == GAP);
        staying.into_iter().for_each(|cell| goal[cell] = start[cell]);
        let mut free = cells.iter().copied().filter(|&cell| goal[cell] == GAP).collect();
        for cell in leaving {
            if let Some(home) = take_nearest(&mut free, cell) {
                goal[home] = start[cell];
            }
        }
    }
}
