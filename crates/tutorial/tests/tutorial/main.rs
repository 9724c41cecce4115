//! The tutorial can be typed in, and what it builds is right.
//!
//! The stages that open a window are included here, so that their logic runs without a display.
//! `.ci/tutorial` plays them in their windows.

mod library;
mod own_game;
mod page;
