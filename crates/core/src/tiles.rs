//! Tile boards: making them from numbers, their goals, their parity and fair deals.
//!
//! Numbers are listed in reading order, with 0 for the gap. Tile `n` is `BlockId(n - 1)`. A board
//! with several gaps, equal tiles or fixed cells is made by [`labelled`], and has no parity or deals.
//!
//! ```
//! use wiggleroom_core::{Size, tiles::{self, Goal}};
//!
//! let board = tiles::board(Size::new(2, 2), &[2, 1, 3, 0], &Goal::Standard)?;
//! assert!(!tiles::is_solvable(&board));
//! # Ok::<(), tiles::TileError>(())
//! ```

mod deal;
mod error;
mod goal;
mod labelled;
mod numbering;
mod parity;

pub use deal::{deal, deal_with_gap_home, distinct_deals};
pub use error::{MAX_SIDE, TileError};
pub use goal::{Goal, goal_numbers};
pub use labelled::{FIXED, GAP, goal_labels, labelled, labels};
pub use numbering::{board, numbers, solved};
pub use parity::{is_solvable, possible_goals};
