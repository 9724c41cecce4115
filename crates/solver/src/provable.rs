//! Which puzzles are small enough for a proof while one waits.

use wiggleroom_core::Board;

/// The most cells on a tile board whose shortest solution can be expected while one waits.
pub(crate) const PROVABLE_CELLS: usize = 16;

/// Whether a shortest solution can be expected while one waits. It can for block puzzles, and for
/// tile boards of at most 16 cells.
///
/// This goes by the kind and the size alone. A large block puzzle may still run into a limit, and
/// a large tile board that is nearly solved is proved at once.
///
/// ```
/// use wiggleroom_core::Size;
/// use wiggleroom_core::tiles::{Goal, solved};
/// use wiggleroom_solver::can_prove;
///
/// assert!(can_prove(&"BAAC/BAAC/DEEF/DGHF/I..J".parse()?));
/// assert!(can_prove(&solved(Size::new(4, 4), &Goal::Standard)?));
/// assert!(!can_prove(&solved(Size::new(6, 3), &Goal::Standard)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn can_prove(board: &Board) -> bool {
    !board.has_tiles()
        || board.size().area() <= if board.is_permutation() { PROVABLE_CELLS } else { 9 }
}
