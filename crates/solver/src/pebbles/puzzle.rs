//! A puzzle of pebbles: a label on each cell at the start, and one at the goal.

use std::collections::HashMap;

use wiggleroom_core::{BlockId, Board, Direction, Floor, Step};

use super::completion::complete;
use super::graph::Graph;
use super::label::{GAP, Label};
use super::region::Region;
use crate::memory::solution::BLOCK_STEP_BYTES;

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
    /// A longer solution would not fit in memory.
    pub(super) most_hops: usize,
    /// For each open cell, its distance from every other in its region. It may be left empty.
    distances: Vec<Vec<u16>>,
}

impl Puzzle {
    /// The puzzle of a board whose blocks all have targets, for a search with so much memory.
    pub(super) fn new(board: &Board, memory: u64) -> Self {
        Self::among(board, &|_| false, memory)
    }

    /// The puzzle that is left where some blocks stay as walls do. The others must be pebbles, and
    /// those without a target are [given](complete) one.
    pub(super) fn among(board: &Board, stays: &dyn Fn(BlockId) -> bool, memory: u64) -> Self {
        let all_pass_gates = board.ids().all(|id| stays(id) || board.is_wanted(id));
        let is_open = |cell| {
            (board.floor(cell) == Floor::Open || board.floor(cell) == Floor::Gate && all_pass_gates)
                && !board.block_at(cell).is_some_and(stays)
        };
        let (graph, size) = (Graph::new(board.size(), &is_open), board.size());
        let regions = Region::all(&graph);
        let mut region_of = vec![0; size.area()];
        for (index, region) in regions.iter().enumerate() {
            region.cells.iter().for_each(|&cell| region_of[cell] = index);
        }
        let (mut ends, mut labels) =
            ([vec![GAP; size.area()], vec![GAP; size.area()]], HashMap::new());
        for id in board.ids().filter(|&id| board[id].shape().len() == 1) {
            for (end, cell) in ends.iter_mut().zip([Some(board[id].position()), board.target(id)]) {
                let cell = cell.filter(|&cell| is_open(cell)).and_then(|cell| size.index_of(cell));
                let Some(cell) = cell else { continue };
                let fresh = labels.len() as Label + 1;
                end[cell] =
                    *labels.entry((board.first_alike(id), region_of[cell])).or_insert(fresh);
            }
        }
        if board.ids().any(|id| board.target(id).is_none()) {
            let [start, goal] = &mut ends;
            complete(&graph, &regions, start, goal);
        }
        let mut cells = vec![[Vec::new(), Vec::new()]; labels.len() + 1];
        for (which, end) in ends.iter().enumerate() {
            graph.cells.iter().for_each(|&cell| cells[usize::from(end[cell])][which].push(cell));
        }
        let has_table = graph.cells.len() < size.area()
            && graph.cells.len() <= TABLE_CELLS
            && (2 * graph.cells.len() * size.area()) as u64 <= memory / 4;
        let distances = if has_table { distances(&graph) } else { Vec::new() };
        let [start, goal] = ends;
        let most_hops = usize::try_from(memory / BLOCK_STEP_BYTES).unwrap_or(usize::MAX);
        Self { graph, regions, start, goal, cells, most_hops, distances }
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
