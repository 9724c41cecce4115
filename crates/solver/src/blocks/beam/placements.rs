//! Every place that each sort of block can ever get to, numbered, with the steps between them. A
//! beam's position is one such number for each block.

use std::collections::VecDeque;
use std::ops::{Index, Range};

use wiggleroom_core::{BlockId, Cell, Direction, Floor, Step};

use crate::bfs::Key;
use crate::blocks::tray::{Tray, move_block};

/// The number of a placement.
pub(super) type Id = u16;

/// Where a step that cannot be made leads, and the distance of what cannot be reached.
pub(super) const NONE: u16 = u16::MAX;

/// What a cell holds when it holds no block's slot.
pub(super) const GAP: u8 = u8::MAX;

/// With more than these, one layer of a beam takes too long.
const MOST_CELLS: usize = 1024;
const MOST_BLOCKS: usize = 255;
const MOST_PLACEMENTS: usize = 1 << 14;

/// One group's block at one place.
pub(super) struct Placement {
    /// Its part of a position's Zobrist hash. Like blocks share it, so their order does not count.
    pub(super) hash: u64,
    pub(super) group: u16,
    pub(super) place: u16,
    /// For each direction, where a step leads.
    pub(super) next: [Id; 4],
    /// For each direction, the first and the last cell of its [front](Placements::front).
    pub(super) front_ends: [[u16; 2]; 4],
}

/// One block's move.
#[derive(Clone, Copy)]
pub(super) struct Action {
    pub(super) slot: u8,
    pub(super) to: Id,
}

pub(super) struct Placements<'a> {
    pub(super) tray: &'a Tray,
    pub(super) all: Vec<Placement>,
    /// For each group, the numbers of its placements.
    pub(super) of_group: Vec<Range<usize>>,
    /// The position that the tray was made from.
    pub(super) start: Vec<Id>,
    /// For each group and direction, what to add to a place for each cell of its front.
    fronts: Vec<[Vec<isize>; 4]>,
    /// For each cell, whether any block can ever cover it, and whether it is common ground: not
    /// for a single wanted block alone.
    pub(super) is_floor: Vec<bool>,
    pub(super) is_common: Vec<bool>,
}

impl<'a> Placements<'a> {
    /// Those of a tray that is small enough, and whose blocks move one at a time.
    pub(super) fn of(tray: &'a Tray) -> Option<Self> {
        let places = tray.places(tray.puzzle());
        if tray.area() > MOST_CELLS || places.len() > MOST_BLOCKS || tray.puzzle().pushes_runs() {
            return None;
        }
        let [is_floor, is_common] = [(); 2].map(|()| vec![false; tray.area() + 1]);
        let (all, of_group, start, fronts) = Default::default();
        let mut placements = Self { tray, all, of_group, start, fronts, is_floor, is_common };
        for (index, group) in tray.groups.iter().enumerate() {
            placements.add_group(index, &places[group.slots.clone()]);
            if placements.all.len() > MOST_PLACEMENTS {
                return None;
            }
        }
        Some(placements)
    }

    fn add_group(&mut self, index: usize, starts: &[u16]) {
        let (tray, group, first) = (self.tray, &self.tray.groups[index], self.all.len());
        let (shape, width) = (tray.puzzle()[group.members[0]].shape(), tray.puzzle().size().width);
        let fronts: [Vec<isize>; 4] = Direction::ALL.map(|way| {
            let ahead = shape.iter().map(|cell| cell.neighbour(way));
            let offset = |cell: Cell| cell.row as isize * width as isize + cell.column as isize;
            ahead.filter(|cell| !shape.contains(cell)).map(offset).collect()
        });
        let (mut places, mut ids) = (starts.to_vec(), vec![NONE; tray.area()]);
        for (id, &place) in (first as Id..).zip(starts) {
            ids[usize::from(place)] = id;
            self.start.push(id);
        }
        let (is_single, is_taken) =
            (starts.len() == 1 && !group.targets.is_empty(), self.is_floor.clone());
        while let Some(&place) = places.get(self.all.len() - first) {
            let (from, mut next) = (usize::from(place), [NONE; 4]);
            let mut front_ends = [[tray.area() as u16; 2]; 4];
            for way in group.ways().filter(|&way| group.fits[tray.next[from][way]]) {
                let (to, front) = (tray.next[from][way], &fronts[way]);
                if ids[to] == NONE {
                    ids[to] = (first + places.len()) as Id;
                    places.push(to as u16);
                }
                next[way] = ids[to];
                front_ends[way] =
                    [0, front.len() - 1].map(|end| from.wrapping_add_signed(front[end]) as u16);
            }
            for cell in group.offsets.iter().map(|offset| from + offset) {
                self.is_floor[cell] = true;
                self.is_common[cell] |= !is_single || is_taken[cell];
            }
            let hash = [self.all.len() as u64 + 1, 0].digest();
            self.all.push(Placement { hash, group: index as u16, place, next, front_ends });
        }
        self.of_group.push(first..self.all.len());
        self.fronts.push(fronts);
    }

