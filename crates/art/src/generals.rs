//! Who is who among wooden blocks. Names follow from shapes and labels, which no move changes, so
//! they stay with their blocks through a game, its saves and its links.

use wiggleroom_core::{Axis, Block, BlockId, Board};

/// The five who bar the way, each with the labels by which a puzzle's text may have named him.
const GENERALS: [(&str, &str); 5] =
    [("关羽", "关關"), ("张飞", "张張"), ("赵云", "赵趙"), ("马超", "马馬"), ("黄忠", "黄黃")];

/// The block of each of the five, as far as there are blocks for them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Generals([Option<BlockId>; 5]);

impl Generals {
    pub(crate) fn of(board: &Board, has_goal: bool) -> Self {
        let is_free =
            |&id: &BlockId| has_room_for_two(&board[id]) && !(has_goal && board.is_wanted(id));
        let (free, mut posts): (Vec<BlockId>, _) =
            (board.ids().filter(is_free).collect(), [None; 5]);
        let mut appoint = |post: usize, suits: &dyn Fn(&Block) -> bool| {
            let suited =
                free.iter().copied().filter(|&id| suits(&board[id]) && !posts.contains(&Some(id)));
            let first = suited.min_by_key(|&id| (board[id].shape().len(), board[id].label()));
            posts[post] = posts[post].or(first);
        };
        for (post, (_, surnames)) in GENERALS.iter().enumerate() {
            appoint(post, &|block| block.label().starts_with(|first| surnames.contains(first)));
        }
        // Guan Yu lies across the road. Where no block lies, he is the last to stand.
        appoint(0, &|block| block.long_axis() == Some(Axis::Horizontal));
        for post in [1, 2, 3, 4, 0] {
            appoint(post, &|_| true);
        }
        Self(posts)
    }

    /// The name of a block that the goal does not want: a general's own, or "soldier" or "general".
    pub(crate) fn name(&self, id: BlockId, block: &Block) -> &'static str {
        match self.0.iter().position(|&post| post == Some(id)) {
            Some(post) => GENERALS[post].0,
            None if block.shape().len() == 1 => "卒",
            None => "将",
        }
    }
}

/// The name of a block that must get out, in as many characters as it has room for.
pub(crate) fn cao_cao(block: &Block) -> &'static str {
    if has_room_for_two(block) { "曹操" } else { "曹" }
}

fn has_room_for_two(block: &Block) -> bool {
    block.shape().len() > 1 && block.shape().len() == block.size().area()
}
