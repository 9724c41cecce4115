//! The engine for block puzzles.

use crate::Limit;
use crate::search::{Proof, Search};

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    crate::reference::run(search)
}
