//! A sliding puzzle being played: its clock, coach, records and storage.
//!
//! A front end turns input into [`Command`]s, calls [`Session::tick`] when it asks for it, and
//! draws what the [`Session`] shows. It decides no rule, and this crate draws nothing.
//!
//! This crate serves Wiggle Room's own window and terminal game, and changes with them. The
//! libraries to build on are `wiggleroom-core` and `wiggleroom-solver`.

mod clock;
mod coach;
mod command;
mod editor;
mod format;
#[cfg(not(target_family = "wasm"))]
mod licences;
pub mod link;
pub mod messages;
mod playback;
mod pointing;
mod record;
mod round;
mod session;
mod settings;
mod stats;
mod storage;
pub mod worker;

pub use coach::{Detour, Hint, Point, Review, ToGo};
pub use command::{Command, Event, Start, Watch};
pub use editor::{Edit, Editor, Tool};
pub use format::{clock_face, exact_time};
#[cfg(not(target_family = "wasm"))]
pub use licences::NOTICES;
pub use playback::{Playback, Show};
pub use pointing::direction_at;
pub use record::{Record, RecordError, to_csv};
pub use round::{MAX_TILE_SIDE, Round, STORY, fresh_seed, tile_game_name};
pub use session::{Busy, Session};
pub use settings::{Settings, Theme};
pub use stats::{Stats, stars};
#[cfg(not(target_family = "wasm"))]
pub use storage::{Home, read_file, write_atomically};
pub use storage::{Memory, OwnLevel, Shelf};
pub use wiggleroom_art::Colouring;
pub use wiggleroom_solver::Family;
