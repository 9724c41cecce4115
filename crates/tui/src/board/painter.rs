//! What the parts of a board's drawing share.

use std::time::Duration;

use wiggleroom_art::{Exit, Palette, Scene};
use wiggleroom_core::{BlockId, Board, Cell, Direction, Move};
use wiggleroom_play::{Hint, Pieces, Session, Settings};

use super::canvas::Canvas;
use super::emblems::Emblems;
use super::fit::Fit;
use super::motion::Motion;
use crate::colours::Depth;

/// What is special about the board at this moment.
pub(crate) struct Situation<'a> {
    pub(super) settings: Settings,
    /// Whether all tiles look the same, for blindfold play.
    pub(crate) face_down: bool,
    pub(crate) chosen: Option<BlockId>,
    pub(crate) hint: Option<Hint>,
    /// The tiles that the method aims at, and where they go.
    pub(crate) marks: &'a [(BlockId, Option<Cell>)],
    /// The block under the pointer, its arrow, and whether a click would move it.
    pub(crate) pointed: Option<(BlockId, Direction, bool)>,
    pub(crate) motion: Option<(&'a Motion, Duration)>,
    /// The moves of a solution that are still to come, and how many have been made.
    pub(super) upcoming: Option<(&'a [Move], usize)>,
}

impl<'a> Situation<'a> {
    pub(crate) fn plain(settings: Settings) -> Self {
        let (face_down, chosen, hint, marks, pointed, motion, upcoming) = Default::default();
        Self { settings, face_down, chosen, hint, marks, pointed, motion, upcoming }
    }

    /// The move that a solution or a landmark wants is shown as a hint is.
    pub(crate) fn look_ahead(&mut self, session: &'a Session) {
        let ringed = session.landmark().map(|it| Hint::Block(it.advance().last().block));
        self.hint = session.next_move().map(Hint::Way).or(ringed).or(self.hint.take());
        self.upcoming = session.walkthrough().map(|(_, place)| (session.upcoming(), place));
    }
}

pub(super) struct Painter<'a> {
    pub(super) canvas: Canvas,
    pub(super) fit: Fit,
    pub(super) board: &'a Board,
    pub(super) scene: Scene<'a>,
    pub(super) pieces: Pieces,
    pub(super) exit: Option<Exit>,
    pub(super) emblems: Emblems,
    pub(super) situation: &'a Situation<'a>,
    pub(super) palette: Palette,
    pub(super) depth: Depth,
}
