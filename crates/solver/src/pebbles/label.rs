//! What a position says of each cell.

/// Pebbles have one label if they are alike and in one region.
pub(super) type Label = u16;

/// The label of a cell without a pebble.
pub(super) const GAP: Label = 0;
