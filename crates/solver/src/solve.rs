//! The one door to the engines.

use wiggleroom_core::{Board, tiles};

use crate::search::{Proof, Search};
use crate::{Answer, Options, blocks, census, gaps, pebbles};

/// Solves a puzzle with the engine that suits it, within the limits of the options.
pub fn solve(board: &Board, options: &Options) -> Answer {
    let search = Search::new(board, options).with_default_time_limit();
    let end = if board.is_solved() {
        search.offer(&[]);
        Ok(Proof::Shortest)
    } else if !tiles::is_solvable(board) {
        Ok(Proof::Unsolvable)
    } else if board.is_permutation() {
        crate::tiles::run(&search)
    } else if gaps::suits(board) {
        gaps::run(&search)
    } else if census::is_pebbles(board) {
        pebbles::run(&search)
    } else {
        blocks::run(&search)
    };
    let answer = search.finish(end);
    log::debug!("searched {} positions in {:?}", answer.nodes, answer.elapsed);
    answer
}
