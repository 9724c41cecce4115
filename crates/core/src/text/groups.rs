//! Equal marks that touch: one block, or several tiles.

use crate::tiles::{FIXED, GAP};
use crate::{Block, Cell, Direction, Grid, Size};

/// Takes out the cells that hang together with this one under one mark.
pub(super) fn take<T: Copy + PartialEq>(
    marks: &mut Grid<Option<T>>,
    start: Cell,
) -> Option<(T, Vec<Cell>)> {
    let mark = marks[start].take()?;
    let (mut cells, mut unvisited) = (Vec::new(), vec![start]);
    while let Some(cell) = unvisited.pop() {
        cells.push(cell);
        for next in Direction::ALL.map(|direction| cell.neighbour(direction)) {
            if marks.get(next) == Some(&Some(mark)) {
                marks[next] = None;
                unvisited.push(next);
            }
        }
    }
    Some((mark, cells))
}

/// The blocks that equal tiles would make, at the start and in the goal.
pub(super) struct Clumps {
    pub(super) start: Vec<Block>,
    pub(super) goal: Vec<Block>,
}

impl Clumps {
    /// The labels are those of [`labelled`](crate::tiles::labelled).
    pub(super) fn new(size: Size, start: &[&str], goal: &[&str]) -> Self {
        let [start, goal] = [start, goal].map(|labels| {
            let mut labels =
                labels.iter().map(|&label| (![GAP, FIXED].contains(&label)).then_some(label));
            let mut marks = Grid::from_fn(size, |_| labels.next().flatten());
            let groups = size.cells().filter_map(|cell| take(&mut marks, cell));
            let block = |(label, cells): (_, Vec<Cell>)| {
                (cells.len() > 1).then(|| Block::new(label, cells))
            };
            groups.filter_map(block).collect()
        });
        Self { start, goal }
    }

    /// Those of the start that the goal has as well.
    pub(super) fn kept(&self) -> Vec<&Block> {
        let mut looks: Vec<_> =
            self.goal.iter().map(|block| (block.label(), block.shape())).collect();
        tiny_sort::stable::sort(&mut looks);
        let is_kept = |block: &&Block| looks.binary_search(&(block.label(), block.shape())).is_ok();
        self.start.iter().filter(is_kept).collect()
    }

    /// Whether the goal breaks up so many of them that they cannot be meant as blocks.
    pub(super) fn are_broken_up(&self) -> bool {
        2 * self.kept().len() <= self.start.len()
    }
}
