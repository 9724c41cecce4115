//! An ear decomposition of a biconnected component: a square of four cells, and then path after
//! path that leaves what there is so far and comes back to it. Taking off the last ear always leaves
//! a component that is still biconnected.

use super::graph::{Graph, NOWHERE};

pub(super) struct Ears {
    /// The square, in reading order, and its cell at which the working gap ends.
    pub(super) square: [usize; 4],
    pub(super) origin: usize,
    /// Each ear with the two older cells at its ends. Those nearer to the square come first.
    pub(super) paths: Vec<Vec<usize>>,
}

impl Ears {
    /// The decomposition from the square nearest to a cell, if the component has any square.
    pub(super) fn new(graph: &Graph, component: &[usize], near: usize) -> Option<Self> {
        let is_inside = graph.set_of(component);
        let inside = |cell: usize| (cell != NOWHERE && is_inside[cell]).then_some(cell);
        let square_at = |cell: usize| {
            [(0, 2), (0, 3), (1, 2), (1, 3)].into_iter().find_map(|(upright, level)| {
                let (one, other) =
                    (inside(graph.next[cell][upright])?, inside(graph.next[cell][level])?);
                Some([cell, one, other, inside(graph.next[one][level])?])
            })
        };
        let around = |cell| graph.around(cell, &|at| is_inside[at]).into_iter().map(|(at, _)| at);
        let mut square = around(near).find_map(square_at)?;
        let origin = square[0];
        square.sort_unstable();
        let (mut is_old, mut paths) = (graph.set_of(&square), Vec::new());
        for cell in around(origin) {
            if !is_old[cell] {
                let foot = graph.neighbours(cell).find(|&at| is_old[at])?;
                let mut path =
                    graph.path(cell, &|at| is_inside[at] && at != foot, &|at| is_old[at])?;
                path.iter().for_each(|&at| is_old[at] = true);
                path.insert(0, foot);
                paths.push(path);
            }
        }
        Some(Self { square, origin, paths })
    }
}

/// The cells that an ear adds.
pub(super) fn inner(ear: &[usize]) -> &[usize] {
    &ear[1..ear.len() - 1]
}
