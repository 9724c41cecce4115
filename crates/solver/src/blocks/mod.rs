//! The engine for block puzzles.

mod breadth;
mod loose;
mod packed;
mod tray;

use wiggleroom_core::Board;

pub(crate) use packed::Packed;
pub(crate) use tray::Tray;

use crate::Limit;
use crate::search::{Proof, Search};
use crate::sweep::{Mirrors, Plan, Task};
use breadth::Breadth;

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    let sweep = |plan| in_space(search.board, Mirrors::Folded, Breadth { search, plan });
    match sweep(Plan { effort: 16 << 20, ..Plan::new(search.metric) }) {
        Err(Limit::Memory) => sweep(Plan { threads: search.threads(), ..Plan::new(search.metric) }),
        end => end,
    }
}

/// Does a task in the fastest space that holds this block puzzle.
pub(crate) fn in_space<T: Task>(board: &Board, mirrors: Mirrors, task: T) -> T::Output {
    let tray = Tray::new(board);
    match packed::words_for(&tray) {
        Some(1) => task.run(Packed::<1>::new(tray, mirrors)),
        Some(2) => task.run(Packed::<2>::new(tray, mirrors)),
        Some(3) => task.run(Packed::<3>::new(tray, mirrors)),
        Some(4..=6) => task.run(Packed::<6>::new(tray, mirrors)),
        _ => task.run(tray),
    }
}
