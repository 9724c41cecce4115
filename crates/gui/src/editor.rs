//! The editor's board, and what belongs to it alone.
//!
//! | in `editor/` | what it does |
//! |---|---|
//! | `view.rs` | draws the board, and takes strokes and numbers by pointer, finger or keys |
//! | `keypad.rs` | offers digits to tap |
//! | `overlay.rs`, `checking.rs` | lay a reading over its image, and say what to check |

mod checking;
mod keypad;
mod overlay;
mod view;

pub(crate) use keypad::keypad;
pub(crate) use view::EditorView;
