//! A best-first search among layouts for a hard one. The most promising layout so far has
//! children, which differ from it by a car or two, and is then less promising.

use std::collections::{BinaryHeap, HashSet};

use wiggleroom_core::Dice;

use super::cluster::Cluster;
use super::layout::Layout;
use crate::Limit;

/// Layouts with more positions are passed over. They are slow to measure, and seldom harder.
pub(super) const MOST_POSITIONS: usize = 3000;

// These were chosen for the least work to reach a par of 40.
/// How many random layouts a search begins with, and how many obstacles each has.
const FOUNDERS: usize = 30;
const OBSTACLES: usize = 13;
/// How many children a layout has at a time.
const LITTER: usize = 10;
/// A layout's promise is its length in moves, less one for this many positions.
const POSITIONS_A_MOVE: i32 = 500;
/// How many moves of promise a litter costs.
const LITTER_COST: i32 = 3;
/// After so many litters with no record it is better to begin afresh.
const PATIENCE: usize = 150;

/// A search for a layout with a position at least `par` from the goal.
pub(super) struct Evolution<'a> {
    pub(super) par: u32,
    pub(super) dice: &'a mut Dice,
    pub(super) parent: Cluster,
    pub(super) child: Cluster,
    /// Is told of the positions that were measured, and says whether to go on.
    pub(super) tick: &'a dyn Fn(u64) -> Result<(), Limit>,
    /// How many positions have been measured.
    pub(super) effort: u64,
}

impl Evolution<'_> {
    /// Crowded layouts, made at random.
    pub(super) fn founders(&mut self) -> Vec<Layout> {
        let mut layouts = vec![Layout::solved(); FOUNDERS];
        for layout in &mut layouts {
            (0..OBSTACLES).for_each(|_| layout.add(self.dice));
        }
        layouts
    }

    /// Searches from these layouts until one is hard enough, progress stalls or the effort is spent.
    pub(super) fn run(
        &mut self,
        mut litter: Vec<Layout>,
        most_effort: u64,
    ) -> Result<Option<Layout>, Limit> {
        let (mut pool, mut queue) = (Vec::new(), BinaryHeap::new());
        // Layouts of one length and one number of positions are nearly always one puzzle.
        let mut seen = HashSet::new();
        let (mut record, mut stalled) = (0, 0);
        while stalled < PATIENCE && self.effort < most_effort {
            for layout in litter {
                let Some(length) = self.measure(&layout)? else { continue };
                if length >= self.par {
                    return Ok(Some(layout));
                } else if length > record {
                    (record, stalled) = (length, 0);
                }
                if seen.insert((length, self.child.len())) {
                    let promise = length as i32 * POSITIONS_A_MOVE - self.child.len() as i32;
                    queue.push((promise, pool.len()));
                    pool.push(layout);
                }
            }
            let Some((promise, index)) = queue.pop() else { break };
            queue.push((promise - LITTER_COST * POSITIONS_A_MOVE, index));
            litter = self.children(&pool[index]);
            stalled += 1;
        }
        Ok(None)
    }

    /// Changes a layout again and again, in any way that leaves it hard enough.
    pub(super) fn drift(&mut self, mut layout: Layout, litters: usize) -> Result<Layout, Limit> {
        for _ in 0..litters {
            for child in self.children(&layout) {
                if self.measure(&child)? >= Some(self.par) {
                    layout = child;
                    break;
                }
            }
        }
        Ok(layout)
    }

    /// The greatest distance from the goal among a layout's positions.
    pub(super) fn measure(&mut self, layout: &Layout) -> Result<Option<u32>, Limit> {
        let length = self.child.measure(layout, MOST_POSITIONS);
        self.effort += self.child.len() as u64;
        (self.tick)(self.child.len() as u64).map(|()| length)
    }

    /// Each child is the layout at one of its positions, with up to two obstacles taken away and
    /// about as many added. Half of them start from a hardest position.
    fn children(&mut self, layout: &Layout) -> Vec<Layout> {
        let Self { parent, dice, .. } = self;
        let length = parent.measure(layout, MOST_POSITIONS).unwrap_or_default();
        let mut children = vec![layout.clone(); LITTER];
        for child in &mut children {
            let distance = length.min(dice.below(2 * length as usize + 1) as u32);
            parent.arrange(child, distance, dice);
            let removed = dice.below(3).min(child.obstacles());
            (0..removed).for_each(|_| child.remove(dice.below(child.obstacles())));
            let added = if removed == 0 { 1 } else { removed + dice.below(3) - 1 };
            (0..added).for_each(|_| child.add(dice));
        }
        children
    }
}
