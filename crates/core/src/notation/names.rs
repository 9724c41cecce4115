//! What a written move calls each block.

use crate::{BlockId, Board};

/// The name of each block: its label. Equal tiles are numbered in reading order as they stand on
/// this board: `T.1`, `T.2`. There are none where a move is a direction alone.
pub(super) fn move_names(board: &Board) -> Vec<String> {
    if board.pushes_runs() {
        return Vec::new();
    }
    let mut names: Vec<String> = board.blocks().iter().map(|block| block.label().into()).collect();
    if board.has_tiles() {
        let mut ids: Vec<BlockId> = board.ids().collect();
        tiny_sort::stable::sort_by_key(&mut ids, |&id| {
            (board.first_alike(id), board[id].position())
        });
        let groups =
            ids.chunk_by(|&one, &other| board.first_alike(one) == board.first_alike(other));
        for (id, rank) in groups.filter(|ids| ids.len() > 1).flat_map(|ids| ids.iter().zip(1..)) {
            names[id.0] += &format!(".{rank}");
        }
    }
    names
}
