//! The part of a beam search that knows nothing of boards: which positions of a layer go on, and
//! how each was reached.

use std::collections::TryReserveError;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem::{replace, take};

use wiggleroom_core::{Direction, Size};

use super::back_pointers::{BackPointers, Link};
use super::position::Path;
use crate::pruning::{Duplicates, keep};

/// The cut-off score for a layer is found from about this many of its positions.
const SAMPLE: usize = 1000;

/// A position, as a move from one in the layer before.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) link: Link,
    pub(super) hash: u64,
    /// What its children's scores are counted from.
    pub(super) score: i32,
    /// The score with all that is not handed down, which is what it competes by.
    pub(super) rank: i32,
    /// The Manhattan distance, which is 0 only at the goal.
    pub(super) distance: u32,
    pub(super) gap: u16,
    /// The ways that the gap may go next, a [`bit`] for each.
    pub(super) ways: u8,
}

impl Node {
    pub(super) fn root(distance: u32, gap: usize, ways: u8) -> Self {
        Self { link: Link::ROOT, hash: 1, score: 0, rank: 0, distance, gap: gap as u16, ways }
    }

    #[inline(always)]
    pub(super) fn ways(&self) -> impl Iterator<Item = Direction> + use<> {
        let mut ways = self.ways;
        std::iter::from_fn(move || {
            let first = (ways != 0).then(|| ways.trailing_zeros() as usize % 4)?;
            ways &= ways - 1;
            Some(Direction::ALL[first])
        })
    }
}

pub(super) fn bit(way: Direction) -> u8 {
    1 << way as u8
}

pub(super) struct Frontier {
    layer: Vec<Node>,
    /// The memory of the layer before, for the next one.
    spare: Vec<Node>,
    duplicates: Duplicates,
    back_pointers: BackPointers,
    least_distance: u32,
    /// For how many layers the least distance has stood, and may stand.
    idle_layers: usize,
    patience: usize,
}

impl Frontier {
    /// About how many bytes each unit of width takes, with room for vectors to grow.
    pub(super) fn bytes_per_node(children: usize) -> usize {
        4 * children * size_of::<Node>() + 80 * size_of::<Link>()
    }

    pub(super) fn new(root: Node, size: Size) -> Self {
        Self {
            layer: vec![root],
            spare: Vec::new(),
            duplicates: Duplicates::default(),
            back_pointers: BackPointers::new(),
            least_distance: root.distance,
            idle_layers: 0,
            patience: 40 + 2 * (size.width + size.height),
        }
    }

    /// The latest layer.
    pub(super) fn layer(&self) -> &[Node] {
        &self.layer
    }

    pub(super) fn is_solved(&self) -> bool {
        self.least_distance == 0
    }

    /// Whether it has died out, or has long come no nearer to the goal.
    pub(super) fn is_stuck(&self) -> bool {
        self.layer.is_empty() || self.idle_layers > self.patience
    }

    /// The path to the position with the least Manhattan distance so far.
    pub(super) fn nearest_path(&self) -> Path {
        self.back_pointers.marked_path()
    }

    pub(super) fn path_to(mut self, index: usize) -> Path {
        self.back_pointers.mark(index);
        self.back_pointers.marked_path()
    }

    /// An empty list, with room for so many children of each position.
    pub(super) fn room_for(&mut self, children: usize) -> Result<Vec<Node>, TryReserveError> {
        self.spare.clear();
        self.spare.try_reserve(children * self.layer.len())?;
        Ok(take(&mut self.spare))
    }

    /// Makes the next layer of about so many children: the best, but for those met before.
    #[inline(never)]
    pub(super) fn descend(
        &mut self,
        mut children: Vec<Node>,
        width: usize,
    ) -> Result<(), TryReserveError> {
        if children.len() > width {
            let spacing = (children.len() / SAMPLE) | 1;
            let mut ranks: Vec<i32> =
                children.iter().step_by(spacing).map(|node| node.rank).collect();
            let cut_off = *ranks.select_nth_unstable((width - 1) / spacing).1;
            keep(&mut children, |node| node.rank <= cut_off);
        }
        self.duplicates.widen((8 * width).max(1 << 13))?;
        keep(&mut children, |node| self.duplicates.insert(node.hash));
        self.spare = replace(&mut self.layer, children);
        self.record()
    }

    fn record(&mut self) -> Result<(), TryReserveError> {
        self.back_pointers.add_layer(self.layer.iter().map(|node| node.link))?;
        self.idle_layers += 1;
        for (index, node) in self.layer.iter().enumerate() {
            if node.distance < self.least_distance {
                (self.least_distance, self.idle_layers) = (node.distance, 0);
                self.back_pointers.mark(index);
            }
        }
        Ok(())
    }
}

/// A number that looks random.
pub(super) fn scramble(number: u64) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(number)
}
