//! Wiggle Room's window and web page: it binds input to a
//! [`Presenter`](wiggleroom_play::Presenter), and draws what that says.
//!
//! This crate is internal: it is the game's own front end, and changes with it. The libraries to
//! build on are `wiggleroom-core` and `wiggleroom-solver`.

mod app;
mod board;
mod buttons;
mod calendar;
mod canvas;
mod demonstration;
mod dialog;
mod editor;
mod fingers;
mod glyphs;
mod home;
mod host;
mod icons;
mod keys;
mod layout;
#[cfg(not(target_family = "wasm"))]
mod native;
mod panels;
mod picture;
mod sheets;
mod sound;
mod speed;
mod surface;
mod theme;
#[cfg(target_family = "wasm")]
pub mod web;
mod widgets;
mod win;

pub use app::App;
pub use host::Host;
#[cfg(not(target_family = "wasm"))]
pub use native::{WindowError, answer_to, arrival_of, run};
pub use sound::synth::{Cue, Effect};
