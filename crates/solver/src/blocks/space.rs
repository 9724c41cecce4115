//! The choice of how a block puzzle's positions are packed.

use wiggleroom_core::Board;

use super::packed::{self, Packed};
use super::tray::Tray;
use crate::sweep::{Mirrors, Task};

/// Does a task in the fastest space that holds this block puzzle.
pub(crate) fn in_space<T: Task>(board: &Board, mirrors: Mirrors, task: T) -> T::Output {
    let tray = Tray::new(board);
    match packed::words_for(&tray) {
        Some(1) => task.run(Packed::<1>::new(tray, mirrors)),
        Some(2) => task.run(Packed::<2>::new(tray, mirrors)),
        Some(3 | 4) => task.run(Packed::<4>::new(tray, mirrors)),
        _ => task.run(tray),
    }
}
