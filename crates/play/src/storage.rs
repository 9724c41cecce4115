//! What is kept between runs, and how nothing of it is lost.
//!
//! Each game, draft, record, own level and picture is a file of its own, under a name that no other
//! has, and that file never changes: a game that goes on is written under a new name, and only then
//! is the old file removed. So two copies of the game never write over each other, damage to a file
//! costs only that one, and a backup is merged by adding the files that are missing. A damaged file
//! is set aside under another name. A file from a newer version stays where it is.
//!
//! | in `storage/` | what it does |
//! |---|---|
//! | `store.rs`, `home.rs`, `disk.rs` | the places that keep files: memory, or a folder |
//! | `files.rs` | reads and writes them, and copes when that fails |
//! | `layout.rs`, `json.rs`, `folder.rs` | their names, their versions, and what a folder holds |
//! | `games.rs`, `drafts.rs`, `levels.rs`, `pictures.rs` | one kind of file each |
//! | `kept.rs` | all of it together, as a session uses it |
//! | `backup.rs` | all of it in one file |

mod backup;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod drafts;
mod files;
mod folder;
mod games;
#[cfg(not(target_family = "wasm"))]
mod home;
pub(crate) mod json;
mod kept;
pub(crate) mod layout;
mod levels;
mod pictures;
mod store;

pub use backup::{BackupError, Tally, is_backup};
pub(crate) use drafts::KeptDraft;
pub(crate) use games::KeptGame;
pub use kept::Storage;
pub(crate) use levels::OwnLevel;
pub use store::{Memory, Store};
#[cfg(not(target_family = "wasm"))]
pub use {disk::read_backup, disk::read_file, disk::write_atomically, home::Home};
