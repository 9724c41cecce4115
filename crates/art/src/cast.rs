//! What a board's blocks are, as far as their look goes. It is worked out once for each scene.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use wiggleroom_core::{BlockId, Board};

use crate::generals::Generals;
use crate::pieces::Pieces;

/// How many groups can have an emblem, rather than a number.
pub(crate) const EMBLEMS: usize = 4;

/// Who is who on a board.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
    pub(crate) pieces: Pieces,
    /// The block that the goal shows, if it shows just one.
    pub(crate) hero: Option<BlockId>,
    /// The wanted groups, by their first blocks, each with a number that tells it from those that
    /// it could be taken for. If any tiles are equal, each label is a group.
    pub(crate) groups: BTreeMap<BlockId, usize>,
    pub(crate) generals: Generals,
}

impl Cast {
    pub(crate) fn of(board: &Board, has_goal: bool, has_names: bool) -> Self {
        let keeps_lane =
            |id: BlockId| board[id].axis().is_some() && board[id].axis() == board[id].long_axis();
        let pieces = match Pieces::of(board) {
            Pieces::Blocks if !has_goal && board.ids().all(keeps_lane) => Pieces::Cars,
            pieces => pieces,
        };
        let mut shown = board.ids().filter(|&id| has_goal && board.target(id).is_some());
        let hero = shown.next().filter(|_| shown.next().is_none() && pieces != Pieces::Tiles);

        let has_company = |&id: &BlockId| board.is_wanted(id) && board.first_alike(id) != id;
        let mut firsts: BTreeSet<BlockId> =
            board.ids().filter(has_company).map(|id| board.first_alike(id)).collect();
        if pieces == Pieces::Tiles && !firsts.is_empty() {
            firsts.extend(board.ids().map(|id| board.first_alike(id)));
        }
        // Where the emblems would run out, groups of different shapes share them.
        let (mut counts, are_many) = (HashMap::new(), firsts.len() > EMBLEMS);
        let numbered = |first: BlockId| {
            let count = counts.entry(are_many.then(|| board[first].shape())).or_insert(0);
            (first, std::mem::replace(count, *count + 1))
        };
        let generals = match pieces {
            Pieces::Blocks if has_names => Generals::of(board, has_goal),
            _ => Generals::default(),
        };
        Self { pieces, hero, groups: firsts.into_iter().map(numbered).collect(), generals }
    }
}
