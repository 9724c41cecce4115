//! A press, a pull and a release on the board, made into commands. Points and lengths are in cells.

use wiggleroom_core::{BlockId, Cell};

use super::action::Action;
use super::state::Presenter;
use crate::command::{Command, Watch};
use crate::pointing::{Grip, direction_at};

impl Presenter {
    /// Presses at a point, measured from the board's top left corner. A tile by the one gap slides
    /// at once, and so does the ringed block of a solution. Any other block is held.
    pub fn take_hold(&mut self, point: [f32; 2], is_finger: bool) {
        self.lose_hold();
        let (session, board) = (&self.session, self.session.board());
        let cell = Cell::new(point[0].floor() as i32, point[1].floor() as i32);
        if self.shows_goal && board.size().contains(cell) {
            return self.act(Action::Goal);
        }
        let Some(block) = board.block_at(cell) else { return };
        let arrow = direction_at(board, block, point);
        if session.upcoming().first().is_some_and(|next| next.last().block == block) {
            self.act(Command::Watch(Watch::Forward));
        } else if session.takes_moves() && board.pushes_runs() {
            self.apply(Command::Click(block, arrow));
        } else if session.takes_moves() {
            self.grip = Some(Grip::new(board, block, arrow, is_finger));
        }
    }

    /// Tells how far the pointer has gone since the press. However small the cells, a click may
    /// stray by `least_stray`.
    pub fn pull(&mut self, gone: [f32; 2], least_stray: f32) {
        if let Some(drag) = self.grip.as_mut().and_then(|grip| grip.pull(gone, least_stray)) {
            self.apply(drag);
            self.grip.iter_mut().for_each(|grip| grip.follow(self.session.board()));
        }
    }

    /// Ends the press, as a click, a tap, a flick or a drag.
    pub fn let_go(&mut self) {
        if let Some(grip) = self.grip.take() {
            self.apply(grip.release());
        }
    }

    /// Ends a press whose release was never heard of. A drag stays where it is.
    pub fn lose_hold(&mut self) {
        if self.grip.take().is_some() {
            self.apply(Command::Release);
        }
    }

    /// Whether a block is being held.
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    /// The block that is being dragged, and where to draw it.
    pub fn dragged(&self) -> Option<(BlockId, [f32; 2])> {
        let grip = self.grip.filter(|grip| grip.is_drag && self.session.takes_moves())?;
        grip.lean(self.session.board())
    }
}
