//! Lengths that no solution can beat. Pebbles of one label need at least the steps of a cheapest
//! matching with their targets, in which those that are home may as well stay.

use wiggleroom_core::{Board, Metric};

use super::matching::{EXACT, partners};
use super::puzzle::Puzzle;

pub(super) fn lower_bound(puzzle: &Puzzle, board: &Board, metric: Metric) -> u32 {
    let (mut steps, mut unmet) = (0, 0);
    for cells in &puzzle.cells[1..] {
        let [from, to] = cells.clone().map(|mut cells| {
            cells.retain(|&cell| puzzle.start[cell] != puzzle.goal[cell]);
            cells
        });
        unmet += to.len() as u32;
        steps += travel(puzzle, &from, &to);
    }
    match metric {
        Metric::Step => steps,
        _ if board.pushes_runs() => {
            steps.div_ceil(board.size().width.max(board.size().height) as u32 - 1)
        }
        // A pebble passes only through gaps, and meets one target with a move.
        _ => steps.div_ceil(puzzle.gaps().len().max(1) as u32).max(unmet),
    }
}

fn travel(puzzle: &Puzzle, from: &[usize], to: &[usize]) -> u32 {
    let distance = |from, to| puzzle.distance(from, to);
    if from.len() <= EXACT {
        let pairs = from.iter().zip(partners(from, to, &distance));
        return pairs.map(|(&from, to)| distance(from, to)).sum();
    }
    // Along one axis, the cheapest matching is the one that keeps the order.
    let along = |axis: fn(wiggleroom_core::Cell) -> i32| {
        let [from, to] = [from, to].map(|cells| {
            let mut lines: Vec<i32> =
                cells.iter().map(|&at| axis(puzzle.graph.points[at])).collect();
            lines.sort_unstable();
            lines
        });
        from.into_iter().zip(to).map(|(from, to)| from.abs_diff(to)).sum::<u32>()
    };
    (along(|cell| cell.row) + along(|cell| cell.column)).max(from.len() as u32)
}
