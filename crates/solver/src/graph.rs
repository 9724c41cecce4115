//! The whole graph of a puzzle's positions, for those who draw or study it.
//!
//! It is found breadth-first over plain [`Board`]s, so that every block keeps the label that it
//! has on the way from the start.

use std::collections::VecDeque;
use std::collections::hash_map::{Entry, HashMap};

use wiggleroom_core::{Block, Board, Cell};

use crate::analyze::has_more_than;
use crate::search::Search;
use crate::{Limit, Options};

/// The most positions, the most cells in all of them together, and the most edges.
const POSITIONS: usize = 200_000;
const CELLS: usize = 10_000_000;
const EDGES: usize = 1_000_000;

/// Every position that a puzzle can reach, as [`analyze`](crate::analyze()) counts them, and the
/// moves between them.
///
/// ```
/// use wiggleroom_solver::{Graph, Options};
///
/// let graph = Graph::of(&"1 2/0 3".parse()?, &Options::default())?;
/// assert_eq!((graph.positions().len(), graph.edges().len()), (12, 12));
/// assert_eq!(graph.positions().next().map(|(_, distance)| distance), Some(Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    start: Board,
    /// For each position, where each block stands.
    layouts: Vec<Vec<Cell>>,
    distances: Vec<Option<u32>>,
    edges: Vec<(usize, usize)>,
}

/// Why there is no [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// There are more than so many positions: 200,000, or on a board of over 50 cells as many as
    /// have ten million cells in all.
    #[error("this puzzle has more than {0} positions, which is too many for a graph")]
    Positions(usize),
    /// There are more than so many edges: a million.
    #[error("this puzzle has more than {0} edges, which is too many for a graph")]
    Edges(usize),
    /// A limit of the options came first.
    #[error("{0} before every position was visited")]
    Stopped(#[from] Limit),
}

impl Graph {
    /// The graph whose edges are single units of [`Options::metric`].
    ///
    /// # Errors
    /// If it is too large, which is found within a second or so, or if a limit stops it.
    pub fn of(board: &Board, options: &Options) -> Result<Self, GraphError> {
        let search = Search::new(board, options);
        let most = POSITIONS.min(CELLS / board.size().area());
        if has_more_than(most, &search) {
            return Err(GraphError::Positions(most));
        }
        let (start, layouts) = (board.clone(), vec![layout(board)]);
        let mut graph = Self { start, layouts, distances: Vec::new(), edges: Vec::new() };
        let mut numbers = HashMap::from([(board.canonical_form(), 0)]);
        while graph.distances.len() < graph.layouts.len() {
            let from = graph.distances.len();
            let mut board = graph.board(from);
            graph.distances.push(board.is_solved().then_some(0));
            for one in board.legal_moves(search.metric) {
                one.apply(&mut board).expect("the move is legal");
                let to = match numbers.entry(board.canonical_form()) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) if graph.layouts.len() < most => {
                        graph.layouts.push(layout(&board));
                        *new.insert(graph.layouts.len() - 1)
                    }
                    Entry::Vacant(_) => return Err(GraphError::Positions(most)),
                };
                graph.edges.extend((from < to).then_some((from, to)));
                one.reversed().apply(&mut board).expect("every move can be taken back");
            }
            if graph.edges.len() > EDGES {
                return Err(GraphError::Edges(EDGES));
            } else if graph.bytes() > search.memory_limit() {
                return Err(Limit::Memory.into());
            }
            search.tick(1)?;
        }
        graph.spread_distances();
        Ok(graph)
    }

    /// Each position, with its distance from the goal unless there is no solution. The start is
    /// the first.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = (Board, Option<u32>)> {
        self.distances.iter().enumerate().map(|(index, &distance)| (self.board(index), distance))
    }

    /// The pairs of positions that are one move apart, by their indices and each pair once.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    fn board(&self, index: usize) -> Board {
        self.start.arranged(&self.layouts[index]).expect("moves have led there")
    }

    /// About what it takes at the most, with the index of its positions.
    fn bytes(&self) -> u64 {
        (self.layouts.len() * (200 + 24 * self.start.blocks().len()) + 64 * self.edges.len()) as u64
    }

    /// Gives the other positions their distances from the solved ones.
    fn spread_distances(&mut self) {
        let Self { distances, edges, .. } = self;
        let mut neighbours = vec![Vec::new(); distances.len()];
        for &(one, other) in edges.iter() {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        let mut queue: VecDeque<usize> =
            (0..distances.len()).filter(|&index| distances[index].is_some()).collect();
        while let Some(from) = queue.pop_front() {
            for &to in &neighbours[from] {
                if distances[to].is_none() {
                    distances[to] = distances[from].map(|distance| distance + 1);
                    queue.push_back(to);
                }
            }
        }
    }
}

fn layout(board: &Board) -> Vec<Cell> {
    board.blocks().iter().map(Block::position).collect()
}
