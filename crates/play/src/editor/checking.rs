//! What an edit settles of the doubts about a board that was read from an image.

use wiggleroom_core::{Board, Cell};
use wiggleroom_vision::Assumption;

use super::edit::Edit;
use super::tool::Tool;
use crate::screenshot::Tracing;

/// The tracing of the board that an edit has made, unless that is no longer the image's.
pub(super) fn after(edit: &Edit, tracing: &Tracing, old: &Board, new: &Board) -> Option<Tracing> {
    let label = |board: &Board, cell| board.block_at(cell).map(|id| board[id].label().to_owned());
    let has_changed = |cell: Cell| label(old, cell) != label(new, cell);
    let mut settled = tracing.clone();
    Some(match edit {
        Edit::Shuffle | Edit::Text(_) | Edit::Board(_) | Edit::Traced(_) => return None,
        Edit::Resize(_) | Edit::Clear(_) => Tracing::at(tracing.corners),
        Edit::Goal(_) | Edit::Stroke(Tool::Goal | Tool::Exit | Tool::TileGoal, _) => {
            settled.assumptions.retain(|assumption| *assumption == Assumption::Size);
            settled
        }
        Edit::Stroke(_, cells) => settled.doubting(new.size(), |cell| {
            tracing.doubts(cell) && !cells.contains(&cell) && !has_changed(cell)
        }),
        // The tile that made way lands where nobody has looked, unless no other place is left.
        Edit::Number(typed, _) => {
            let is_last = |cell| tracing.doubtful().all(|other| other == cell || other == *typed);
            settled.doubting(new.size(), |cell| match has_changed(cell) {
                _ if cell == *typed => false,
                true => !(tracing.doubts(cell) && is_last(cell)),
                false => tracing.doubts(cell),
            })
        }
    })
}
