//! What the parts of a board's drawing share.

use std::time::Duration;

use wiggleroom_art::{Exit, Palette, Scene};
use wiggleroom_core::{BlockId, Board, Cell, Direction};
use wiggleroom_play::{Hint, Pieces, Settings};

use super::canvas::Canvas;
use super::emblems::Emblems;
use super::fit::Fit;
use super::motion::Motion;
use crate::colours::Depth;

/// What is special about the board at this moment.
pub(crate) struct Look<'a> {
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
}

impl Look<'_> {
    pub(crate) fn plain(settings: Settings) -> Self {
        let (face_down, chosen, hint, marks, pointed, motion) = Default::default();
        Self { settings, face_down, chosen, hint, marks, pointed, motion }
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
    pub(super) look: &'a Look<'a>,
    pub(super) palette: Palette,
    pub(super) depth: Depth,
}
