use std::collections::{HashSet, VecDeque};

use super::block::{Cell, Direction};
use super::board::{Board, Step};

/// A way to the goal in the fewest steps, if there is any.
pub fn shortest_way(start: &Board) -> Option<Vec<Step>> {
    let mut seen = HashSet::from([look(start)]);
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((board, way)) = queue.pop_front() {
        if board.is_solved() {
            return Some(way);
        }
        for step in possible_steps(&board) {
            let mut next = board.clone();
            next.step(step);
            if seen.insert(look(&next)) {
                let mut longer = way.clone();
                longer.push(step);
                queue.push_back((next, longer));
            }
        }
    }
    None // The ripple has covered everything that can be reached.
}

fn possible_steps(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    for block in 0..board.blocks.len() {
        for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
            steps.push(Step { block, direction });
        }
    }
    steps.retain(|&step| board.can_step(step));
    steps
}

/// What a position looks like: each block's cells, and its letter only if the goal names it.
fn look(board: &Board) -> Vec<(Vec<Cell>, char)> {
    let mut look = Vec::new();
    for block in &board.blocks {
        let is_wanted = board.goal.iter().any(|wanted| wanted.label == block.label);
        look.push((block.cells.clone(), if is_wanted { block.label } else { '?' }));
    }
    look.sort();
    look
}
