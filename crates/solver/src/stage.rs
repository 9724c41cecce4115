//! The stages of the [human method](crate::human), and the patterns that each is made of.

use wiggleroom_core::{BlockId, Cell};

/// A tile, or a few that must go in together, and how they got there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// What kind of stage it is.
    pub aim: Aim,
    /// The tiles that it finishes, the lowest number first. They never move again.
    pub tiles: Vec<BlockId>,
    /// Its patterns, in order. It has none if its tiles were in place already.
    pub parts: Vec<Part>,
}

impl Stage {
    /// How many steps it takes.
    pub fn steps(&self) -> u32 {
        self.parts.iter().map(|part| part.steps).sum()
    }
}

/// The kinds of stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// One tile.
    Tile,
    /// The last two tiles of a row.
    RowPair,
    /// The last two tiles of a column.
    ColumnPair,
    /// The three tiles that share the last square with the gap.
    LastThree,
}

/// Steps that follow one pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The pattern.
    pub pattern: Pattern,
    /// The stage's tiles, each with the cell that it is making for. The one being moved is first.
    pub places: Vec<(BlockId, Cell)>,
    /// How many steps it takes.
    pub steps: u32,
}

/// All that a person has to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// Take the gap round to the front of a tile and slide the tile into it, until it is home.
    Bring,
    /// In that way, bring one tile of a pair to the other's place.
    Park,
    /// Bring the other tile up behind the parked one.
    Join,
    /// Take the gap to the parked tile's own place, and slide both in.
    Turn,
    /// The other tile is trapped in the parked one's place: take it two cells away.
    Free,
    /// Turn the last three tiles round their square, the shorter way.
    Rotate,
}
