//! The editor's tools for blocks and cars.

use std::collections::HashSet;

use wiggleroom_core::{Axis, Block, BlockId, Board, BoardError, Cell, Direction, Floor, Size};

use super::edit::EditError;
use super::parts::{Parts, in_lane};
use super::sketch::Sketch;
use super::tool::Tool;
use crate::Pieces;

type Edited = Result<Sketch, EditError>;

/// A tray with only a square block at the top middle, bound for the bottom middle.
pub(super) fn cleared(size: Size) -> Edited {
    let side = size.width.min(size.height).min(2);
    let start = Cell::new((size.width - side) as i32 / 2, 0);
    let block = Block::new("A", Size::new(side, side).cells()).placed_at(start);
    let target = Cell::new(start.column, (size.height - side) as i32);
    Parts::only(Pieces::Blocks, size, block, target).assemble()
}

/// A car park with only the magenta car, as far from the exit as it can be.
pub(super) fn car_park(size: Size) -> Edited {
    let start = Cell::new(0, (size.height as i32 - 1) / 2);
    let car = Block::new("A", Size::new(2, 1).cells()).placed_at(start).along(Axis::Horizontal);
    Parts::only(Pieces::Cars, size, car, start).assemble()
}

impl Sketch {
    pub(crate) fn tray(size: Size) -> Option<Self> {
        cleared(size).ok()
    }

    pub(crate) fn car_park(size: Size) -> Option<Self> {
        car_park(size).ok()
    }
}

/// Blocks that no longer fit are lifted, and targets are pushed inside.
pub(super) fn resized(sketch: &Sketch, size: Size) -> Edited {
    if size.width.max(size.height) > Board::MAX_SIDE {
        return Err(BoardError::Size(size).into());
    }
    let mut parts = Parts::of(sketch, size);
    parts.lift(|cell| !size.contains(cell));
    for part in &mut parts.blocks {
        if let Some(target) = &mut part.target {
            target.column = target.column.min((size.width - part.block.size().width) as i32);
            target.row = target.row.min((size.height - part.block.size().height) as i32);
        }
    }
    parts.assemble()
}

pub(super) fn stroked(sketch: &Sketch, tool: Tool, cells: &[Cell]) -> Edited {
    let board = &sketch.board;
    let mut cells: Vec<Cell> =
        cells.iter().copied().filter(|&cell| board.size().contains(cell)).collect();
    let Some((&first, &last)) = cells.first().zip(cells.last()) else { return Ok(sketch.clone()) };
    let mut parts = Parts::of(sketch, board.size());
    if tool != Tool::Erase {
        cells.retain(|&cell| board.block_at(cell).is_none());
    }
    let is_free = |cell| board.block_at(cell).is_none() && board.floor(cell) == Floor::Open;
    match (tool, board.block_at(first)) {
        (Tool::Block | Tool::Car, Some(id)) => {
            parts.blocks[id.0].block = board[id].placed_at(board[id].position() + last - first)
        }
        (Tool::Block, None) => {
            parts.add(joined_to(first, cells.into_iter().filter(|&cell| is_free(cell))), None);
        }
        (Tool::Car, None) => draw_car(&mut parts, first, last, is_free)?,
        (Tool::Wall | Tool::Gate, _) => {
            let floor = if tool == Tool::Wall { Floor::Wall } else { Floor::Gate };
            parts.lay(&cells, if board.floor(first) == floor { Floor::Open } else { floor });
        }
        (Tool::Erase, _) => {
            let erased: HashSet<Cell> = cells.iter().copied().collect();
            parts.lift(|cell| erased.contains(&cell));
            parts.lay(&cells, Floor::Open);
        }
        (Tool::Goal, None) => return Err(EditError::NoBlockThere),
        (Tool::Goal, Some(id)) if first == last && parts.blocks[id.0].target.is_some() => {
            parts.blocks[id.0].target = None;
            if !parts.has_goal() {
                return Err(EditError::LastGoal);
            }
        }
        (Tool::Goal, Some(id)) => {
            parts.blocks[id.0].target = Some(board[id].position() + last - first);
            parts.vacancies.clear();
        }
        (Tool::Exit, Some(id)) if board[id].axis() == Some(Axis::Horizontal) => {
            let Cell { column, row } = board[id].position();
            let is_at_right = column as usize + board[id].size().width == board.size().width;
            // Cars always leave on the right. With another exit they are blocks in lanes.
            let goes_left = way(first, last).map_or(is_at_right, |way| way == Direction::Left);
            parts.pieces = if goes_left { Pieces::Blocks } else { parts.pieces };
            parts.blocks.iter_mut().for_each(|part| part.target = None);
            parts.blocks[id.0].target = Some(Cell::new(0, row));
        }
        (Tool::Exit, _) => return Err(EditError::NeedsCarAcross),
        (Tool::Lane, Some(id)) => change_lane(&mut parts, id, way(first, last)),
        (Tool::Alike, Some(id)) => toggle_alike(&mut parts, id)?,
        _ => return Err(EditError::NeedsBlock),
    }
    parts.assemble()
}

