//! Reads a sliding puzzle from a screenshot: pixels in, a board and its doubts out.
//!
//! This crate is internal: it serves Wiggle Room's own front ends, and changes with them.

mod corners;
mod image;
mod model;
mod read;
mod reading;

pub use corners::{Corners, Point};
pub use image::Image;
pub use model::{BadModel, Model};
pub use read::{Known, read};
pub use reading::{Assumption, Genre, Reading, Unread};
