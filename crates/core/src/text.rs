//! Puzzles as text: one reader for every form that people bring, and one writer.
//!
//! ```
//! use wiggleroom_core::{Board, text};
//!
//! let board: Board = "BAAC/BAAC/DEEF/DGHF/I..J".parse()?;
//! assert_eq!(text::position(&board), "BAAC/BAAC/DEEF/DGHF/I..J");
//! assert_eq!(text::goal(&board), "..../..../..../.AA./.AA.");
//! assert_eq!(board.to_string().parse::<Board>()?, board);
//! # Ok::<(), text::ReadError>(())
//! ```

mod decode;
mod error;
mod options;
mod read;
mod write;

pub use decode::{Lines, decode};
pub use error::ReadError;
pub use options::{Format, ReadOptions};
pub(crate) use read::read_exactly;
pub use read::{MAX_BYTES, Reading, level_or_text, read, read_exact, understand};
pub(crate) use write::excerpt;
pub use write::{goal, position, printable};
