//! Wiggle Room in a terminal. It hands keys and the mouse to the presenter of `wiggleroom-play`,
//! and draws what that says. It decides no rule.
//!
//! An event goes from `terminal.rs` to `input.rs`, on through `keys.rs` or `mouse.rs`, and often
//! ends as a `Choice` that `app.rs` carries out. A frame is laid out by `screen.rs`.
//!
//! This crate is internal: it serves the `wiggleroom` program, and changes with it. The libraries
//! to build on are `wiggleroom-core` and `wiggleroom-solver`.

mod app;
mod bars;
mod board;
mod choice;
mod colours;
mod files;
mod input;
mod keys;
mod mouse;
mod notice;
mod page;
mod panel;
mod pointer;
mod prompt;
mod screen;
mod sheets;
mod terminal;
#[cfg(test)]
mod tests;

pub use terminal::run;
