//! The choice of how a block puzzle's positions are packed.

use wiggleroom_core::Board;

use super::packed::{self, Packed};
use super::tray::Tray;
use crate::bfs::{Mirrors, SpaceVisitor};

/// Runs a visitor on the fastest space that holds this block puzzle.
pub(crate) fn in_space<T: SpaceVisitor>(board: &Board, mirrors: Mirrors, visitor: T) -> T::Output {
    let tray = Tray::new(board);
    match packed::words_for(&tray).filter(|_| !board.pushes_runs()) {
        Some(1) => visitor.run(Packed::<1>::new(tray, mirrors)),
        // The web page is smaller without one more copy of the searches.
        Some(2) if cfg!(not(target_family = "wasm")) => {
            visitor.run(Packed::<2>::new(tray, mirrors))
        }
        Some(2..=4) => visitor.run(Packed::<4>::new(tray, mirrors)),
        _ => visitor.run(tray),
    }
}
