//! The rounds of a proof under one partition, by the fastest expander that there is for it.

use std::sync::Arc;

use super::duplicate_pruning::{self, Transitions};
use super::expander::{State, Steps};
use super::partition::Partition;
use super::quick_passes::{self, Ceilings};
use super::reader::{Reader, total};
#[cfg(target_arch = "x86_64")]
use super::vectored::Vectored;
use crate::tables::Table;
use crate::tiles::attempt::Attempt;
use crate::tiles::batches::{self, Found, Node};
use crate::tiles::puzzle::Puzzle;
use crate::tiles::sampling;

/// A round is short unless it follows so many positions, or has so many steps to spare.
const MANY_NODES: u64 = 20_000;
const MANY_SPARE_STEPS: u32 = 6;

/// A puzzle, and the tables that it is searched with.
pub(super) struct Rounds<'a, const GROUPS: usize> {
    pub(super) puzzle: &'a Puzzle,
    readers: [Reader<GROUPS>; 2],
    start: State<GROUPS>,
    longest_route: usize,
    automaton: Arc<Vec<Transitions>>,
}

impl<'a, const GROUPS: usize> Rounds<'a, GROUPS> {
    /// `tables` answer to the partition's specs.
    pub(super) fn new(puzzle: &'a Puzzle, partition: &Partition, tables: &[Table]) -> Self {
        let readers = Reader::pair(partition, tables);
        // Longer routes would rule out a few more positions, but their automaton outgrows the cache.
        let longest_route = if partition.is_large { 10 } else { 8 };
        let automaton = duplicate_pruning::automaton(puzzle.size, longest_route);
        let start = readers.each_ref().map(|reader| reader.start(puzzle));
        Self { puzzle, readers, start, longest_route, automaton }
    }

    pub(super) fn estimate(&self) -> u8 {
        estimate(&self.start)
    }

    pub(super) fn may_be_long(&self, attempt: &Attempt<'_>, length: u32) -> bool {
        attempt.all_nodes() >= MANY_NODES || length >= u32::from(self.estimate()) + MANY_SPARE_STEPS
    }

    /// Looks for a solution of this length.
    pub(super) fn plain(&self, attempt: &Attempt<'_>, length: u32) -> Found {
        self.passes(attempt, length, &mut |root, ceilings| {
            batches::depth_first(attempt, self.puzzle, &self.steps(ceilings), root)
        })
    }

    fn passes(
        &self,
        attempt: &Attempt<'_>,
        length: u32,
        pass: &mut dyn FnMut(Node<State<GROUPS>>, Ceilings) -> Found,
    ) -> Found {
        let Some(root) = self.root(length) else { return Ok(None) };
        let has_solution = attempt.search.best_length().is_some();
        let passes = quick_passes::passes(root.left, self.estimate(), has_solution);
        passes
            .map(|ceilings| pass(root, ceilings))
            .find(|found| *found != Ok(None))
            .unwrap_or(Ok(None))
    }

    /// Unless the tables rule this length out at once.
    fn root(&self, length: u32) -> Option<Node<State<GROUPS>>> {
        let left = u8::try_from(length).expect("no search of these boards gets so far");
        let gap = self.puzzle.gap as u8;
        let root = Node { state: self.start, parent: 0, left, gap, back: gap.into() };
        (self.estimate() <= left).then_some(root)
    }

    fn steps(&self, ceilings: Ceilings) -> Steps<'_, GROUPS> {
        Steps { readers: &self.readers, automaton: &self.automaton, ceilings }
    }

    /// About how many positions the full pass for this length has, by a sample of this width.
    pub(super) fn tree_size(&self, length: u32, width: usize) -> u64 {
        let steps = self.steps(std::array::from_fn(|left| left as u8));
        let slack = |node: &Node<_>| node.left - estimate(&node.state);
        self.root(length).map_or(0, |root| sampling::tree_size(&steps, root, width, slack))
    }
}

impl Rounds<'_, 4> {
    /// As [`plain`](Self::plain), with vectors where they help.
    pub(super) fn fastest(&self, attempt: &Attempt<'_>, length: u32) -> Found {
        let found =
            self.may_be_long(attempt, length).then(|| self.vectored(attempt, length)).flatten();
        found.unwrap_or_else(|| self.plain(attempt, length))
    }

    /// As [`plain`](Self::plain), if the processor and the groups allow it.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn vectored(&self, attempt: &Attempt<'_>, length: u32) -> Option<Found> {
        let vectored = Vectored::new(self.puzzle.size, &self.readers, self.longest_route)?;
        Some(self.passes(attempt, length, &mut |root, ceilings| {
            let (pass, root) = (vectored.pass(ceilings), vectored.root(root));
            batches::depth_first(attempt, self.puzzle, &pass, root)
        }))
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub(super) fn vectored(&self, _: &Attempt<'_>, _: u32) -> Option<Found> {
        let _ = self.longest_route;
        None
    }
}

fn estimate<const GROUPS: usize>(state: &State<GROUPS>) -> u8 {
    total(&state[0]).max(total(&state[1]))
}
