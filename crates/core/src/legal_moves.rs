//! Listing what can be done in a position.

use std::collections::HashSet;

use crate::{BlockId, Board, Direction, Metric, Move, Step};

impl Board {
    /// One move to each position that is one unit of the metric away.
    ///
    /// ```
    /// use wiggleroom_core::{Board, Metric};
    ///
    /// let board: Board = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
    /// assert_eq!(Metric::ALL.map(|metric| board.legal_moves(metric).len()), [4, 6, 8]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self, metric: Metric) -> Vec<Move> {
        if metric == Metric::Step {
            self.ids().flat_map(|id| steps(self, id)).map(Move::from).collect()
        } else if self.pushes_runs() {
            self.ids().filter_map(|tile| Move::run_to_gap(self, tile)).collect()
        } else {
            self.ids().flat_map(|id| paths(self, id, metric == Metric::Move)).collect()
        }
    }
}

fn steps(board: &Board, id: BlockId) -> impl Iterator<Item = Step> {
    let is_free = move |&direction: &Direction| board.can_step(id, direction);
    Direction::ALL.into_iter().filter(is_free).map(move |direction| Step::new(id, direction))
}

/// A shortest path to each place that one block can reach, found breadth-first.
fn paths(board: &Board, id: BlockId, may_turn: bool) -> Vec<Move> {
    let mut paths: Vec<Move> = steps(board, id).map(Move::from).collect();
    if paths.is_empty() {
        return paths;
    }
    let (mut board, start) = (board.clone(), board[id].position());
    let ends = paths.iter().map(|path| start.neighbour(path.last().direction));
    let mut reached: HashSet<_> = ends.chain([start]).collect();
    let mut done = 0;
    while let Some(path) = paths.get(done).cloned() {
        path.apply(&mut board).expect("each step was tried");
        for step in steps(&board, id).filter(|&step| may_turn || step == path.last()) {
            if reached.insert(board[id].position().neighbour(step.direction)) {
                paths.push(Move(path.steps().iter().copied().chain([step]).collect()));
            }
        }
        path.reversed().apply(&mut board).expect("every move can be taken back");
        done += 1;
    }
    paths
}
