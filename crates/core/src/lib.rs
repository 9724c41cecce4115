//! The rules of sliding puzzles, and the ways to write them down.
//!
//! One [`Block`] and one [`Board`] play every puzzle here: a tile puzzle is a block puzzle
//! whose blocks are all 1×1 and all named in the goal. A [`Game`] adds undo and counting.
//! Nothing in this crate reads a file or a clock, or draws.
//!
//! ```
//! use wiggleroom_core::{Board, Direction};
//!
//! let mut board: Board = "1 2 3/4 5 0/7 8 6".parse()?;
//! let six = board.find("6").unwrap();
//! board.step(six, Direction::Up)?;
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod board;
mod dice;
mod game;
mod geometry;
mod grid;
mod kind;
mod legal_moves;
mod level;
mod metric;
mod moves;
pub mod notation;
pub mod save;
pub mod text;
pub mod tiles;

pub use block::{Block, BlockId};
pub use board::builder::Builder;
pub use board::setup::BoardError;
pub use board::{Blocked, Board, Floor};
pub use dice::Dice;
pub use game::{Game, MoveError};
pub use geometry::{Axis, Cell, Direction, Size, SizeError};
pub use grid::Grid;
pub use kind::Kind;
pub use level::{Level, Pack};
pub use metric::{Counts, Metric};
pub use moves::{Move, Step};
