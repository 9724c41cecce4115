//! What makes a level interesting, and not only long.

use std::collections::HashSet;

use wiggleroom_core::{Board, Floor};
use wiggleroom_solver::{Options, solve};

use crate::Candidate;

/// A score, or nothing if the level is dull: in a shortest solution every block must move, the
/// named blocks must have some way to go, and if there are gates, one must be crossed.
///
/// It scores for each time that a named block must retreat, for wrong turnings to take, and for
/// being deep with few blocks. Blocks of one cell, which go anywhere, count against it.
pub(crate) fn of(candidate: &Candidate) -> Option<f32> {
    let start = &candidate.board;
    let answer = solve(start, &Options::default());
    let (mut board, mut moved) = (start.clone(), HashSet::new());
    let (mut retreats, mut crosses_gate) = (0, false);
    for one in &answer.solution()?.moves {
        let before = way_to_go(&board);
        for step in one.steps() {
            board.step(step.block, step.direction).ok()?;
            crosses_gate |= covers_gate(&board);
        }
        moved.insert(one.first().block);
        retreats += u32::from(way_to_go(&board) > before);
    }
    let has_gate = start.size().cells().any(|cell| start.floor(cell) == Floor::Gate);
    let is_dull = moved.len() < start.blocks().len() || way_to_go(start) < 3;
    if is_dull || covers_gate(start) || has_gate && !crosses_gate {
        return None;
    }
    let (moves, blocks) = (candidate.moves as f32, start.blocks().len() as f32);
    let turnings = (candidate.positions as f32 / moves).log2().min(6.0);
    let small = start.blocks().iter().filter(|block| block.shape().len() == 1).count() as f32;
    Some(2.0 * retreats.min(4) as f32 + turnings + moves / blocks - 4.0 * small / blocks)
}

/// The named blocks' steps to their targets on an empty floor.
fn way_to_go(board: &Board) -> u32 {
    board.ids().filter_map(|id| Some(board.target(id)?.distance(board[id].position()))).sum()
}

fn covers_gate(board: &Board) -> bool {
    board
        .blocks()
        .iter()
        .flat_map(|block| block.cells())
        .any(|cell| board.floor(cell) == Floor::Gate)
}
