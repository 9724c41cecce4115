//! What a solution or a landmark adds to the board.

use egui::Ui;
use wiggleroom_art::{Point, Scene, Shape, stands_on};
use wiggleroom_core::{BlockId, Move};
use wiggleroom_play::walkthrough::Landmark;
use wiggleroom_play::{Command, Presenter, Session, Watch};

use crate::canvas::Canvas;
use crate::widgets::is_uncovered;

pub(super) struct Ahead<'a> {
    session: &'a Session,
    next: Option<Move>,
    /// A landmark that has not been reached yet.
    landmark: Option<&'a Landmark>,
}

impl<'a> Ahead<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        let next = session.next_move();
        Self { session, landmark: session.landmark().filter(|_| next.is_none()), next }
    }

    pub(super) fn rings(&self, id: BlockId) -> bool {
        let one = self.next.as_ref().or(self.landmark.map(Landmark::advance));
        one.is_some_and(|one| one.last().block == id)
    }

    /// A block that has yet to make way stands back behind the ghosts.
    pub(super) fn dims(&self, id: BlockId) -> bool {
        self.landmark.is_some_and(|landmark| !stands_on(landmark.board(), self.session.board(), id))
    }

    /// What lies over the blocks, which are drawn at these positions.
    pub(super) fn marks(
        &self,
        scene: &Scene<'_>,
        position: impl Fn(BlockId) -> Point,
        shapes: &mut Vec<Shape>,
    ) {
        if let Some((_, place)) = self.session.walkthrough() {
            shapes.extend(scene.trail(self.session.upcoming(), place + 1));
            self.session.board().ids().for_each(|id| scene.tag(id, position(id), shapes));
        }
        shapes.extend(self.landmark.iter().flat_map(|landmark| scene.ghosts(landmark.board())));
        shapes.extend(self.next.iter().flat_map(|next| scene.path(next)));
    }
}

/// The ringed block of a solution asks to be moved, so taking hold of it makes its move.
pub(super) fn read_pointer(ui: &Ui, canvas: &Canvas, presenter: &mut Presenter) {
    let session = presenter.session();
    let pressed =
        ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_pressed()));
    let pressed = pressed.filter(|&at| is_uncovered(ui, at) && presenter.sheet().is_none());
    let block = pressed.and_then(|at| session.board().block_at(canvas.cell_at(at)));
    if session.upcoming().first().is_some_and(|next| Some(next.last().block) == block) {
        presenter.act(Command::Watch(Watch::Forward));
    }
}
