//! A sliding puzzle being played: its clock, coach, records and storage, and all that its screens
//! have in common.
//!
//! A [`Session`] takes [`Command`]s and holds the game. A [`Presenter`] stands over it and says
//! what there is to show: the [`Action`]s and whether each is on, the menus, the counters, the
//! games to choose from and every word. A front end binds input to those and draws them. It decides
//! no rule, and this crate draws nothing.
//!
//! This crate is internal: it serves Wiggle Room's own front ends, and changes with them. The
//! libraries to build on are `wiggleroom-core` and `wiggleroom-solver`.

mod autosave;
mod bookmark;
mod category;
mod clock;
mod coach;
mod command;
mod course;
mod day;
mod dragging;
mod editor;
mod exact;
mod first_sight;
mod following;
mod hand;
mod id;
mod licences;
pub mod link;
mod memory_size;
pub mod messages;
mod mode;
mod named;
pub mod names;
mod notice;
mod picture;
mod playback;
mod pointing;
pub mod presenter;
mod progress;
mod recipe;
mod record;
mod results;
mod round;
pub mod screenshot;
mod series;
mod session;
mod settings;
pub mod speed;
mod stars;
mod start;
mod storage;
mod streak;
mod table_build;
mod time;
pub mod walkthrough;
pub mod worker;

pub use category::{Category, Mark};
pub use coach::{Advice, Busy, Detour, Hint, Judgement, PlayedStage, Review, ReviewPoint, ToGo};
pub use command::{Command, Draft, Event, PictureChoice, Watch};
pub use course::Lesson;
pub use day::Day;
pub use editor::{Edit, EditError, Editor, Sketch, Stroke, Tool, Typing};
pub use id::{Id, fresh_seed};
#[cfg(not(target_family = "wasm"))]
pub use licences::NOTICES;
pub use licences::unbroken;
pub use memory_size::read_memory_size;
pub use named::{DailyError, Named};
pub use notice::{Notice, Tone};
pub use picture::Picture;
pub use playback::{Playback, Show};
pub use pointing::direction_at;
pub use presenter::{Action, Presenter};
pub use progress::Progress;
pub use record::{Record, ReplayError, to_csv};
pub use results::{Results, Score, Stats};
pub use round::Round;
pub use session::Session;
pub use settings::{Setting, Settings, Theme};
pub use stars::{star_row, stars};
pub use start::{Found, MAX_TILE_SIDE, Start, StartError};
pub use storage::json::Unreadable;
pub use storage::layout::Stored;
pub use storage::{BackupError, Memory, Storage, Store, Tally, is_backup};
#[cfg(not(target_family = "wasm"))]
pub use storage::{Home, read_backup, read_file, write_atomically};
pub use time::{Moment, clock_face, exact_time};
pub use wiggleroom_art::{Colouring, Look, Pieces, stand_ins};
pub use wiggleroom_solver::Family;
