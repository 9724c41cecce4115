//! The block whose turn it is, and its ways across the floor.

use std::collections::VecDeque;

use wiggleroom_core::{Block, BlockId, Cell, Direction, Floor};

use super::crowd::Crowd;

/// The distance of a place from which there is no way.
pub(super) const NEVER: u32 = u32::MAX;

/// The cells of a block's shape that enter new cells when it steps.
pub(super) fn front(block: &Block, direction: Direction) -> impl Iterator<Item = Cell> {
    let leads = move |cell: &Cell| block.shape().binary_search(&cell.neighbour(direction)).is_err();
    block.shape().iter().copied().filter(leads)
}

pub(super) struct Mover {
    pub(super) id: BlockId,
    /// The ways for which there are gaps enough, each with its front as seen from the new place.
    pub(super) ways: Vec<(Direction, Vec<usize>)>,
    passes_gates: bool,
}

impl Mover {
    pub(super) fn new(crowd: &Crowd<'_>, id: BlockId) -> Self {
        let block = &crowd.search.board[id];
        let ways = (Direction::ALL.into_iter().filter(|&way| block.can_slide(way)))
            .map(|way| (way, front(block, way).map(|cell| crowd.offset(cell)).collect::<Vec<_>>()))
            .filter(|(_, front)| front.len() <= crowd.gaps)
            .collect();
        Self { id, ways, passes_gates: crowd.search.board.is_wanted(id) }
    }

    #[inline]
    pub(super) fn may_cross(&self, floor: Floor) -> bool {
        floor == Floor::Open || floor == Floor::Gate && self.passes_gates
    }

    /// For each place, the cost of the cheapest way to it from one of `ends`. A step costs 1, and the
    /// toll of each block in its front that does not yield. One without a toll is a wall.
    pub(super) fn distances(
        &self,
        crowd: &mut Crowd<'_>,
        ends: &[usize],
        toll: &dyn Fn(BlockId) -> Option<u32>,
    ) -> Vec<u32> {
        let mut distances = vec![NEVER; crowd.area()];
        ends.iter().for_each(|&end| distances[end] = 0);
        let (mut queue, mut work) = (VecDeque::from(ends.to_vec()), 0);
        let toll = |cell: usize| match crowd.block_at(cell) {
            _ if !self.may_cross(crowd.floor[cell]) => None,
            Some(other) if !crowd.yields(cell) && other != self.id => toll(other),
            _ => Some(0),
        };
        while let Some(place) = queue.pop_front() {
            let least = distances[place] + 1;
            for (way, front) in &self.ways {
                let next = crowd.towards(place, *way);
                if distances[next] > least {
                    work += front.len() as u64;
                    let cost = front.iter().try_fold(least, |sum, at| Some(sum + toll(next + at)?));
                    if let Some(cost) = cost.filter(|&cost| cost < distances[next]) {
                        distances[next] = cost;
                        queue.push_back(next);
                    }
                }
            }
        }
        crowd.work += work;
        distances
    }

    /// The places from one down the slope of some distances.
    pub(super) fn descent(&self, crowd: &Crowd<'_>, distances: &[u32], from: usize) -> Vec<usize> {
        let lower = |&place: &usize| {
            let around = self.ways.iter().map(|&(way, _)| crowd.towards(place, way));
            around.min_by_key(|&next| distances[next]).filter(|_| distances[place] > 0)
        };
        std::iter::successors(Some(from), lower).collect()
    }
}
