//! One block's lane: the stops that the floor and the other blocks may let it reach.

use std::ops::Range;

use wiggleroom_core::{Axis, BlockId, Board, Cell, Direction};

pub(super) struct Lane {
    pub(super) id: BlockId,
    /// The way in which its stops are numbered.
    pub(super) forwards: Direction,
    pub(super) stops: Vec<Stop>,
}

pub(super) struct Stop {
    pub(super) position: Cell,
    /// What the block covers there, a bit for each cell.
    pub(super) cells: u64,
}

impl Lane {
    /// The lanes of all the blocks, if each has one and a word holds the cells.
    pub(super) fn all(board: &Board) -> Option<Vec<Self>> {
        if board.size().area() > 64 {
            return None;
        }
        let mut lanes: Vec<Self> =
            board.ids().map(|id| Self::new(board, id)).collect::<Option<_>>()?;
        let reaches = reaches(board, &lanes);
        for (lane, reach) in lanes.iter_mut().zip(reaches) {
            lane.stops.truncate(reach.end);
            lane.stops.drain(..reach.start);
        }
        Some(lanes)
    }

    /// The lane as far as the floor allows.
    fn new(board: &Board, id: BlockId) -> Option<Self> {
        let block = &board[id];
        let forwards = match block.axis()? {
            Axis::Horizontal => Direction::Right,
            Axis::Vertical => Direction::Down,
        };
        let along = |from: Cell, way: Direction| {
            let fits = |&at: &Cell| block.cells_at(at).all(|cell| board.lets_pass(id, cell));
            std::iter::successors(Some(from), move |at| Some(at.neighbour(way))).take_while(fits)
        };
        let first = along(block.position(), forwards.opposite()).last()?;
        let bit = |cell| board.size().index_of(cell).map(|index| 1u64 << index);
        let stop =
            |position| Stop { position, cells: block.cells_at(position).filter_map(bit).sum() };
        Some(Self { id, forwards, stops: along(first, forwards).map(stop).collect() })
    }
}

/// For each lane, a range of stops that its block never leaves. The ranges grow from the start, by
/// each stop that every other block could keep clear of within its own range. So two blocks in one
/// line do not get the stops beyond each other.
fn reaches(board: &Board, lanes: &[Lane]) -> Vec<Range<usize>> {
    let at_start = |lane: &Lane| {
        let start = lane.stops[0].position.distance(board[lane.id].position()) as usize;
        start..start + 1
    };
    let mut reaches: Vec<_> = lanes.iter().map(at_start).collect();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (index, lane) in lanes.iter().enumerate() {
            let may_be_free = |stop: &&Stop| {
                lanes.iter().zip(&reaches).all(|(other, reach)| {
                    other.id == lane.id
                        || other.stops[reach.clone()].iter().any(|it| it.cells & stop.cells == 0)
                })
            };
            let Range { start, end } = reaches[index];
            let before = lane.stops[..start].iter().rev().take_while(may_be_free).count();
            let after = lane.stops[end..].iter().take_while(may_be_free).count();
            reaches[index] = start - before..end + after;
            has_grown |= before + after > 0;
        }
    }
    reaches
}
