//! Whose way the letters of tile moves give.

use crate::Direction;

/// What the letters of a tile solution describe. Block solutions always give the block's way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Letters {
    /// The way that the tile slides.
    #[default]
    Tile,
    /// The way that the gap goes, which is the opposite.
    Gap,
}

impl Letters {
    /// Turns a tile's direction into the one that is written, or the other way round.
    pub(super) fn convert(self, direction: Direction) -> Direction {
        match self {
            Self::Tile => direction,
            Self::Gap => direction.opposite(),
        }
    }
}
