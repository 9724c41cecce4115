//! How the floor falls apart: into regions that no pebble can leave, and each region into dead ends
//! and biconnected components, which are the parts that no single cell cuts in two.

use super::graph::{Graph, NOWHERE};

pub(super) struct Region {
    pub(super) cells: Vec<usize>,
    /// The cells of its dead ends, each before those that lead to it.
    pub(super) dead_ends: Vec<usize>,
    /// Its biconnected components of more than two cells, each in reading order.
    pub(super) components: Vec<Vec<usize>>,
}

impl Region {
    pub(super) fn all(graph: &Graph) -> Vec<Self> {
        let mut ranks = vec![NOWHERE; graph.size.area()];
        let mut degrees: Vec<usize> =
            (0..ranks.len()).map(|at| graph.neighbours(at).count()).collect();
        let mut regions = Vec::new();
        for &root in &graph.cells {
            if ranks[root] == NOWHERE {
                let (cells, components) = explore(graph, root, &mut ranks);
                let dead_ends = dead_ends(graph, &cells, &mut degrees);
                regions.push(Self { cells, dead_ends, components });
            }
        }
        regions
    }
}

/// Whether a biconnected component is a single cycle.
pub(super) fn is_ring(graph: &Graph, component: &[usize]) -> bool {
    let is_inside = |next: &usize| component.binary_search(next).is_ok();
    component.iter().all(|&cell| graph.neighbours(cell).filter(is_inside).count() == 2)
}

/// A depth-first search that ranks a region's cells as it meets them. Where nothing below a cell
/// leads back past its parent, a component ends (Hopcroft and Tarjan, "Efficient Algorithms for
/// Graph Manipulation", 1973).
fn explore(graph: &Graph, root: usize, ranks: &mut [usize]) -> (Vec<usize>, Vec<Vec<usize>>) {
    ranks[root] = 0;
    let (mut cells, mut components, mut pending) = (vec![root], Vec::new(), Vec::new());
    // Each cell on the way down, its untried neighbours, and the lowest rank seen from below it.
    let mut path = vec![(root, graph.neighbours(root), 0)];
    while let Some((cell, untried, lowest)) = path.last_mut() {
        match untried.next() {
            Some(next) if ranks[next] == NOWHERE => {
                ranks[next] = cells.len();
                cells.push(next);
                pending.push(next);
                path.push((next, graph.neighbours(next), ranks[next]));
            }
            Some(next) => *lowest = ranks[next].min(*lowest),
            None => {
                let (cell, lowest) = (*cell, *lowest);
                path.pop();
                let Some((parent, _, parents_lowest)) = path.last_mut() else { break };
                *parents_lowest = lowest.min(*parents_lowest);
                if lowest >= ranks[*parent] {
                    let first = pending.partition_point(|&other| ranks[other] < ranks[cell]);
                    let mut component: Vec<usize> =
                        pending.drain(first..).chain([*parent]).collect();
                    component.sort_unstable();
                    components.extend((component.len() > 2).then_some(component));
                }
            }
        }
    }
    (cells, components)
}

/// Strips cells with at most one neighbour, for as long as there are any.
fn dead_ends(graph: &Graph, cells: &[usize], degrees: &mut [usize]) -> Vec<usize> {
    let mut stripped: Vec<usize> = cells.iter().copied().filter(|&at| degrees[at] < 2).collect();
    let mut done = 0;
    while let Some(&cell) = stripped.get(done) {
        for next in graph.neighbours(cell) {
            degrees[next] -= 1;
            stripped.extend((degrees[next] == 1).then_some(next));
        }
        done += 1;
    }
    stripped
}
