//! What a search needs to know about a puzzle: its state space.

use wiggleroom_core::{Board, Metric, Step};

use super::Key;

/// The used-operator bits of frontier search: the moves of a position that can lead to nothing new.
/// Each space chooses what the bits stand for.
pub(crate) type UsedOps = u32;

/// No move is ruled out.
pub(crate) const NONE_USED: UsedOps = 0;

/// The positions of one puzzle, and the moves between them. Every move can be taken back.
pub(crate) trait StateSpace: Send + Sync + 'static {
    /// A packed position. Positions that differ only by a swap of like blocks have one key.
    type Key: Key;

    /// Packs a position of this puzzle.
    fn key(&self, board: &Board) -> Self::Key;

    /// A position that has this key.
    fn board(&self, key: &Self::Key) -> Board;

    fn is_goal(&self, key: &Self::Key) -> bool;

    /// Visits each position one unit of the metric away, with about how many steps lead there.
    fn neighbours(&self, key: &Self::Key, metric: Metric, visit: impl FnMut(Self::Key, u32));

    /// Adds the neighbours that the keys' used operators do not rule out, each with bits of its own
    /// that may rule out the way back.
    #[inline]
    fn successors(
        &self,
        keys: &[Self::Key],
        _: &[UsedOps],
        metric: Metric,
        found: &mut Vec<(Self::Key, UsedOps)>,
    ) {
        keys.iter()
            .for_each(|key| self.neighbours(key, metric, |key, _| found.push((key, NONE_USED))));
    }

    /// At most so many neighbours has one position, where that could be too many to hold.
    fn most_neighbours(&self, _: Metric) -> usize {
        0
    }

    /// Whether those bits always rule out the way back.
    fn marks_every_way_back(&self, _: Metric) -> bool {
        false
    }

    /// Works out a [bound](Self::bound), once and for one metric, and gives the greatest that a
    /// position with a solution can have, if there is a bound at all.
    fn prepare_bound(&self, _: Metric) -> Option<u32> {
        None
    }

    /// No way from a position to the goal is shorter than this. One move changes it by at most 1.
    fn bound(&self, _: &Self::Key) -> u32 {
        0
    }

    /// The steps that lead from a board through these neighbouring keys, its own being the first.
    fn steps_through(&self, board: &Board, metric: Metric, keys: &[Self::Key]) -> Vec<Step>;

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
pub(crate) trait SpaceVisitor {
    type Output;

    fn run<S: StateSpace>(self, space: S) -> Self::Output;
}
