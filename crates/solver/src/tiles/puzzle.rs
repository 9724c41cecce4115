//! A tile board as the proving engines see it: each tile is known only by the cell where it
//! belongs, so that one engine and one table serve every goal.

use wiggleroom_core::{BlockId, Board, Direction, Size, Step, tiles};

use crate::search::Search;

/// Cells are numbered in reading order.
#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub(super) size: Size,
    /// For each cell, the home of what stands on it, be that a tile or the gap.
    pub(super) homes: Vec<usize>,
    pub(super) gap: usize,
}

impl Puzzle {
    pub(super) fn of(board: &Board) -> Self {
        let numbers = tiles::numbers(board);
        let mut home_of = vec![0; numbers.len()];
        for (cell, number) in tiles::goal_numbers(board).into_iter().enumerate() {
            home_of[number] = cell;
        }
        Self {
            size: board.size(),
            homes: numbers.iter().map(|&number| home_of[number]).collect(),
            gap: numbers.iter().position(|&number| number == 0).unwrap_or(0),
        }
    }

    pub(super) fn gap_home(&self) -> usize {
        self.homes[self.gap]
    }

    /// The way back from the goal to this position, as a puzzle.
    pub(super) fn inverse(&self) -> Self {
        let mut homes = self.homes.clone();
        for (cell, &home) in self.homes.iter().enumerate() {
            homes[home] = cell;
        }
        Self { size: self.size, homes, gap: self.gap_home() }
    }

    /// Turns the stops that solve this puzzle into those that solve its inverse.
    pub(super) fn retraced(&self, stops: Vec<usize>) -> Vec<usize> {
        stops.into_iter().rev().chain([self.gap]).collect()
    }

    /// Whether it is solved once the gap has travelled to each of these cells in turn, each time
    /// in a straight line.
    pub(super) fn is_solved_by(&self, stops: &[usize]) -> bool {
        let mut homes = self.homes.clone();
        self.travel(stops, |gap, _, next| homes.swap(gap, next));
        homes.is_sorted()
    }

    /// Hands in the solution that such stops stand for.
    pub(super) fn offer(&self, search: &Search<'_>, stops: &[usize]) {
        let mut numbers = tiles::numbers(search.board);
        let mut steps = Vec::new();
        self.travel(stops, |gap, direction, next| {
            steps.push(Step::new(BlockId(numbers[next] - 1), direction.opposite()));
            numbers.swap(gap, next);
        });
        search.offer(&steps);
    }

    fn travel(&self, stops: &[usize], mut step: impl FnMut(usize, Direction, usize)) {
        let mut gap = self.gap;
        for &stop in stops {
            while gap != stop {
                let (direction, next) = self.towards(gap, stop);
                step(gap, direction, next);
                gap = next;
            }
        }
    }

    fn towards(&self, from: usize, to: usize) -> (Direction, usize) {
        let width = self.size.width;
        match (from / width == to / width, from < to) {
            (true, true) => (Direction::Right, from + 1),
            (true, false) => (Direction::Left, from - 1),
            (false, true) => (Direction::Down, from + width),
            (false, false) => (Direction::Up, from - width),
        }
    }
}
