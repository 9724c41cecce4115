//! The engine for tile boards that are too large to prove.

use crate::Limit;
use crate::search::{Proof, Search};

pub(super) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    crate::reference::run(search)
}
