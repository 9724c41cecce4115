//! The depth-first search of the table engines, for a solution of one given length.
//!
//! It takes positions from its stack a batch at a time, so that an engine can ask for all their
//! table entries before it needs the first. Threads share the work by subtrees: the top of the
//! tree is expanded breadth-first, and each thread takes the next subtree when it runs low.

use std::cell::LazyCell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::ancestors::{Ancestors, BEFORE_ROOT};
use super::attempt::{Attempt, Halt};
use super::puzzle::Puzzle;
use crate::machine;

/// The most positions that are expanded at a time, unless an engine says otherwise.
pub(super) const BATCH: usize = 32;
const NODES_PER_TICK: u64 = 8192;
/// A search that is over within this many positions is not worth starting threads for.
const NODES_ALONE: u64 = 8_000;
/// Subtrees differ vastly in size, so threads finish together only if each gets many. The longer a
/// proof has run, the more are worth making: within these bounds, one for so many positions.
const SUBTREES_PER_THREAD: (u64, u64) = (256, 8192);
const NODES_PER_SUBTREE: u64 = 512;

/// A position on the way to a solution.
#[derive(Clone, Copy)]
pub(super) struct Node<S> {
    /// What the engine knows about it.
    pub(super) state: S,
    /// Its parent's place among the [`Ancestors`].
    pub(super) parent: u32,
    /// How many moves may still be made.
    pub(super) left: u8,
    /// The cell where the gap has stopped.
    pub(super) gap: u8,
    /// Which ways lead to nothing new, in the engine's own terms.
    pub(super) back: u16,
}

/// Positions to expand, each with at least one move left.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a, S> {
    pub(super) parents: &'a [Node<S>],
    /// The first one's place among the ancestors. The others follow it.
    pub(super) first: u32,
}

/// The positions and moves of an engine.
pub(super) trait Expander: Sync {
    type State: Copy + Send + Sync;
    /// Working memory for one thread.
    type Scratch: Sync;
    const BATCH: usize = BATCH;

    fn scratch(&self) -> Self::Scratch;

    /// Adds those children of a batch that the tables cannot rule out.
    fn expand(
        &self,
        batch: Batch<'_, Self::State>,
        children: &mut Vec<Node<Self::State>>,
        scratch: &mut Self::Scratch,
    );
}

pub(super) type Found = Result<Option<Vec<usize>>, Halt>;

