//! What a solution or a landmark adds to the board.

use wiggleroom_art::{Point, Scene, Shape, stands_on};
use wiggleroom_core::{BlockId, Move};
use wiggleroom_play::Session;
use wiggleroom_play::walkthrough::Landmark;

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
