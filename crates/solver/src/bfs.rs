//! Breadth-first frontier search over packed positions, for blocks and for small tile boards (Korf
//! and others, "Frontier Search", 2005).
//!
//! A [`StateSpace`] packs each position of one puzzle into a key and lists a key's neighbours.
//! [`Layers`] spreads from some keys, one distance at a time, and [`reconstruct`] finds the path
//! back.

mod bloom;
mod key;
mod layers;
mod numbering;
mod plan;
mod reachable;
mod reconstruction;
mod shard;
mod share;
mod space;
mod tile_space;

pub(crate) use bloom::BloomFilter;
pub(crate) use key::Key;
pub(crate) use layers::Layers;
pub(crate) use numbering::{Numbering, reserve};
pub(crate) use plan::Plan;
pub(crate) use reachable::{Reachable, reachable, to_depth};
pub(crate) use reconstruction::reconstruct;
pub(crate) use space::{Mirrors, NONE_USED, SpaceVisitor, StateSpace, UsedOps};
pub(crate) use tile_space::TileSpace;
