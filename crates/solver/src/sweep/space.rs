//! What a search needs to know about a puzzle: its state space.

use wiggleroom_core::{Board, Metric, Step};

use super::Key;

/// The moves of a position that can lead a sweep to nothing new, as bits that a space gives out.
pub(crate) type Note = u32;

/// No move is ruled out.
pub(crate) const NO_NOTE: Note = 0;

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

    /// Adds the neighbours that the keys' notes do not rule out, each with a note that may rule
    /// out the way back.
    #[inline]
    fn onwards(
        &self,
        keys: &[Self::Key],
        _: &[Note],
        metric: Metric,
        found: &mut Vec<(Self::Key, Note)>,
    ) {
        keys.iter()
            .for_each(|key| self.neighbours(key, metric, |key, _| found.push((key, NO_NOTE))));
    }

    /// Whether those notes always rule out the way back.
    fn notes_every_way_back(&self, _: Metric) -> bool {
        false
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
