//! The targets of a goal, and the order in which to fill them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use wiggleroom_core::{BlockId, Floor};

use super::crowd::{Crowd, is_single};

#[derive(Clone, Copy)]
pub(super) struct Target {
    /// The block that the goal shows there. Any that is alike will do.
    pub(super) id: BlockId,
    pub(super) place: usize,
    pub(super) is_single: bool,
}

impl Target {
    /// The block that meets it.
    pub(super) fn met_by(self, crowd: &Crowd<'_>) -> Option<BlockId> {
        let board = crowd.search.board;
        let id = crowd.block_at(crowd.cells_at(self.id, self.place).next()?)?;
        let is_alike = board.first_alike(id) == board.first_alike(self.id);
        (is_alike && crowd.places[id.0] == self.place).then_some(id)
    }
}

pub(super) fn all(crowd: &Crowd<'_>) -> Vec<Target> {
    let board = crowd.search.board;
    let target = |id| {
        let place = crowd.index(board.target(id)?);
        Some(Target { id, place, is_single: is_single(&board[id]) })
    };
    board.ids().filter_map(target).collect()
}

/// Large blocks come first. So that no target is walled in, then come those that lie deepest among
/// the others, and of those the ones in corners. Last counts how near a target's block is to where
/// the gaps have just been.
pub(super) fn sort(crowd: &Crowd<'_>, targets: &mut [Target]) {
    let (depths, mut last) = (depths(crowd, targets), None);
    // For each cell, how many of its neighbours are wall or have been filled.
    let mut closed = vec![0u8; crowd.area()];
    for target in &*targets {
        let walls = crowd.around(target.place).map(|next| crowd.floor[next] == Floor::Wall);
        closed[target.place] = walls.into_iter().map(u8::from).sum();
    }
    let mut keyed: Vec<_> = (targets.iter())
        .map(|&target| {
            let depth = crowd.cells_at(target.id, target.place).map(|cell| depths[cell]).max();
            ((target.is_single, Reverse(depth)), crowd.search.board[target.id].position(), target)
        })
        .collect();
    for slot in targets {
        let next = (0..keyed.len()).min_by_key(|&index| {
            let (rank, position, target) = keyed[index];
            (rank, closed[target.place] < 2, last.map(|last| position.distance(last)))
        });
        *slot = keyed.swap_remove(next.expect("each slot has a target")).2;
        let cells = crowd.cells_at(slot.id, slot.place);
        cells.flat_map(|cell| crowd.around(cell)).for_each(|next| closed[next] += 1);
        last = Some(crowd.cell(slot.place));
    }
}

/// For each cell, how far it lies from the open floor that these targets leave.
fn depths(crowd: &Crowd<'_>, targets: &[Target]) -> Vec<u32> {
    let outside = |&floor: &Floor| if floor == Floor::Open { 0 } else { u32::MAX };
    let mut depths: Vec<u32> = crowd.floor.iter().map(outside).collect();
    for target in targets {
        crowd.cells_at(target.id, target.place).for_each(|cell| depths[cell] = u32::MAX);
    }
    let mut queue: VecDeque<usize> = (0..depths.len()).filter(|&at| depths[at] == 0).collect();
    while let Some(cell) = queue.pop_front() {
        for next in crowd.around(cell) {
            if depths[next] == u32::MAX && crowd.floor[next] != Floor::Wall {
                depths[next] = depths[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    depths
}
