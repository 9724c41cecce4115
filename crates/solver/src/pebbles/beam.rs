//! A beam search that brings pebbles nearer to their homes, until it is stuck. Cells are numbered
//! within one biconnected component, as in its [`Score`].

use wiggleroom_core::Metric;

use super::label::Label;
use super::puzzle::Hop;
use super::reduction::Reducer;
use super::score::Score;
use crate::bfs::Key;
use crate::search::Search;

/// On a larger component not even a narrow beam would arrive in time.
pub(super) const MOST_CELLS: usize = 1024;

/// About what a beam takes for each unit of its width and each cell.
pub(super) const BYTES: u64 = 256;

/// What one more slide or move weighs in the score, where those are counted.
const TURN: i32 = 120;

/// A beam is stuck once it has come no nearer for so many layers, and some more for its size.
const PATIENCE: usize = 30;

/// Stands for a cell in the hop before the first.
const NONE: u16 = u16::MAX;

pub(super) struct Beam<'a> {
    search: &'a Search<'a>,
    cells: &'a [usize],
    score: Score,
    width: usize,
    /// For each home, its label.
    labels: Vec<Label>,
    /// Digests of positions that have been kept. A new one may push an old one out.
    seen: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Node {
    score: i32,
    /// How far the pebbles are from their homes, in all.
    distance: u32,
    /// It tells labels apart, but not equal pebbles, and is 0 at the goal.
    digest: u64,
    parent: u32,
    hop: Hop,
}

impl<'a> Beam<'a> {
    pub(super) fn new(
        search: &'a Search<'a>,
        cells: &'a [usize],
        goal: &[Label],
        score: Score,
        width: usize,
    ) -> Self {
        let labels = cells.iter().map(|&cell| goal[cell]).collect();
        let seen = vec![0; (16 * width).next_power_of_two().max(1 << 12)];
        Self { search, cells, score, width, labels, seen }
    }

    /// Takes the reducer's free cells to the nearest position to the goal that it finds. Says
    /// whether there is time and memory to go on.
    pub(super) fn advance(&mut self, reducer: &mut Reducer<'_>) -> bool {
        let (root, mut positions) = self.root(reducer);
        let (stride, patience) = (positions.len(), PATIENCE + 4 * self.cells.len().isqrt());
        let (mut layer, mut trail) = (vec![root], Vec::<Vec<(u32, Hop)>>::new());
        let (mut children, mut older) = (Vec::new(), Vec::new());
        // The least distance so far, with the depth and the index at which it was met.
        let mut best = (if root.digest == 0 { 0 } else { root.distance }, 0, 0);
        let (mut may_go_on, mut held) = (true, 0);
        self.seen.fill(0);
        while may_go_on && best.0 > 0 && trail.len() < best.1 + patience && !layer.is_empty() {
            children.clear();
            older.clear();
            // Each gap has four neighbours, and no layer is a quarter wider than the beam.
            let hops = 4 * (stride - self.cells.len()) * layer.len();
            let (kept, mut links) = (hops.min(self.width + self.width / 4), Vec::new());
            held += 2 * size_of_val(&links) + size_of::<(u32, Hop)>() * kept;
            may_go_on = held as u64 <= self.search.memory_limit() / 2
                && children.try_reserve(hops).is_ok()
                && older.try_reserve(kept * stride).is_ok()
                && links.try_reserve_exact(kept).is_ok()
                && trail.try_reserve(1).is_ok();
            if !may_go_on {
                break;
            }
            for (parent, position) in positions.chunks_mut(stride).enumerate() {
                self.expand(
                    Node { parent: parent as u32, ..layer[parent] },
                    position,
                    &mut children,
                );
            }
            self.choose(&mut children);
            std::mem::swap(&mut positions, &mut older);
            for (index, &Node { parent, hop: (from, to), distance, .. }) in
                children.iter().enumerate()
            {
                positions.extend_from_slice(&older[parent as usize * stride..][..stride]);
                let (homes, gaps) = positions[index * stride..].split_at_mut(self.cells.len() + 1);
                homes.swap(from.into(), to.into());
                gaps.iter_mut().filter(|gap| **gap == to).for_each(|gap| *gap = from);
                best = best.min((distance, trail.len() + 1, index));
            }
            links.extend(children.iter().map(|child| (child.parent, child.hop)));
            trail.push(links);
            may_go_on = self.search.tick(layer.len() as u64).is_ok();
            std::mem::swap(&mut layer, &mut children);
        }
        for (from, to) in way_to(&trail[..best.1], best.2) {
            reducer.plan.start.swap(self.cells[usize::from(from)], self.cells[usize::from(to)]);
        }
        may_go_on
    }

