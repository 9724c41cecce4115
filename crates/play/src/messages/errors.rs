//! The libraries' errors, in a player's words.
//!
//! Their enums may grow, so each match ends in the library's own English. The lint below fails
//! as soon as a case would reach that.

#![warn(clippy::wildcard_enum_match_arm)]

mod facts;
mod rules;
mod save;
mod system;
mod text;
