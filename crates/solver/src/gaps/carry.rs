//! Taking one block through the crowd, by anytime column search (Vadlamudi, Gaurav, Aine and
//! Chakrabarti, "Anytime Column Search", 2012).
//!
//! A node is a whole position, but only the cheapest is kept for each place of the block and the way
//! that it came, which says where its gaps are. An edge is a step of the block, and costs what it
//! really takes to clear its front. Edges wait in one column for each distance from the end, and
//! once there is a way, each pass tries the cheapest few of every column for a better one.
//!
//! In a narrow passage the block cuts off its own gaps. Then the search goes back along the route,
//! and clears all of it from there before the block sets out.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use wiggleroom_core::{Direction, Metric, Step};

use super::clear::Clearer;
use super::crowd::Crowd;
use super::mover::{Mover, NEVER};
use super::tree::Tree;
use crate::Limit;

/// How many edges of a column are tried at a time. The block has up to two ways that lead nearer.
const FIRST_WIDTH: usize = 2;
const WIDEST: usize = 32;

/// A run is made longer by choice only with gaps that are among so many cells nearest to it.
const NEARBY: usize = 64;

/// What the edges of a node take, where their columns have just doubled.
const EDGE_BYTES: usize = 2 * 4 * size_of::<Edge>();

/// How much [work](Crowd::work) may go into finding a way, and into finding a better one.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) finding: u64,
    pub(super) improving: u64,
    /// A run is made longer by choice only while it passes no more cells than this.
    pub(super) longest_run: usize,
}

/// A node's cost, the node, its index in [`Carrier::costs`], and the way to go on from it.
type Edge = Reverse<(u32, u32, u16, Direction)>;

struct Carrier<'a, 'b> {
    crowd: &'a mut Crowd<'b>,
    clearer: &'a mut Clearer,
    mover: &'a Mover,
    distances: &'a [u32],
    effort: Effort,
    tree: Tree,
    /// For each place and way to it, the least cost so far. The root has the first to itself.
    costs: Vec<u32>,
    columns: Vec<BinaryHeap<Edge>>,
    /// The cheapest node at an end.
    best: Option<usize>,
}

/// Takes a block to a place whose distance is 0, or leaves all as it is and says so. The distances
/// are in steps, past no block that does not yield.
pub(super) fn carry(
    crowd: &mut Crowd<'_>,
    clearer: &mut Clearer,
    mover: &Mover,
    distances: &[u32],
    effort: Effort,
) -> Result<bool, Limit> {
    let id = mover.id.0;
    if distances[crowd.places[id]] == NEVER {
        return Ok(false);
    }
    let was_loose = std::mem::replace(&mut crowd.is_loose[id], false);
    let (tree, costs, columns) = (Tree::new(crowd), vec![NEVER; 4 * crowd.area()], Vec::new());
    let mut carrier =
        Carrier { crowd, clearer, mover, distances, effort, tree, costs, columns, best: None };
    let end = carrier.open(Tree::ROOT, 0).and_then(|()| carrier.search());
    let Carrier { mut tree, best, .. } = carrier;
    tree.go_to(crowd, best.unwrap_or(Tree::ROOT));
    crowd.is_loose[id] = was_loose;
    crowd.search.tick(tree.len() as u64).ok();
    if best.is_some() { Ok(true) } else { end.map(|()| false) }
}

impl Carrier<'_, '_> {
    fn search(&mut self) -> Result<(), Limit> {
        let (start, mut width) = (self.crowd.work, FIRST_WIDTH);
        // Until there is a way, all work goes to where the block has got furthest.
        while self.best.is_none() && self.crowd.work - start < self.effort.finding {
            let Some(nearest) = self.columns.iter().position(|column| !column.is_empty()) else {
                return Ok(());
            };
            self.crowd.work += nearest as u64 / 16;
            self.try_column(nearest, width)?;
        }
        while self.best.is_some() && self.columns.iter().any(|column| !column.is_empty()) {
            width = (2 * width).min(WIDEST);
            for distance in (0..self.columns.len()).rev() {
                if self.crowd.work - start >= self.effort.improving {
                    return Ok(());
                }
                self.try_column(distance, width)?;
            }
        }
        Ok(())
    }

