//! The state in which one block is drawn.

use wiggleroom_core::Direction;

use crate::{Colour, Point};

/// Where a block is drawn, and in what state.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// Its position, which may lie between cells.
    pub position: Point,
    /// Whether the pointer is on it.
    pub lit: bool,
    /// Whether it stands back, so that another stands out.
    pub dim: bool,
    /// The colour of a ring round it.
    pub ring: Option<Colour>,
    /// The way that the big block looks.
    pub gaze: Option<Direction>,
}

impl Pose {
    /// At this position, with nothing special about it.
    pub fn at(position: Point) -> Self {
        Self { position, lit: false, dim: false, ring: None, gaze: None }
    }
}
