//! The families of puzzle. They share every rule, but are written and counted differently.

/// A family of puzzles. It follows from what is on the board.
///
/// More may come, so ask a board what it can do rather than which kind it is:
/// [`has_tiles`](crate::Board::has_tiles), [`pushes_runs`](crate::Board::pushes_runs) and
/// [`is_permutation`](crate::Board::is_permutation).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Lettered blocks of any shape, as in Klotski and Rush Hour.
    Blocks,
    /// Each number once and one gap, as in the fifteen puzzle. See [`tiles`](crate::tiles).
    Tiles,
    /// Tiles and one gap, but with equal tiles, letters or fixed cells.
    PatternTiles,
    /// Tiles and several gaps. Each tile moves by itself, as a block does.
    LooseTiles,
}

impl Kind {
    pub(crate) fn has_tiles(self) -> bool {
        self != Self::Blocks
    }

    pub(crate) fn pushes_runs(self) -> bool {
        matches!(self, Self::Tiles | Self::PatternTiles)
    }
}