/// The gap's stops along a solution to `puzzle` that takes exactly the moves that `root` has left.
pub(super) fn depth_first<S: Expander>(
    attempt: &Attempt<'_>,
    puzzle: &Puzzle,
    expander: &S,
    root: Node<S::State>,
) -> Found {
    let mut top = Dfs::new(attempt, puzzle, expander, Ancestors::after(BEFORE_ROOT));
    top.stack.push(root);
    // Threads are counted only when they might be wanted, since asking the system takes time.
    let threads = LazyCell::new(|| attempt.search.threads());
    let (fewest, most) = SUBTREES_PER_THREAD;
    let subtrees = (attempt.all_nodes() / NODES_PER_SUBTREE).clamp(fewest, most) as usize;
    while !top.stack.is_empty() {
        let found = if top.total < NODES_ALONE || *threads == 1 {
            top.descend()?
        } else if top.shallowest().count() < subtrees * *threads {
            top.widen()?
        } else {
            top.finish()?;
            return share_out(&top, *threads);
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    top.finish()
}

/// Searches the subtrees on the stack of `top`, from the top down.
fn share_out<S: Expander>(top: &Dfs<'_, S>, threads: usize) -> Found {
    let (taken, end, shared) = (AtomicUsize::new(0), OnceLock::new(), top.ancestors.all());
    machine::on_threads(threads, || {
        let mut dfs = Dfs::new(top.attempt, top.puzzle, top.expander, Ancestors::after(&shared));
        while end.get().is_none() {
            if dfs.stack.len() < S::BATCH {
                match top.stack.iter().nth_back(taken.fetch_add(1, Relaxed)) {
                    Some(&subtree) => dfs.stack.insert(0, subtree),
                    None if dfs.stack.is_empty() => break,
                    None => {}
                }
            }
            let found = dfs.descend();
            if found != Ok(None) {
                end.get_or_init(|| found);
            }
        }
        // A limit that this misses is met at the next tick.
        dfs.finish().ok();
    });
    end.into_inner().unwrap_or(Ok(None))
}

/// One thread's part of the search.
struct Dfs<'a, S: Expander> {
    attempt: &'a Attempt<'a>,
    puzzle: &'a Puzzle,
    expander: &'a S,
    stack: Vec<Node<S::State>>,
    batch: Vec<Node<S::State>>,
    scratch: S::Scratch,
    ancestors: Ancestors<'a>,
    total: u64,
    counted: u64,
}

impl<'a, S: Expander> Dfs<'a, S> {
    fn new(
        attempt: &'a Attempt<'a>,
        puzzle: &'a Puzzle,
        expander: &'a S,
        ancestors: Ancestors<'a>,
    ) -> Self {
        let (stack, batch, scratch) = (Vec::new(), Vec::new(), expander.scratch());
        Self { attempt, puzzle, expander, stack, batch, scratch, ancestors, total: 0, counted: 0 }
    }

    /// Expands the batch on top of the stack.
    fn descend(&mut self) -> Found {
        self.ancestors.collect(self.stack.iter_mut().map(|node| &mut node.parent));
        let rest = self.stack.len().saturating_sub(S::BATCH);
        self.stack[rest..].clone_into(&mut self.batch);
        self.stack.truncate(rest);
        self.expand()
    }

    /// The positions on the stack that are nearest to the root, and so have the largest subtrees.
    fn shallowest(&self) -> impl Iterator<Item = &Node<S::State>> {
        let most = self.stack.iter().map(|node| node.left).max();
        self.stack.iter().filter(move |node| Some(node.left) == most)
    }

    /// Replaces the shallowest positions with their children, at the bottom of the stack.
    fn widen(&mut self) -> Found {
        let shallowest: Vec<_> = self.shallowest().copied().collect();
        let mut deeper = std::mem::take(&mut self.stack);
        deeper.retain(|node| node.left < shallowest[0].left);
        for batch in shallowest.chunks(S::BATCH) {
            batch.clone_into(&mut self.batch);
            if let Some(stops) = self.expand()? {
                return Ok(Some(stops));
            }
        }
        self.stack.append(&mut deeper);
        Ok(None)
    }

    fn expand(&mut self) -> Found {
        if self.batch.iter().any(|node| node.left == 0) {
            let ends = self.batch.iter().filter(|node| node.left == 0);
            let mut paths = ends.map(|node| self.stops(node));
            if let Some(stops) = paths.find(|stops| self.puzzle.is_solved_by(stops)) {
                // A solution in hand outranks a limit.
                self.finish().ok();
                return Ok(Some(stops));
            }
            self.batch.retain(|node| node.left > 0);
        }
        let first = self.ancestors.add(self.batch.iter().map(|node| (node.parent, node.gap)));
        let batch = Batch { parents: &self.batch, first };
        machine::at_full_speed(
            #[inline(always)]
            || self.expander.expand(batch, &mut self.stack, &mut self.scratch),
        );
        self.total += self.batch.len() as u64;
        if self.total - self.counted >= NODES_PER_TICK { self.finish() } else { Ok(None) }
    }

    /// Hands in the count of positions.
    fn finish(&mut self) -> Found {
        let nodes = self.total - std::mem::replace(&mut self.counted, self.total);
        self.attempt.tick(nodes).map(|()| None)
    }

    /// The gap's stops from the root to a node, and from there to its home.
    fn stops(&self, node: &Node<S::State>) -> Vec<usize> {
        let mut stops = vec![self.puzzle.gap_home(), usize::from(node.gap)];
        stops.extend(self.ancestors.gaps(node.parent).map(usize::from));
        stops.reverse();
        stops
    }
}
