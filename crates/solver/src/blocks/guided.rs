//! Searches that follow a heuristic, for puzzles too large for breadth-first search.
//!
//! [`a_star()`] finds a shortest solution where few blocks are in the way, as on a sparse tray.
//! [`find()`] finds some solution, and [`shorten()`] improves on it.

mod a_star;
mod action_elimination;
mod bound;
mod direct;
mod find;
mod heuristic;
mod shorten;
mod targets;
mod tree;

pub(super) use a_star::a_star;
pub(super) use find::find;
pub(super) use shorten::shorten;
