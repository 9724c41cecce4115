//! What never changes in a block puzzle: its floor, and its groups of like blocks.
//!
//! The engines number the cells in reading order, and call the cell at a block's position its
//! *place*. A position is a list of places: group by group, and rising within each group, so that
//! a swap of like blocks leaves it the same.

use std::collections::VecDeque;
use std::ops::Range;

use wiggleroom_core::{BlockId, Board, Cell, Direction, Grid, Step};

use crate::reference::first_alike;

pub(crate) struct Tray {
    board: Board,
    /// Groups of several blocks come first.
    pub(super) groups: Vec<Group>,
    /// For each cell, its neighbours in the order of [`Direction::ALL`]. Off the tray lies one
    /// more cell, where nothing fits.
    pub(super) next: Vec<[usize; 4]>,
}

/// Blocks that nothing tells apart. A block that the goal names is a group of its own.
pub(super) struct Group {
    pub(super) members: Vec<BlockId>,
    /// Where their places stand in a position.
    pub(super) slots: Range<usize>,
    /// What to add to a place for each cell that the block covers.
    pub(super) offsets: Vec<usize>,
    /// For each place, whether the floor lets such a block stand there.
    pub(super) fits: Vec<bool>,
    pub(super) target: Option<usize>,
}

impl Tray {
    pub(crate) fn new(board: &Board) -> Self {
        let size = board.size();
        let index = |cell| size.index_of(cell).unwrap_or(size.area());
        let firsts: Vec<BlockId> = board.ids().map(|id| first_alike(board, id)).collect();
        let like = |id| board.ids().filter(|other| firsts[other.0] == id).collect();
        let mut all: Vec<Vec<BlockId>> = board.ids().map(like).collect();
        all.retain(|members| !members.is_empty());
        all.sort_by_key(|members| members.len() == 1);
        let mut groups: Vec<Group> = Vec::new();
        for members in all {
            let id = members[0];
            let start = groups.last().map_or(0, |group| group.slots.end);
            let fits = |place| board[id].cells_at(place).all(|cell| board.lets_pass(id, cell));
            groups.push(Group {
                slots: start..start + members.len(),
                members,
                offsets: board[id].shape().iter().copied().map(index).collect(),
                fits: size.cells().map(fits).chain([false]).collect(),
                target: board.target(id).map(index),
            });
        }
        let around = |cell: Cell| Direction::ALL.map(|way| index(cell.neighbour(way)));
        Self { board: board.clone(), groups, next: size.cells().map(around).collect() }
    }

    /// The puzzle, at the position that the tray was made from.
    pub(super) fn puzzle(&self) -> &Board {
        &self.board
    }

    pub(super) fn area(&self) -> usize {
        self.next.len()
    }

    pub(super) fn group_of(&self, slot: usize) -> &Group {
        &self.groups[self.groups.partition_point(|group| group.slots.end <= slot)]
    }

    pub(super) fn places(&self, board: &Board) -> Box<[u16]> {
        let place =
            |&id: &BlockId| board.size().index_of(board[id].position()).unwrap_or_default() as u16;
        let mut places = Vec::with_capacity(self.board.blocks().len());
        for group in &self.groups {
            places.extend(group.members.iter().map(place));
            places[group.slots.clone()].sort_unstable();
        }
        places.into()
    }

    pub(super) fn board(&self, places: &[u16]) -> Board {
        let mut positions = vec![Cell::default(); places.len()];
        for (id, &place) in self.groups.iter().flat_map(|group| &group.members).zip(places) {
            positions[id.0] = self.board.size().cell_at(place.into());
        }
        self.board.arranged(&positions).expect("the engines keep to the rules")
    }

    /// The steps that lead from a board through these positions, its own being the first.
    pub(super) fn steps_through(&self, board: &Board, positions: &[Box<[u16]>]) -> Vec<Step> {
        let mut board = board.clone();
        let mut steps = Vec::new();
        for pair in positions.windows(2) {
            let (id, to) = self.mover(&board, &pair[0], &pair[1]).expect("one block has moved");
            assert!(move_block(&mut board, id, to, &mut steps), "neighbours are one move apart");
        }
        steps
    }

    /// The block that moves between two neighbouring positions, and where it goes.
    fn mover(&self, board: &Board, before: &[u16], after: &[u16]) -> Option<(BlockId, Cell)> {
        let slot = before.iter().zip(after).position(|(before, after)| before != after)?;
        let group = self.group_of(slot);
        let only_in = |one: &[u16], other: &[u16]| {
            let (one, other) = (&one[group.slots.clone()], &other[group.slots.clone()]);
            let place = one.iter().find(|place| other.binary_search(place).is_err())?;
            Some(board.size().cell_at(usize::from(*place)))
        };
        let (from, to) = (only_in(before, after)?, only_in(after, before)?);
        Some((*group.members.iter().find(|&&id| board[id].position() == from)?, to))
    }
}

/// Takes a block to a position in the fewest steps, and notes them, if there is a way.
pub(super) fn move_block(board: &mut Board, id: BlockId, to: Cell, steps: &mut Vec<Step>) -> bool {
    let onwards = directions_to(board, id, to);
    while let Some(direction) = onwards[board[id].position()] {
        board.step(id, direction).expect("the directions lead where there is room");
        steps.push(Step::new(id, direction));
    }
    board[id].position() == to
}

/// The way onwards to a position. It is sought from that end, until it meets the block.
fn directions_to(board: &Board, id: BlockId, to: Cell) -> Grid<Option<Direction>> {
    let has_room = |cell| board.lets_pass(id, cell) && board.block_at(cell).is_none_or(|b| b == id);
    let fits = |position: &Cell| board[id].cells_at(*position).all(has_room);
    let mut onwards: Grid<Option<Direction>> = Grid::filled(board.size(), None);
    let mut queue: VecDeque<Cell> = Some(to).into_iter().filter(fits).collect();
    while let (None, Some(cell)) = (onwards[board[id].position()], queue.pop_front()) {
        for direction in Direction::ALL {
            let before = cell.neighbour(direction.opposite());
            if before != to && onwards.get(before) == Some(&None) && fits(&before) {
                onwards[before] = Some(direction);
                queue.push_back(before);
            }
        }
    }
    onwards
}
