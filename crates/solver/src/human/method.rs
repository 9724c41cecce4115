//! The method at work on one board: what is finished, and the stage that comes next.

use wiggleroom_core::{BlockId, Board, Cell, Direction, Grid, Step, tiles};

use super::order::{self, Group};
use super::patterns;
use super::position::Position;
use crate::stage::{Aim, Part, Pattern, Stage};

/// Why the method cannot take a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MethodError {
    /// The board is no [permutation](Board::is_permutation).
    #[error("the human method is for a full rectangle of numbered tiles with one gap")]
    Unsuited,
    /// No moves lead to the goal.
    #[error("no moves lead to this goal")]
    Unsolvable,
}

/// The method, at some position. As an iterator it gives every stage in order with its steps, those
/// that need none too.
///
/// It keeps what is finished, be that rows, columns or the beginnings of both.
#[derive(Clone, Debug)]
pub struct Method {
    position: Position,
    groups: Vec<Group>,
    group_at: Grid<usize>,
    /// Each tile's home.
    homes: Vec<Cell>,
    /// Where the gap's home is a corner, the two ways towards that. A group then needs only those
    /// that lie behind it in both. Elsewhere it needs all that come before it.
    onwards: Option<[Direction; 2]>,
    next: usize,
}

impl Method {
    /// The method, about to begin on this board.
    pub fn new(board: &Board) -> Result<Self, MethodError> {
        let position = Position::of(board).ok_or(MethodError::Unsuited)?;
        if !tiles::is_solvable(board) {
            return Err(MethodError::Unsolvable);
        }
        let (size, gap_home) = (board.size(), position.gap_home);
        let onwards = Some(order::onwards(gap_home))
            .filter(|ways| ways.iter().all(|&way| !size.contains(gap_home.neighbour(way))));
        let groups =
            order::groups(size, gap_home, |cell| onwards.is_none() && position.is_home(cell));
        let mut group_at = Grid::filled(size, 0);
        for (index, group) in groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| group_at[cell] = index);
        }
        let homes = board.ids().filter_map(|id| board.target(id)).collect();
        let mut method = Self { position, groups, group_at, homes, onwards, next: 0 };
        method.note_finished(0);
        Ok(method)
    }

    /// Whether a tile is home, and the method will not move it again.
    pub fn is_finished(&self, tile: BlockId) -> bool {
        self.homes.get(tile.0).is_some_and(|&home| self.position.finished[home])
    }

    /// The stage to advise a player of, and its steps: the first that is not finished, unless they
    /// are in the middle of a column's pair. Nothing, if the board is solved.
    pub fn advise(mut self) -> Option<(Stage, Vec<Step>)> {
        let first = (0..self.groups.len()).find(|&index| !self.is_done(index))?;
        let pattern = |index: usize| patterns::task(&self.position, &self.groups[index]).pattern;
        // On a low board a tile is too often parked by chance.
        let is_tall = self.position.size().height > 3;
        let is_under_way = |index: usize| match pattern(index) {
            Pattern::Join => is_tall || index == first,
            pattern => pattern == Pattern::Turn || pattern == Pattern::Free && index == first,
        };
        let mut open = (first..self.groups.len()).filter(|&index| self.is_open(index));
        let index = open.find(|&index| is_under_way(index)).unwrap_or(first);
        Some(self.work_on(index))
    }

    /// Finishes a tile, even out of turn, and first whatever it needs. Gives the steps.
    pub fn finish(&mut self, tile: BlockId) -> Vec<Step> {
        let Some(last) = self.homes.get(tile.0).map(|&home| self.group_at[home]) else {
            return Vec::new();
        };
        let mut steps = Vec::new();
        for index in 0..=last {
            if !self.is_done(index) && self.needs(last, index) {
                steps.extend(self.work_on(index).1);
            }
        }
        steps
    }

    fn needs(&self, group: usize, earlier: usize) -> bool {
        let reach = |index: usize, way: Direction| {
            let along =
                |cell: &Cell| cell.column * way.offset().column + cell.row * way.offset().row;
            self.groups[index].cells.iter().map(along).max()
        };
        self.onwards.into_iter().flatten().all(|way| reach(earlier, way) <= reach(group, way))
    }

    fn is_done(&self, index: usize) -> bool {
        self.position.finished[self.groups[index].cells[0]]
    }

    /// The groups that touch this one: with `true` those that wait for it, or else those that it
    /// waits for.
    fn neighbours(&self, index: usize, is_later: bool) -> Vec<usize> {
        let Some(ways) = self.onwards else {
            let other = if is_later { Some(index + 1) } else { index.checked_sub(1) };
            return Vec::from_iter(other.filter(|&other| other < self.groups.len()));
        };
        let ways = ways.map(|way| if is_later { way } else { way.opposite() });
        let cells = self.groups[index].cells.iter();
        let beside = cells.flat_map(|cell| ways.map(|way| self.group_at.get(cell.neighbour(way))));
        beside.flatten().copied().filter(|&other| other != index).collect()
    }

    /// Whether a group is still to do, and waits for no other.
    fn is_open(&self, index: usize) -> bool {
        !self.is_done(index)
            && self.neighbours(index, false).into_iter().all(|other| self.is_done(other))
    }

    /// Finishes a group if it is in place, and then those that waited for it. Says whether it did.
    fn note_finished(&mut self, index: usize) -> bool {
        let mut candidates = vec![index];
        while let Some(index) = candidates.pop() {
            let cells = &self.groups[index].cells;
            if cells.iter().all(|&cell| self.position.is_home(cell)) && self.is_open(index) {
                cells.iter().for_each(|&cell| self.position.finished[cell] = true);
                candidates.extend(self.neighbours(index, true));
            }
        }
        self.is_done(index)
    }

    fn work_on(&mut self, index: usize) -> (Stage, Vec<Step>) {
        let group = self.groups[index].clone();
        let (mut parts, mut steps) = (Vec::<Part>::new(), Vec::new());
        while !self.is_done(index) {
            let task = patterns::task(&self.position, &group);
            let before = steps.len();
            for way in patterns::moves(&mut self.position, &group, &task) {
                let (tile, step) = self.position.move_gap(way);
                steps.push(step);
                // Look again whenever the position may call for something else.
                let is_news =
                    self.position.is_home(tile) && self.note_finished(self.group_at[tile]);
                if is_news || group.cells.contains(&tile) || group.aim != Aim::Tile {
                    break;
                }
            }
            let made = (steps.len() - before) as u32;
            match parts.last_mut().filter(|last| last.pattern == task.pattern) {
                Some(last) => last.steps += made,
                None => {
                    let named = |&(tile, to): &(Cell, Cell)| Some((self.position.id(tile)?, to));
                    let places = task.places.iter().filter_map(named).collect();
                    parts.push(Part { pattern: task.pattern, places, steps: made });
                }
            }
        }
        let mut tiles: Vec<_> =
            group.cells.iter().filter_map(|&one| self.position.id(one)).collect();
        tiny_sort::stable::sort(&mut tiles);
        (Stage { aim: group.aim, tiles, parts }, steps)
    }
}

impl Iterator for Method {
    type Item = (Stage, Vec<Step>);

    fn next(&mut self) -> Option<Self::Item> {
        let index = Some(self.next).filter(|&index| index < self.groups.len())?;
        self.next += 1;
        Some(self.work_on(index))
    }
}
