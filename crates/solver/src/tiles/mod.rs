//! The engines for tile boards, and the choice between them.

mod large;

use crate::Limit;
use crate::search::{Proof, Search};

pub(crate) fn run(search: &Search<'_>) -> Result<Proof, Limit> {
    if search.board.size().area() <= 9 { crate::reference::run(search) } else { large::run(search) }
}
