//! A tile board as numbers with something between them: in rows or in a list, with or without its
//! size or an index before them.

use std::collections::HashSet;

use crate::text::claim::{Claim, Fit};
use crate::text::fault::Fault;
use crate::text::numbered;
use crate::text::page::Page;
use crate::text::scan::cell::number;
use crate::text::scan::table::Table;
use crate::tiles::TileError;

pub(super) fn read(page: &Page<'_>) -> Option<Claim> {
    let tables = match page.numbers()?.tables() {
        Ok(tables) => tables,
        Err(error) => return Fit::Possible.fault(error),
    };
    let outcome = numbered::read(&tables, page.options);
    let is_misnumbered = outcome
        .as_ref()
        .is_err_and(|error| matches!(error.fault(), Fault::Tiles(TileError::Misnumbered { .. })));
    if is_misnumbered && page.options.format.is_none() && repeats_on_purpose(&tables.position) {
        return None;
    }
    Fit::Sure.or(Fit::Possible, outcome)
}

/// Whether so many numbers repeat that it is no slip, and no one tile is to blame.
fn repeats_on_purpose(table: &Table<'_>) -> bool {
    let tiles: Vec<usize> = table.cells().filter_map(|(_, text)| number(text)).collect();
    let repeats = tiles.len() - tiles.iter().collect::<HashSet<_>>().len();
    repeats >= 3 && 4 * repeats >= tiles.len() && table.lines.len() > 1
}
