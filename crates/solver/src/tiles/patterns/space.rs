//! Expanding a batch of positions. Each pass asks for the table entries that the next one reads,
//! and the second frame is consulted only about the steps that the first lets through.
//!
//! Whether a step gets through is a toss-up that the processor cannot guess. So the passes do
//! not branch on it: they copy every step to the end of the list, and count only those that do.

use wiggleroom_core::Size;

use super::Patterns;
use super::hunches::{self, Ceilings};
use super::reader::{Group, Probe, Reader, total};
use super::rooms::{Floor, cells_of};
use crate::tables::Table;
use crate::tiles::attempt::{Attempt, Halt};
use crate::tiles::batches::{self, BATCH, Batch, Node, Space};

pub(super) fn prove<const GROUPS: usize>(
    engine: &Patterns,
    attempt: &Attempt<'_>,
    tables: &[Table],
) -> Result<(), Halt> {
    let (readers, ways) = (Reader::<GROUPS>::pair(engine, tables), ways(attempt.puzzle.size));
    let state = readers.each_ref().map(|reader| reader.start(attempt.puzzle));
    let estimate = total(&state[0]).max(total(&state[1]));
    attempt.deepen(estimate.into(), |length| {
        let left = u8::try_from(length).expect("no search of these boards gets so far");
        let gap = attempt.puzzle.gap as u8;
        for ceilings in hunches::passes(left, estimate) {
            let space = Steps { readers: &readers, ways: &ways, ceilings };
            let root = Node { state, parent: 0, left, gap, back: gap };
            if let Some(stops) = batches::look(attempt, &space, root)? {
                return Ok(Some(stops));
            }
        }
        Ok(None)
    })
}

/// The cells that the gap can go to next, and how many they are.
type Ways = ([u8; 4], u8);

/// The ways on, by the gap's cell and the cell that it came from.
fn ways(size: Size) -> [[Ways; 32]; 32] {
    let (floor, mut ways) = (Floor::new(size), [[Ways::default(); 32]; 32]);
    for (gap, ways) in ways[..size.area()].iter_mut().enumerate() {
        let around = floor.around(1 << gap);
        for back in cells_of(around | 1 << gap) {
            let (cells, count) = &mut ways[usize::from(back)];
            for cell in cells_of(around & !(1 << back)) {
                cells[usize::from(*count)] = cell;
                *count += 1;
            }
        }
    }
    ways
}

/// The groups as each of the two frames has them.
type State<const GROUPS: usize> = [[Group; GROUPS]; 2];

struct Steps<'a, const GROUPS: usize> {
    readers: &'a [Reader<GROUPS>; 2],
    ways: &'a [[Ways; 32]; 32],
    ceilings: Ceilings,
}

/// A step that has not been ruled out: which parent makes it, and where the gap goes.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Candidate {
    parent: u8,
    gap: u8,
    /// Where its probes are.
    slots: [u8; 2],
}

/// Room for four steps from each of a batch, and for any `u8` as an index.
const SLOTS: usize = 256;
const _: () = assert!(4 * BATCH <= SLOTS);

/// The steps that come before one frame, and its look-ups for them.
struct Sieve<'a> {
    candidates: [Candidate; SLOTS],
    probes: [Probe<'a>; SLOTS],
    /// How much each may add to the frame's total.
    leeways: [i8; SLOTS],
}

impl<'a, const GROUPS: usize> Space for Steps<'a, GROUPS> {
    type State = State<GROUPS>;
    type Scratch = ([Sieve<'a>; 2], [Candidate; SLOTS]);

    fn scratch(&self) -> Self::Scratch {
        let candidates = [Candidate::default(); SLOTS];
        let sieve = |_| Sieve { candidates, probes: [Probe::NONE; SLOTS], leeways: [0; SLOTS] };
        (std::array::from_fn(sieve), candidates)
    }

    #[inline(always)]
    fn expand(
        &self,
        batch: Batch<'_, Self::State>,
        children: &mut Vec<Node<Self::State>>,
        ([first, second], survivors): &mut Self::Scratch,
    ) {
        let count = self.list(batch.parents, &mut first.candidates);
        let count = self.sift(0, batch, first, count, &mut second.candidates);
        let count = self.sift(1, batch, second, count, survivors);
        for &Candidate { parent, gap, slots } in &survivors[..count] {
            let node = &batch.parents[usize::from(parent)];
            let parent = batch.first + u32::from(parent);
            let (state, left, back) = (node.state, node.left - 1, node.gap);
            let child = children.push_mut(Node { state, parent, left, gap, back });
            first.probes[usize::from(slots[0])].apply(&mut child.state[0]);
            second.probes[usize::from(slots[1])].apply(&mut child.state[1]);
        }
    }
}

impl<'a, const GROUPS: usize> Steps<'a, GROUPS> {
    /// Lists every step but those that lead straight back, and says how many there are.
    #[inline(always)]
    fn list(&self, parents: &[Node<State<GROUPS>>], steps: &mut [Candidate; SLOTS]) -> usize {
        let mut count = 0;
        for (parent, node) in (0..).zip(parents) {
            let (cells, ways) = self.ways[usize::from(node.gap % 32)][usize::from(node.back % 32)];
            let four = cells.map(|gap| Candidate { parent, gap, slots: [0; 2] });
            steps[count..][..4].copy_from_slice(&four);
            count += usize::from(ways);
        }
        count
    }

    /// Passes on those of a sieve's first `count` steps that its frame allows, and counts them.
    #[inline(always)]
    fn sift(
        &self,
        frame: usize,
        batch: Batch<'_, State<GROUPS>>,
        Sieve { candidates, probes, leeways }: &mut Sieve<'a>,
        count: usize,
        passed: &mut [Candidate; SLOTS],
    ) -> usize {
        let reader = &self.readers[frame];
        for (slot, candidate) in candidates[..count].iter().enumerate() {
            let node = &batch.parents[usize::from(candidate.parent)];
            let ceiling = self.ceilings[usize::from(node.left - 1)];
            leeways[slot] = ceiling.wrapping_sub(total(&node.state[frame])) as i8;
            probes[slot] = reader.probe(&node.state[frame], candidate.gap, node.gap);
        }
        probes[..count].iter_mut().for_each(|probe| probe.locate(reader));
        let mut kept = 0;
        for (slot, probe) in probes[..count].iter_mut().enumerate() {
            passed[kept % SLOTS] = candidates[slot];
            passed[kept % SLOTS].slots[frame] = slot as u8;
            kept += usize::from(probe.read() <= leeways[slot]);
        }
        kept
    }
}