    /// A position is the home of the pebble on each cell, a wall, and then the list of its gaps.
    fn root(&self, reducer: &Reducer<'_>) -> (Node, Vec<u16>) {
        let mut position = vec![self.score.wall(); self.cells.len() + 1];
        let mut root = Node { score: 0, distance: 0, digest: 0, parent: 0, hop: (NONE, NONE) };
        for (at, &cell) in (0..).zip(self.cells).filter(|&(_, &cell)| reducer.is_free[cell]) {
            if reducer.plan.start.is_gap(cell) {
                position[usize::from(at)] = self.score.gap();
                position.push(at);
            } else {
                let home =
                    self.cells.partition_point(|&it| it < reducer.assignment.homes[cell]) as u16;
                position[usize::from(at)] = home;
                root.distance += self.score.distance(home, at);
                root.digest ^= self.mark(home, at) ^ self.mark(home, home);
            }
        }
        (root, position)
    }

    /// Scores every hop from a position, which is changed and changed back.
    fn expand(&self, node: Node, position: &mut [u16], children: &mut Vec<Node>) {
        let score = &self.score;
        let (homes, gaps) = position.split_at_mut(self.cells.len() + 1);
        for &mut to in gaps {
            for from in score.neighbours(to) {
                let (home, hop) = (homes[usize::from(from)], (from, to));
                if home >= score.gap() || (to, from) == node.hop {
                    continue;
                }
                homes[usize::from(from)] = score.gap();
                let change = score.cost(homes, home, to) - score.cost(homes, home, from);
                homes[usize::from(from)] = home;
                let child = Node {
                    score: node.score + change + TURN * i32::from(self.turns(node.hop, hop)),
                    distance: node.distance + score.distance(home, to) - score.distance(home, from),
                    digest: node.digest ^ self.mark(home, from) ^ self.mark(home, to),
                    hop,
                    ..node
                };
                let solved = Node { score: i32::MIN, distance: 0, ..child };
                children.push(if child.digest == 0 { solved } else { child });
            }
        }
    }

    /// Keeps the best children that have not been met before.
    fn choose(&mut self, children: &mut Vec<Node>) {
        let (mut kept, mut rest) = (0, 0);
        while kept < self.width && rest < children.len() {
            let end = children.len().min(rest + (self.width - kept).max(self.width / 4));
            children[rest..].select_nth_unstable_by_key(end - rest - 1, |child| child.score);
            for index in std::mem::replace(&mut rest, end)..end {
                let (digest, last_slot) = (children[index].digest, self.seen.len() - 1);
                children[kept] = children[index];
                let old = std::mem::replace(&mut self.seen[digest as usize & last_slot], digest);
                kept += usize::from(old != digest || digest == 0);
            }
        }
        children.truncate(kept);
    }

    /// A pebble's part of a digest.
    fn mark(&self, home: u16, cell: u16) -> u64 {
        [u64::from(self.labels[usize::from(home)]) << 16 | u64::from(cell)].digest()
    }

    /// Whether a hop begins a new slide or move, where those are counted.
    fn turns(&self, last: Hop, hop: Hop) -> bool {
        if self.search.metric == Metric::Step || last.0 == NONE {
            return false;
        }
        let way = |(from, to): Hop| {
            self.cells[usize::from(to)].wrapping_sub(self.cells[usize::from(from)])
        };
        let (is_straight, is_same) = (way(last) == way(hop), last.1 == hop.0);
        match self.search.metric {
            _ if self.search.board.pushes_runs() => !is_straight,
            Metric::Slide => !(is_same && is_straight),
            _ => !is_same,
        }
    }
}

/// The hops that lead to a position of the last layer.
fn way_to(trail: &[Vec<(u32, Hop)>], mut index: usize) -> Vec<Hop> {
    let mut hops = Vec::with_capacity(trail.len());
    for layer in trail.iter().rev() {
        hops.push(layer[index].1);
        index = layer[index].0 as usize;
    }
    hops.reverse();
    hops
}
