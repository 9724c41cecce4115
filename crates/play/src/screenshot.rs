//! A puzzle in an image: its pixels, having it read, and what is left to check afterwards.
//!
//! | in `screenshot/` | what it holds |
//! |---|---|
//! | `pixels.rs`, `decoding.rs` | a decoded image, and how a file becomes one outside a browser |
//! | `question.rs` | an image with what the player has told about it, and reading that |
//! | `answer.rs`, `tracing.rs` | a board or why there is none; where the board lies, and its doubts |
//! | `image_action.rs` | what the player does with an image, and what the platform brings |

mod answer;
#[cfg(not(target_family = "wasm"))]
mod decoding;
mod image_action;
mod pixels;
mod question;
mod tracing;

pub use answer::{Failure, ReaderReply, Traced};
#[cfg(not(target_family = "wasm"))]
pub use decoding::{ImageError, is_image};
pub use image_action::{Brought, ImageAction};
pub use pixels::Pixels;
pub use question::{Question, Told};
pub use tracing::Tracing;
pub use wiggleroom_vision::{Assumption, Corners, Genre, Model, Point, Unread};
