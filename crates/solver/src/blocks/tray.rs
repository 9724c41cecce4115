//! What never changes in a block puzzle: its floor, and its groups of like blocks.
//!
//! The engines number the cells in reading order, and call the cell at a block's position its
//! *place*. A position is a list of places: group by group, and rising within each group, so that
//! a swap of like blocks leaves it the same.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use wiggleroom_core::{Axis, BlockId, Board, Cell, Direction, Grid, Step};

/// Stands for a block's slot in a cell that no block covers.
pub(super) const FREE: u16 = u16::MAX;

pub(crate) struct Tray {
    board: Board,
    /// Groups of several blocks come first.
    pub(super) groups: Vec<Group>,
    /// For each slot, the index of its group.
    slot_groups: Vec<usize>,
    /// For each cell, its neighbours in the order of [`Direction::ALL`]. Off the tray lies one
    /// more cell, where nothing fits.
    pub(super) next: Vec<[usize; 4]>,
}

/// Blocks that are [alike](Board::first_alike).
pub(super) struct Group {
    pub(super) members: Vec<BlockId>,
    /// Where their places stand in a position.
    pub(super) slots: Range<usize>,
    /// What to add to a place for each cell that the block covers.
    pub(super) offsets: Vec<usize>,
    /// For each place, whether the floor lets such a block stand there.
    pub(super) fits: Arc<[bool]>,
    pub(super) axis: Option<Axis>,
    /// The places that some of them must fill, rising.
    pub(super) targets: Vec<usize>,
}

impl Group {
    /// The ways that its blocks slide, as indexes into [`Direction::ALL`].
    #[inline]
    pub(super) fn ways(&self) -> Range<usize> {
        match self.axis {
            None => 0..4,
            Some(Axis::Vertical) => 0..2,
            Some(Axis::Horizontal) => 2..4,
        }
    }
}

impl Tray {
    pub(crate) fn new(board: &Board) -> Self {
        let size = board.size();
        let index = |cell| size.index_of(cell).unwrap_or(size.area());
        let mut all = vec![Vec::new(); board.blocks().len()];
        board.ids().for_each(|id| all[board.first_alike(id).0].push(id));
        all.retain(|members| !members.is_empty());
        tiny_sort::stable::sort_by_key(&mut all, |members| members.len() == 1);
        let mut groups: Vec<Group> = Vec::new();
        // Thousands of groups may have one shape.
        let mut floors = HashMap::new();
        for members in all {
            let id = members[0];
            let start = groups.last().map_or(0, |group| group.slots.end);
            let floor = floors.entry((board[id].shape(), board.is_wanted(id)));
            let mut targets: Vec<usize> =
                members.iter().filter_map(|&id| board.target(id)).map(index).collect();
            targets.sort_unstable();
            groups.push(Group {
                slots: start..start + members.len(),
                members,
                offsets: board[id].shape().iter().copied().map(index).collect(),
                fits: Arc::clone(floor.or_insert_with(|| fits(board, id))),
                axis: board[id].axis(),
                targets,
            });
        }
        let around = |cell: Cell| Direction::ALL.map(|way| index(cell.neighbour(way)));
        let slot_groups = groups
            .iter()
            .enumerate()
            .flat_map(|(at, it)| it.slots.clone().map(move |_| at))
            .collect();
        Self { board: board.clone(), groups, slot_groups, next: size.cells().map(around).collect() }
    }

    /// The puzzle, at the position that the tray was made from.
    pub(super) fn puzzle(&self) -> &Board {
        &self.board
    }

    pub(super) fn area(&self) -> usize {
        self.next.len()
    }

    pub(super) fn group_of(&self, slot: usize) -> &Group {
        &self.groups[self.slot_groups[slot]]
    }

    /// Whether it is too large to try every block's moves, position after position.
    pub(super) fn is_large(&self) -> bool {
        self.slot_groups.len() > 64 || self.area() > 1024
    }

    /// For each cell, the slot of the block that covers it.
    pub(super) fn occupants(&self, places: &[u16]) -> Vec<u16> {
        let mut occupants = vec![FREE; self.area()];
        for group in &self.groups {
            for offset in &group.offsets {
                let occupants = &mut occupants[*offset..];
                for (slot, &place) in group.slots.clone().zip(&places[group.slots.clone()]) {
                    occupants[usize::from(place)] = slot as u16;
                }
            }
        }
        occupants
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

fn fits(board: &Board, id: BlockId) -> Arc<[bool]> {
    let own = board[id].size();
    let far_corner = own.cell_at(own.area() - 1);
    let fits = |place| {
        board.size().contains(place + far_corner)
            && board[id].cells_at(place).all(|cell| board.lets_pass(id, cell))
    };
    board.size().cells().map(fits).chain([false]).collect()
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
        for direction in Direction::ALL.into_iter().filter(|&way| board[id].can_slide(way)) {
            let before = cell.neighbour(direction.opposite());
            if before != to && onwards.get(before) == Some(&None) && fits(&before) {
                onwards[before] = Some(direction);
                queue.push_back(before);
            }
        }
    }
    onwards
}
