//! A puzzle in an image: its pixels, having it read, and what is left to check afterwards.
//!
//! | in `screenshot/` | what it holds |
//! |---|---|
//! | `pixels.rs`, `decoding.rs` | a decoded image, and how a file becomes one outside a browser |
//! | `question.rs` | an image with what the player has told about it, and reading that |
//! | `reader_reply.rs`, `tracing.rs` | a board or why there is none; where the board lies, and its doubts |
//! | `image_action.rs` | what the player does with an image, and what the platform brings |

#[cfg(not(target_family = "wasm"))]
mod decoding;
mod image_action;
mod pixels;
mod question;
mod reader_reply;
mod tracing;

#[cfg(not(target_family = "wasm"))]
pub use decoding::{ImageError, is_image};
pub use image_action::{Brought, ImageAction};
pub use pixels::Pixels;
pub use question::{Question, Told};
pub use reader_reply::{Failure, ReaderReply, Traced};
pub use tracing::Tracing;
pub use wiggleroom_vision::{Assumption, Corners, Genre, Model, Point, Unread};
