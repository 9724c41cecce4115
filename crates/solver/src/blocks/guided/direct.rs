//! The obvious part of a solution: each block that has a free way to a target takes it.

use wiggleroom_core::{Board, Metric, Step};

use super::targets::Targets;
use crate::Limit;
use crate::blocks::tray::{Tray, move_block};
use crate::budget::Budget;
use crate::search::Search;

/// The board once no more blocks can go straight home, and the steps that lead there.
pub(super) fn send_home(
    tray: &Tray,
    search: &Search<'_>,
    budget: Budget,
) -> Result<(Board, Vec<Step>), Limit> {
    let (targets, size) = (Targets::new(tray, Metric::Step), search.board.size());
    let (mut board, mut steps) = (search.board.clone(), Vec::new());
    loop {
        let (places, before) = (tray.places(&board), steps.len());
        for (target, slot) in targets.pairs(&places).unwrap_or_default() {
            search.tick(1)?;
            budget.check(search, 0)?;
            let covered = size.cell_at(usize::from(places[slot]) + target.group.offsets[0]);
            if let Some(id) = board.block_at(covered) {
                move_block(&mut board, id, size.cell_at(target.place), &mut steps);
            }
        }
        if steps.len() == before {
            return Ok((board, steps));
        }
    }
}
