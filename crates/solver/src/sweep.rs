//! Breadth-first sweeps over packed positions, for blocks and for small tile boards.
//!
//! A [`Space`] packs each position of one puzzle into a key and lists a key's neighbours.
//! [`Layers`] spreads from some keys, one distance at a time, and [`descend`] finds the way back.

mod descent;
mod key;
mod layers;
mod numbering;
mod sketch;
mod space;
mod survey;
mod tile_space;

pub(crate) use descent::descend;
pub(crate) use key::Key;
pub(crate) use layers::{Layers, Plan};
pub(crate) use numbering::{Numbering, reserve};
pub(crate) use sketch::Sketch;
pub(crate) use space::{Mirrors, NO_NOTE, Note, Space, Task};
pub(crate) use survey::{Survey, survey, sweep_to};
pub(crate) use tile_space::TileSpace;
