//! A landmark: the arrangement that lets a block that the goal wants advance.

use wiggleroom_art::stands_on;
use wiggleroom_core::{Board, Move, Step};

/// A position on the way to the goal, and the move that it makes possible.
#[derive(Clone, Debug)]
pub struct Landmark {
    board: Board,
    advance: Move,
}

impl Landmark {
    pub(super) fn new(board: Board, advance: Move) -> Self {
        Self { board, advance }
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The move that is made from it.
    pub fn advance(&self) -> &Move {
        &self.advance
    }

    /// That move on a board that has reached the landmark, where blocks that are alike may have
    /// changed places. Nothing, on any other board.
    pub(crate) fn advance_on(&self, board: &Board) -> Option<Move> {
        let is_reached = self.board.ids().all(|id| stands_on(board, &self.board, id));
        let cell = self.board[self.advance.last().block].cells().next().filter(|_| is_reached)?;
        let block = board.block_at(cell)?;
        let steps = self.advance.steps().iter().map(|step| Step::new(block, step.direction));
        board.group(&Vec::from_iter(steps)).pop()
    }
}
