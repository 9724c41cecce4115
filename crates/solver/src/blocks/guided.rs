//! Searches that follow an estimate, for puzzles with too many positions to sweep.
//!
//! [`a_star()`] finds a shortest solution where few blocks are in the way, as on a roomy tray.
//! [`find()`] finds some solution, and [`shorten()`] improves on it.

mod a_star;
mod bound;
mod find;
mod hunch;
mod shorten;
mod tidy;
mod tree;

pub(super) use a_star::a_star;
pub(super) use find::find;
pub(super) use shorten::shorten;
