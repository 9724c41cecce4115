//! How a board looks. A [`Scene`] turns it into a few kinds of [`Shape`], measured in cells, and
//! any surface that can draw those gets the same picture.
//!
//! This crate is internal: it serves Wiggle Room's own front ends, and changes with them. The
//! libraries to build on are `wiggleroom-core` and `wiggleroom-solver`.

mod ahead;
mod aim;
mod blocks;
mod car_park;
mod cars;
mod cast;
mod colour;
#[cfg(feature = "export")]
pub mod export;
mod flat;
mod generals;
mod goal;
mod grain;
mod marks;
mod palette;
pub mod paper;
mod piece;
mod pieces;
mod pose;
mod scene;
mod shape;
mod style;
#[cfg(feature = "system-fonts")]
pub mod system_fonts;
mod tiles;
mod timber;
mod tray;
mod weight;
mod wood;

pub use ahead::{position_after, stands_on};
pub use aim::aim_colour;
pub use colour::Colour;
pub use grain::Grain;
pub use palette::Palette;
pub use pieces::{Pieces, stand_ins};
pub use pose::Pose;
pub use scene::{Exit, Scene};
pub use shape::{Point, Rect, Shape};
pub use style::{Colouring, Look, Style};
pub use weight::Weight;

/// The typeface for running text: Inter Regular. See `fonts/README.md`.
pub const TEXT_FONT: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");

/// The typeface for numbers and headings, and for every [`Shape::Text`]: Inter SemiBold.
pub const BOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");

/// The few characters of the generals' names, from Ma Shan Zheng. Each is centred on the baseline.
pub const BRUSH_FONT: &[u8] = include_bytes!("../fonts/Generals.ttf");

/// The typeface for puzzles as text, whose columns must line up: Inter's ASCII at one width.
pub const FIXED_FONT: &[u8] = include_bytes!("../fonts/Inter-Fixed.otf");