/// A cell, and those of the others that hang together with it.
fn joined_to(first: Cell, others: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut unreached: HashSet<Cell> = others.collect();
    let (mut cells, mut looked_round) = (vec![first], 0);
    while let Some(&cell) = cells.get(looked_round) {
        let neighbours = Direction::ALL.map(|way| cell.neighbour(way));
        cells.extend(neighbours.into_iter().filter(|next| unreached.remove(next)));
        looked_round += 1;
    }
    cells
}

/// The way that a stroke mostly goes, unless it is a tap.
fn way(first: Cell, last: Cell) -> Option<Direction> {
    let Cell { column, row } = last - first;
    let across = if column > 0 { Direction::Right } else { Direction::Left };
    let down = if row > 0 { Direction::Down } else { Direction::Up };
    (first != last).then_some(if column.abs() >= row.abs() { across } else { down })
}

/// A car is straight however the hand wavers. Where the magenta one is missing, the next that
/// lies across is it.
fn draw_car(
    parts: &mut Parts,
    first: Cell,
    last: Cell,
    is_free: impl Fn(Cell) -> bool,
) -> Result<(), EditError> {
    let way = way(first, last).ok_or(EditError::ShortCar)?;
    let length = 1 + first.column.abs_diff(last.column).max(first.row.abs_diff(last.row));
    let line = std::iter::successors(Some(first), |cell| Some(cell.neighbour(way)));
    let cells: Vec<Cell> = line.take(length as usize).take_while(|&cell| is_free(cell)).collect();
    if cells.len() < 2 {
        return Err(EditError::ShortCar);
    }
    let is_wanted = way.axis() == Axis::Horizontal && !parts.has_goal();
    parts.add(cells, Some(way.axis()));
    if let Some(car) = parts.blocks.last_mut() {
        car.target = is_wanted.then_some(first);
    }
    Ok(())
}

/// Blocks that are alike must slide alike, so a block's group changes with it.
fn change_lane(parts: &mut Parts, id: BlockId, dragged: Option<Direction>) {
    let (group, old) = (parts.blocks[id.0].group, parts.blocks[id.0].block.axis());
    let axis = dragged.map(Direction::axis).or(match old {
        None => Some(Axis::Horizontal),
        Some(Axis::Horizontal) => Some(Axis::Vertical),
        Some(Axis::Vertical) => None,
    });
    for (index, part) in parts.blocks.iter_mut().enumerate() {
        if index == id.0 || group.is_some() && part.group == group {
            part.block = in_lane(&part.block, axis);
        }
    }
}

fn toggle_alike(parts: &mut Parts, id: BlockId) -> Result<(), EditError> {
    let (block, group) = (parts.blocks[id.0].block.clone(), parts.blocks[id.0].group);
    let mut kin: Vec<_> = parts.blocks.iter_mut().filter(|part| part.looks_like(&block)).collect();
    if group.is_some() {
        kin.iter_mut().filter(|part| part.group == group).for_each(|part| part.group = None);
    } else if kin.len() == 1 {
        return Err(EditError::NoneAlike);
    } else if kin.iter().all(|part| part.target.is_none()) {
        return Err(EditError::ShapeNotWanted);
    } else {
        kin.iter_mut().for_each(|part| part.group = Some(id));
    }
    Ok(())
}
