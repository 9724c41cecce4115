//! Wiggle Room's window and web page: it turns input into commands for a
//! [`Session`](wiggleroom_play::Session), and draws what that shows.
//!
//! This crate is the game's own front end, and changes with it. The libraries to build on are
//! `wiggleroom-core` and `wiggleroom-solver`.

mod action;
mod app;
mod board;
mod canvas;
mod host;
mod icons;
mod keys;
mod layout;
#[cfg(not(target_family = "wasm"))]
mod native;
mod panels;
mod picture;
mod sheets;
mod theme;
#[cfg(target_family = "wasm")]
pub mod web;
mod widgets;

pub use app::App;
pub use host::{Arrival, Host, Outgoing, Wanted};
#[cfg(not(target_family = "wasm"))]
pub use native::{WindowError, run};
