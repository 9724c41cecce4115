//! Expanding a batch of positions. Each pass asks for the table entries that the next one reads,
//! and the second frame is consulted only about the steps that the first lets through.
//!
//! Whether a step gets through is a toss-up that the processor cannot guess. So the passes do
//! not branch on it: they copy every step to the end of the list, and count only those that do.

use super::duplicate_pruning::Transitions;
use super::quick_passes::Ceilings;
use super::reader::{GroupState, Probe, Reader, total};
use crate::machine;
use crate::tiles::batches::{BATCH, Batch, Expander, Node};

/// The groups as each of the two frames has them.
pub(super) type State<const GROUPS: usize> = [[GroupState; GROUPS]; 2];

pub(super) struct Steps<'a, const GROUPS: usize> {
    pub(super) readers: &'a [Reader<GROUPS>; 2],
    pub(super) automaton: &'a [Transitions],
    pub(super) ceilings: Ceilings,
}

/// A step that has not been ruled out: which parent makes it, and where the gap goes.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Candidate {
    parent: u8,
    gap: u8,
    /// Where its probes are.
    slots: [u8; 2],
}

/// Room for four steps from each of a batch, and for any `u8` as an index.
const SLOTS: usize = 256;
const _: () = assert!(4 * BATCH <= SLOTS);

/// The steps that come before one frame, and its look-ups for them.
pub(super) struct Stage<'a> {
    candidates: [Candidate; SLOTS],
    probes: [Probe<'a>; SLOTS],
    /// How much each may add to the frame's total.
    slacks: [i8; SLOTS],
}

impl<'a, const GROUPS: usize> Expander for Steps<'a, GROUPS> {
    type State = State<GROUPS>;
    type Scratch = ([Stage<'a>; 2], [Candidate; SLOTS], [u16; SLOTS]);

    fn scratch(&self) -> Self::Scratch {
        let candidates = [Candidate::default(); SLOTS];
        let stage = |_| Stage { candidates, probes: [Probe::NONE; SLOTS], slacks: [0; SLOTS] };
        (std::array::from_fn(stage), candidates, [0; SLOTS])
    }

    #[inline(always)]
    fn expand(
        &self,
        batch: Batch<'_, Self::State>,
        children: &mut Vec<Node<Self::State>>,
        ([first, second], survivors, routes): &mut Self::Scratch,
    ) {
        let count = self.list(batch.parents, &mut first.candidates, routes);
        let count = self.prune(0, batch, first, count, &mut second.candidates);
        let count = self.prune(1, batch, second, count, survivors);
        for &Candidate { parent, gap, slots } in &survivors[..count] {
            let node = &batch.parents[usize::from(parent)];
            let parent = batch.first + u32::from(parent);
            let (state, left, back) = (node.state, node.left - 1, routes[usize::from(slots[0])]);
            machine::prefetch(&self.automaton[usize::from(back)]);
            let child = children.push_mut(Node { state, parent, left, gap, back });
            first.probes[usize::from(slots[0])].apply(&mut child.state[0]);
            second.probes[usize::from(slots[1])].apply(&mut child.state[1]);
        }
    }
}

impl<'a, const GROUPS: usize> Steps<'a, GROUPS> {
    /// Lists the steps that are open, each with the state of its route, and says how many there
    /// are.
    #[inline(always)]
    fn list(
        &self,
        parents: &[Node<State<GROUPS>>],
        steps: &mut [Candidate; SLOTS],
        routes: &mut [u16; SLOTS],
    ) -> usize {
        let mut count = 0;
        for (parent, node) in (0..).zip(parents) {
            let Transitions { cells, states, count: ways } = self.automaton[usize::from(node.back)];
            routes[count..][..4].copy_from_slice(&states);
            let four = cells.map(|gap| Candidate { parent, gap, slots: [0; 2] });
            steps[count..][..4].copy_from_slice(&four);
            count += usize::from(ways);
        }
        count
    }

    /// Passes on those of a stage's first `count` steps that its frame allows, and counts them.
    #[inline(always)]
    fn prune(
        &self,
        frame: usize,
        batch: Batch<'_, State<GROUPS>>,
        Stage { candidates, probes, slacks }: &mut Stage<'a>,
        count: usize,
        passed: &mut [Candidate; SLOTS],
    ) -> usize {
        let reader = &self.readers[frame];
        for (slot, candidate) in candidates[..count].iter().enumerate() {
            let node = &batch.parents[usize::from(candidate.parent)];
            let ceiling = self.ceilings[usize::from(node.left - 1)];
            slacks[slot] = ceiling.wrapping_sub(total(&node.state[frame])) as i8;
            probes[slot] = reader.probe(&node.state[frame], candidate.gap, node.gap);
        }
        probes[..count].iter_mut().for_each(|probe| probe.locate(reader));
        for (probe, slack) in probes[..count].iter_mut().zip(&mut *slacks) {
            *slack -= probe.read();
        }
        let mut kept = 0;
        for (slot, mut candidate) in candidates[..count].iter().copied().enumerate() {
            candidate.slots[frame] = slot as u8;
            passed[kept % SLOTS] = candidate;
            kept += usize::from(slacks[slot] >= 0);
        }
        kept
    }
}