    /// How many cells a block covers.
    pub(super) fn size(&self, id: Id) -> usize {
        self.cells(id).len()
    }

    #[inline]
    pub(super) fn cells(&self, id: Id) -> impl ExactSizeIterator<Item = usize> {
        let Placement { group, place, .. } = self[id];
        let offsets = &self.tray.groups[usize::from(group)].offsets;
        offsets.iter().map(move |offset| usize::from(place) + offset)
    }

    /// The cells that a step needs free.
    #[inline]
    pub(super) fn front(&self, id: Id, way: usize) -> impl Iterator<Item = usize> {
        let Placement { group, place, .. } = self[id];
        let offsets = &self.fronts[usize::from(group)][way];
        offsets.iter().map(move |&offset| usize::from(place).wrapping_add_signed(offset))
    }

    /// For each cell, the slot of the block that covers it in a position.
    pub(super) fn slots(&self, position: &[Id]) -> Vec<u8> {
        let mut slots = vec![GAP; self.tray.area()];
        for (slot, &id) in (0..GAP).zip(position) {
            self.cells(id).for_each(|cell| slots[cell] = slot);
        }
        slots
    }

    /// The Zobrist hash of some blocks.
    pub(super) fn hash(&self, ids: impl Iterator<Item = Id>) -> u64 {
        ids.fold(0, |hash, id| hash ^ self[id].hash)
    }

    /// The cells that only wanted blocks may cross.
    pub(super) fn gates(&self) -> Vec<usize> {
        let board = self.tray.puzzle();
        let is_gate = |&cell: &usize| board.floor(board.size().cell_at(cell)) == Floor::Gate;
        (0..self.tray.area()).filter(is_gate).collect()
    }

    /// For each cell, how far it is from the nearest of some cells, going round the `barred` ones.
    pub(super) fn distances(&self, from: &[usize], barred: &[usize]) -> Vec<u16> {
        let (mut is_new, mut distances) = (self.is_floor.clone(), vec![NONE; self.is_floor.len()]);
        barred.iter().for_each(|&cell| is_new[cell] = false);
        let mut queue: VecDeque<(usize, u16)> = from.iter().map(|&cell| (cell, 0)).collect();
        while let Some((cell, distance)) = queue.pop_front() {
            if std::mem::take(&mut is_new[cell]) {
                distances[cell] = distance;
                queue.extend(self.tray.next[cell].map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// The actions of steps that are made from the start.
    pub(super) fn actions(&self, steps: &[Step]) -> Vec<Action> {
        let (blocks, mut position) = (self.blocks(), self.start.clone());
        let action = |step: &Step| {
            let slot = blocks.iter().position(|&block| block == step.block)?;
            let way = Direction::ALL.iter().position(|&way| way == step.direction)?;
            position[slot] = self[position[slot]].next[way];
            Some(Action { slot: slot as u8, to: position[slot] })
        };
        steps.iter().filter_map(action).collect()
    }

    /// The block in each slot.
    fn blocks(&self) -> Vec<BlockId> {
        let board = self.tray.puzzle();
        let block = |&id: &Id| board.block_at(board.size().cell_at(self.cells(id).next()?));
        self.start.iter().filter_map(block).collect()
    }

    /// The steps of actions that are made from the start.
    pub(super) fn steps(&self, actions: &[Action]) -> Vec<Step> {
        let (mut board, mut steps) = (self.tray.puzzle().clone(), Vec::new());
        let (size, blocks) = (board.size(), self.blocks());
        for &Action { slot, to } in actions {
            let to = size.cell_at(self[to].place.into());
            let is_there = move_block(&mut board, blocks[usize::from(slot)], to, &mut steps);
            assert!(is_there, "a beam keeps to the rules");
        }
        steps
    }
}

impl Index<Id> for Placements<'_> {
    type Output = Placement;

    #[inline]
    fn index(&self, id: Id) -> &Placement {
        &self.all[usize::from(id)]
    }
}

/// The position that some actions lead to.
pub(super) fn after(position: &[Id], actions: &[Action]) -> Vec<Id> {
    let mut position = position.to_vec();
    actions.iter().for_each(|action| position[usize::from(action.slot)] = action.to);
    position
}
