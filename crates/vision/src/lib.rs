//! Reads a sliding puzzle from a screenshot: pixels in, a board and its doubts out.
//!
//! | step | module |
//! |---|---|
//! | one network says, at each place of a view, whether it is on a board, and where in a cell | `views` |
//! | views of the whole image show roughly where boards are | `survey` |
//! | nearer ones give a board's columns and rows | `lattice` |
//! | its cells become whole blocks, | `blocks` |
//! | or a second network reads their numbers, | `numbers` |
//! | or they are matched with a finished picture | `pictures` |
//!
//! `training/` draws the images that both networks learn from, and trains them.
//!
//! This crate is internal: it serves Wiggle Room's own front ends, and changes with them.

mod assignment;
mod blocks;
mod corners;
mod image;
mod lattice;
mod model;
mod network;
mod numbers;
mod odds;
mod pictures;
mod pyramid;
mod read;
mod reading;
mod search;
mod survey;
mod tiling;
mod views;

pub use corners::{Corners, Point};
pub use image::Image;
pub use lattice::LARGEST_SIDE;
pub use model::{BadModel, Model};
pub use read::read;
pub use reading::{Assumption, Genre, Reading, Unread};
pub use search::Known;
