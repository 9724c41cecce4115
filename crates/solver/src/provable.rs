//! Which puzzles are small enough for a proof while one waits.

use wiggleroom_core::Board;

use crate::census;

/// The most cells on a tile board whose shortest solution can be expected while one waits.
pub(crate) const PROVABLE_CELLS: usize = 16;

/// Equal tiles may be sent home in so many ways, if each way is to get a proof of its own.
pub(crate) const FEW_ASSIGNMENTS: u64 = 200;

/// The most cells in a tray, and the most layouts of tiles that are no permutation.
const TRAY_CELLS: usize = 1024;
const LAYOUTS: f64 = 5e8;

/// Whether a proof is worth waiting for, so that [`solve`](crate::solve) tries for one unasked. It
/// is for block puzzles of at most 1,024 cells, and for tile boards of at most 16 with one gap and
/// few equal tiles. On irregular tile boards, and on trays of more than 25 cells whose blocks are as
/// good as tiles, it also is where they have at most 500 million layouts.
///
/// This goes by the kind and the size alone, and promises nothing. A crowded tray may fill the
/// memory before there is a proof, and a large tile board that is nearly solved is proved at once.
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
    let (area, cells) = (board.size().area(), census::open_cells(board));
    let is_nearly_permutation = || {
        board.pushes_runs()
            && area <= PROVABLE_CELLS
            && cells == area
            && census::assignments(board) <= FEW_ASSIGNMENTS
    };
    if census::is_pebbles(board) {
        is_nearly_permutation() || census::layouts(board) <= LAYOUTS
    } else {
        cells <= if board.has_tiles() { PROVABLE_CELLS } else { TRAY_CELLS }
    }
}
