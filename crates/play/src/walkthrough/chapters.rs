//! Where a solution's chapters end. Among blocks that is when one that the goal wants has moved.
//! Among tiles it is when one has come home to stay.

use std::ops::Range;

use wiggleroom_core::{BlockId, Board, Move};

/// A shorter chapter runs on into the next.
const FEWEST_MOVES: usize = 4;

/// Some moves that lead to one milestone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The indices of its moves.
    pub moves: Range<usize>,
    pub(super) milestone: Milestone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Milestone {
    /// Its last move is that of a block that the goal wants.
    Advance,
    /// The same, and that block is home to stay.
    Arrive,
    /// These tiles come home to stay. They are in the goal's order.
    Settle(Vec<BlockId>),
    /// Nothing comes of it yet.
    Onward,
}

impl Chapter {
    /// Whether the position before its last move is a [`Landmark`](super::Landmark).
    pub fn has_landmark(&self) -> bool {
        matches!(self.milestone, Milestone::Advance | Milestone::Arrive)
    }
}

/// The chapters of moves that lead to this position.
pub(super) fn divide(moves: &[Move], end: &Board) -> Vec<Chapter> {
    let mut last_moves = vec![0; end.blocks().len()];
    for (index, one) in moves.iter().enumerate() {
        one.steps().iter().for_each(|step| last_moves[step.block.0] = index);
    }
    let settling = |index: usize| {
        let stays = |id: &BlockId| last_moves[id.0] == index && end.is_home(*id);
        Vec::from_iter(moves[index].steps().iter().map(|step| step.block).filter(stays))
    };
    // Where nearly every move is an event, there are about as many chapters as moves in each.
    let has_hero = end.ids().filter(|&id| end.is_wanted(id)).count() == 1;
    let fewest = if has_hero { FEWEST_MOVES } else { moves.len().isqrt().max(FEWEST_MOVES) };
    let (mut chapters, mut first, mut settled) = (Vec::new(), 0, Vec::new());
    for (index, one) in moves.iter().enumerate() {
        let (length, left, home) = (index + 1 - first, moves.len() - index - 1, settling(index));
        let is_event = match end.has_tiles() {
            // A shortest solution may finish no tile for a long while.
            true => (!home.is_empty() || length >= 3 * fewest) && left >= FEWEST_MOVES,
            false => end.is_wanted(one.last().block),
        };
        settled.extend(&home);
        if left > 0 && !(is_event && length >= fewest) {
            continue;
        }
        let mut tiles = std::mem::take(&mut settled);
        let milestone = match (end.has_tiles(), is_event) {
            (true, _) if !tiles.is_empty() => {
                tiny_sort::stable::sort_by_key(&mut tiles, |&tile| end[tile].position());
                Milestone::Settle(tiles)
            }
            (false, true) if home.is_empty() => Milestone::Advance,
            (false, true) => Milestone::Arrive,
            _ => Milestone::Onward,
        };
        chapters.push(Chapter {
            moves: std::mem::replace(&mut first, index + 1)..index + 1,
            milestone,
        });
    }
    chapters
}
