//! What is written on blocks and on their targets, worked out once for a frame.

use std::collections::BTreeMap;

use wiggleroom_core::{Axis, Block, BlockId, Board};
use wiggleroom_play::stand_ins;

use super::sprites::Sprite;

/// None of these is an arrow, or the mark of an empty target.
const GROUPS: [&str; 6] = ["●", "■", "◆", "♣", "♥", "♠"];

pub(super) struct Emblems {
    /// The number of each group of blocks that stand in for each other, by its first block.
    groups: BTreeMap<BlockId, usize>,
    /// The pixels across the widest label, if there are large letters for all the tiles.
    pub(super) sprite_width: Option<i32>,
}

impl Emblems {
    pub(super) fn of(board: &Board) -> Self {
        let stand_ins = stand_ins(board);
        let is_first = |&id: &BlockId| stand_ins[id.0] && board.first_alike(id) == id;
        let groups = board.ids().filter(is_first).filter(|_| !board.has_tiles()).zip(0..).collect();
        let mut widths = board.blocks().iter().map(|tile| Sprite::width_of(tile.label()));
        let widest = widths.try_fold(0, |widest, width| Some(width?.max(widest)));
        Self { groups, sprite_width: widest.filter(|_| board.has_tiles()) }
    }

    /// What a block has in common with the places that it may fill: its label, or its group's mark.
    pub(super) fn name(&self, board: &Board, id: BlockId) -> String {
        match self.groups.get(&board.first_alike(id)) {
            Some(&group) => GROUPS
                .get(group)
                .map_or_else(|| format!("#{}", group + 1 - GROUPS.len()), |&mark| mark.into()),
            None => board[id].label().into(),
        }
    }
}

/// The sign of a block that keeps to a lane.
pub(super) fn lane(block: &Block) -> Option<&'static str> {
    block.axis().map(|axis| if axis == Axis::Horizontal { "↔" } else { "↕" })
}
