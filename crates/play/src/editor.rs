//! Laying out a puzzle. The editor holds a real board at every moment: an edit that would not
//! give one is refused, with the reason.
//!
//! | in `editor/` | what it does |
//! |---|---|
//! | `tool.rs`, `edit.rs` | name the tools, the edits and the refusals |
//! | `stroke.rs` | turns the pointer's path into cells |
//! | `typing.rs` | turns digits into numbers for one cell after another |
//! | `sketch.rs` | holds a board, and the goals that wait for their blocks |
//! | `parts.rs`, `labels.rs` | take a tray or a tile board apart, and put it together again |
//! | `blocks.rs`, `tiles.rs` | make an edit |
//! | `checking.rs` | settles the doubts about a board that was read from an image |
//! | `draft.rs` | keeps the history of edits |

mod blocks;
mod checking;
mod draft;
mod edit;
mod labels;
mod parts;
mod sketch;
mod stroke;
mod tiles;
mod tool;
mod typing;

pub use draft::Editor;
pub use edit::{Edit, EditError};
pub use sketch::Sketch;
pub(crate) use sketch::WrittenSketch;
pub use stroke::Stroke;
pub use tool::Tool;
pub use typing::Typing;