    /// Follows so many of a column's cheapest edges that may still lead to a better way.
    fn try_column(&mut self, distance: usize, mut count: usize) -> Result<(), Limit> {
        while count > 0
            && let Some(Reverse((cost, node, key, way))) = self.columns[distance].pop()
        {
            let ceiling = self.best.map_or(NEVER, |best| self.tree[best].cost);
            if cost == self.costs[usize::from(key)] && cost < ceiling {
                self.follow(node as usize, way)?;
                count -= 1;
            }
        }
        Ok(())
    }

    /// Tries a step from a node, and then as the end of a run from further and further back.
    fn follow(&mut self, node: usize, way: Direction) -> Result<(), Limit> {
        let (mut from, mut route, mut has_arrived) = (node, vec![way], false);
        let runs_pay = self.crowd.search.metric != Metric::Step;
        loop {
            self.crowd.reserve(0, 0)?;
            self.tree.go_to(self.crowd, from);
            let cells = self.swept(&route);
            if has_arrived && cells.len() > self.effort.longest_run.min(self.crowd.gaps) {
                return Ok(());
            } else if cells.len() > self.crowd.gaps {
                return self.run_late(&route);
            }
            let nearest = if has_arrived { NEARBY } else { usize::MAX };
            if self.clearer.clear(self.crowd, &cells, nearest)? {
                self.run(&route)?;
                has_arrived = true;
            }
            if from == Tree::ROOT || has_arrived && (from != node || !runs_pay) {
                return Ok(());
            }
            let steps = self.tree.steps_to(from).iter();
            let own = steps.filter(|step| step.block == self.mover.id).map(|step| step.direction);
            route.splice(..0, own);
            from = self.tree[from].parent;
        }
    }

    /// Goes step by step until there are gaps enough to clear the rest of a route, and runs that.
    fn run_late(&mut self, route: &[Direction]) -> Result<(), Limit> {
        for (done, &way) in route.iter().enumerate() {
            let rest = self.swept(&route[done..]);
            let is_last = rest.len() <= self.crowd.gaps;
            let cells = if is_last { rest } else { self.swept(&[way]) };
            if !self.clearer.clear(self.crowd, &cells, usize::MAX)? {
                break;
            } else if is_last {
                return self.run(&route[done..]);
            }
            self.crowd.reserve(1, 0)?;
            self.crowd.step(Step::new(self.mover.id, way));
        }
        Ok(())
    }

    /// The cells that the block passes on a route, but for those that it covers now.
    fn swept(&mut self, route: &[Direction]) -> Vec<usize> {
        let (mut place, mut cells) = (self.crowd.places[self.mover.id.0], Vec::new());
        for &way in route {
            place = self.crowd.towards(place, way);
            let fronts = self.mover.ways.iter().filter(|(other, _)| *other == way);
            cells.extend(fronts.flat_map(|(_, front)| front).map(|offset| place + offset));
        }
        self.crowd.work += 8 + cells.len() as u64;
        cells.retain(|&cell| self.crowd.block_at(cell) != Some(self.mover.id));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Takes the block along a route that is clear, and keeps the position if it is worth it.
    fn run(&mut self, route: &[Direction]) -> Result<(), Limit> {
        self.crowd.reserve(route.len(), self.tree.bytes() + self.tree.len() * EDGE_BYTES)?;
        route.iter().for_each(|&way| self.crowd.step(Step::new(self.mover.id, way)));
        let key = 4 * self.crowd.places[self.mover.id.0] + route[route.len() - 1] as usize;
        let cost = self.tree.cost(self.crowd);
        if cost >= self.costs[key] {
            return Ok(());
        }
        let node = self.tree.add(self.crowd, cost)?;
        self.open(node, key)
    }

    /// Puts the edges of the node that the crowd is at into their columns.
    fn open(&mut self, node: usize, key: usize) -> Result<(), Limit> {
        let (place, cost) = (self.crowd.places[self.mover.id.0], self.tree[node].cost);
        self.costs[key] = cost;
        if self.distances[place] == 0 {
            self.best = self.best.filter(|&best| self.tree[best].cost <= cost).or(Some(node));
            return Ok(());
        }
        for &(way, _) in &self.mover.ways {
            let distance = self.distances[self.crowd.towards(place, way)];
            if distance != NEVER {
                let count = self.columns.len().max(distance as usize + 1);
                self.columns.resize_with(count, BinaryHeap::new);
                let column = &mut self.columns[distance as usize];
                column.try_reserve(1).or(Err(Limit::Memory))?;
                column.push(Reverse((cost, node as u32, key as u16, way)));
            }
        }
        Ok(())
    }
}
