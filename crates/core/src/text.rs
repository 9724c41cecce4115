//! Puzzles as text: a reader for each form that people bring, and one writer.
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

mod claim;
mod declared;
mod decode;
mod doubt;
mod error;
pub(crate) mod exact;
mod fault;
mod foreign;
mod format;
mod forms;
mod groups;
mod note;
mod numbered;
mod options;
mod page;
pub(crate) mod printable;
pub(crate) mod read;
mod reading;
mod remedy;
mod rules;
mod scan;
mod sections;
mod tray;
mod unwrap;
pub(crate) mod write;

pub use decode::{Lines, decode};
pub use doubt::Doubt;
pub use error::ReadError;
pub use exact::read_exact;
pub use fault::{Fault, MAX_BYTES};
pub use format::Format;
pub use note::Note;
pub use options::ReadOptions;
pub use printable::{excerpt, printable};
pub use reading::{Reading, cases, level_or_text, read, understand};
pub use remedy::Remedy;
pub use write::{goal, position};
