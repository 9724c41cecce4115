//! A puzzle of pebbles: a label on each cell at the start, and one at the goal.

use std::collections::HashMap;

use wiggleroom_core::{BlockId, Board, Direction, Step};

use super::graph::Graph;
use super::region::Region;

/// Pebbles have one label if they are alike and in one region.
pub(super) type Label = u16;

/// The label of a cell without a pebble.
pub(super) const GAP: Label = 0;

/// A pebble's step, from one cell to another.
pub(super) type Hop = (u16, u16);

/// On a larger board with walls, distances are reckoned as if there were none.
const TABLE_CELLS: usize = 1024;

pub(super) struct Puzzle {
    pub(super) graph: Graph,
    pub(super) regions: Vec<Region>,
    pub(super) start: Vec<Label>,
    pub(super) goal: Vec<Label>,
    /// For each label, its cells at the start and at the goal.
    pub(super) cells: Vec<[Vec<usize>; 2]>,
    /// For each open cell, its distance from every other in its region. It may be left empty.
    distances: Vec<Vec<u16>>,
}

impl Puzzle {
    pub(super) fn new(board: &Board) -> Self {
        let (graph, size) = (Graph::new(board), board.size());
        let regions = Region::all(&graph);
        let mut region_of = vec![0; size.area()];
        for (index, region) in regions.iter().enumerate() {
            region.cells.iter().for_each(|&cell| region_of[cell] = index);
        }
        let (mut ends, mut labels) =
            ([vec![GAP; size.area()], vec![GAP; size.area()]], HashMap::new());
        for id in board.ids() {
            for (end, cell) in ends.iter_mut().zip([Some(board[id].position()), board.target(id)]) {
                let Some(cell) = cell.and_then(|cell| size.index_of(cell)) else { continue };
                let fresh = labels.len() as Label + 1;
                end[cell] =
                    *labels.entry((board.first_alike(id), region_of[cell])).or_insert(fresh);
            }
        }
        let mut cells = vec![[Vec::new(), Vec::new()]; labels.len() + 1];
        for (which, end) in ends.iter().enumerate() {
            graph.cells.iter().for_each(|&cell| cells[usize::from(end[cell])][which].push(cell));
        }
        let has_table = graph.cells.len() < size.area() && graph.cells.len() <= TABLE_CELLS;
        let distances = if has_table { distances(&graph) } else { Vec::new() };
        let [start, goal] = ends;
        Self { graph, regions, start, goal, cells, distances }
    }

    /// Whether each region has the pebbles that the goal wants in it.
    pub(super) fn regions_agree(&self) -> bool {
        self.cells.iter().all(|[from, to]| from.len() == to.len())
    }

    /// The gaps at the start.
    pub(super) fn gaps(&self) -> &[usize] {
        &self.cells[usize::from(GAP)][0]
    }

    /// At least how many steps lie between two cells of one region.
    #[inline]
    pub(super) fn distance(&self, from: usize, to: usize) -> u32 {
        match self.distances.get(from) {
            Some(row) => row[to].into(),
            None => self.graph.points[from].distance(self.graph.points[to]),
        }
    }

    /// The steps of a board's blocks that some hops stand for.
    pub(super) fn steps(&self, board: &Board, hops: &[Hop]) -> Vec<Step> {
        let mut ids: Vec<Option<BlockId>> =
            board.size().cells().map(|at| board.block_at(at)).collect();
        let step = |&(from, to): &Hop| {
            let (from, to) = (usize::from(from), usize::from(to));
            ids.swap(from, to);
            let way = self.graph.next[from].iter().position(|&next| next == to);
            let (id, way) = ids[to].zip(way).expect("a pebble hops to a cell beside it");
            Step::new(id, Direction::ALL[way])
        };
        hops.iter().map(step).collect()
    }
}

fn distances(graph: &Graph) -> Vec<Vec<u16>> {
    let mut rows = vec![Vec::new(); graph.size.area()];
    for &from in &graph.cells {
        rows[from] = vec![0; graph.size.area()];
        graph.around(from, &|_| true).into_iter().for_each(|(to, far)| rows[from][to] = far);
    }
    rows
}
