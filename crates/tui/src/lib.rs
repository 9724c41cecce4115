//! Wiggle Room in a terminal. It turns keys and the mouse into the commands of `wiggleroom-play`,
//! and draws what the session shows. It decides no rule.
//!
//! An event goes from `terminal.rs` to `app.rs`, on through `keys.rs` or `mouse.rs`, and often
//! ends as one of the things in `action.rs`. A frame is laid out by `screen.rs`.

mod action;
mod app;
mod board;
mod colours;
mod files;
mod keys;
mod mouse;
mod page;
mod panel;
mod prompt;
mod screen;
mod sheets;
mod terminal;
#[cfg(test)]
mod tests;

pub use terminal::run;
