//! Breadth-first sweeps over packed positions, for blocks and for small tile boards.
//!
//! A [`Space`] packs each position of one puzzle into a key and lists a key's neighbours.
//! [`Layers`] spreads from some keys, one distance at a time, and [`descend`] finds the way back.

mod descent;
mod layers;
mod numbering;
mod survey;
mod tile_space;

use wiggleroom_core::{Board, Metric, Step};

pub(crate) use descent::descend;
pub(crate) use layers::{Layers, Plan};
pub(crate) use numbering::{Key, Numbering, reserve};
pub(crate) use survey::{Survey, survey};
pub(crate) use tile_space::TileSpace;

/// What a space wants to remember about how a position was reached.
pub(crate) type Note = u16;

/// The note of a position that a sweep starts from.
pub(crate) const NO_NOTE: Note = Note::MAX;

/// The positions of one puzzle, and the moves between them. Every move can be taken back.
pub(crate) trait Space: Send + Sync + 'static {
    /// A packed position. Positions that differ only by a swap of like blocks have one key.
    type Key: Key;

    /// Packs a position of this puzzle.
    fn key(&self, board: &Board) -> Self::Key;

    /// A position that has this key.
    fn board(&self, key: &Self::Key) -> Board;

    fn is_goal(&self, key: &Self::Key) -> bool;

    /// Visits each position one unit of the metric away, with about how many steps lead there.
    fn neighbours(&self, key: &Self::Key, metric: Metric, visit: impl FnMut(Self::Key, u32));

    /// Visits the neighbours that may be new to a sweep, each with its note. The note that came
    /// with the key tells how the sweep got there.
    #[inline]
    fn onwards(
        &self,
        key: &Self::Key,
        _: Note,
        metric: Metric,
        mut visit: impl FnMut(Self::Key, Note),
    ) {
        self.neighbours(key, metric, |key, _| visit(key, NO_NOTE));
    }

    /// The steps that lead from a board through these neighbouring keys, its own being the first.
    fn spell(&self, board: &Board, metric: Metric, keys: &[Self::Key]) -> Vec<Step>;

    /// What a key takes, with all that it owns.
    fn key_bytes(&self) -> usize {
        size_of::<Self::Key>()
    }
}

/// Whether a position and its mirror image share a key, where the puzzle is symmetric.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mirrors {
    Folded,
    Apart,
}

/// Work that can be done on a space of any type.
pub(crate) trait Task {
    type Output;

    fn run<S: Space>(self, space: S) -> Self::Output;
}
