//! What a path is wanted for, and doing that with it.

use std::fs::File;
use std::path::{Path, PathBuf};

use wiggleroom_play::messages::Worded;
use wiggleroom_play::presenter::{Arrival, Outgoing, Wanted};
use wiggleroom_play::screenshot::{Pixels, is_image};
use wiggleroom_play::{read_backup, read_file, say, write_atomically};

/// Whatever a file turns out to hold. A large image takes a while.
pub fn arrival_of(path: &Path, bytes: Vec<u8>, wanted: Wanted) -> Arrival {
    if !is_image(&bytes) {
        return Arrival::from_file(path, bytes);
    }
    match Pixels::decode(&bytes) {
        Ok(image) => Arrival::from_image(image, wanted),
        Err(error) => Arrival::cannot_open(path, error.worded()),
    }
}

#[derive(Clone, Debug)]
pub(super) enum Errand {
    Open(Wanted),
    Save(Outgoing),
}

impl Errand {
    pub(super) fn title(&self) -> String {
        match self {
            Self::Open(Wanted::Game) => say!("path-title-game"),
            Self::Open(Wanted::Picture) => say!("path-title-picture"),
            Self::Open(Wanted::Screenshot) => say!("path-title-screenshot"),
            Self::Open(Wanted::Finished) => say!("path-title-finished"),
            Self::Open(Wanted::Backup) => say!("path-title-backup"),
            Self::Save(_) => say!("path-title-save"),
        }
    }

    /// Asks in the desktop's own dialog.
    pub(super) fn ask_for_path(&self) -> Option<PathBuf> {
        let dialog = rfd::FileDialog::new().set_title(self.title());
        match self {
            Self::Open(Wanted::Picture | Wanted::Screenshot | Wanted::Finished) => dialog
                .add_filter(say!("path-pictures"), &["png", "jpg", "jpeg", "webp", "PNG", "JPG"])
                .pick_file(),
            Self::Open(_) => dialog.pick_file(),
            Self::Save(file) => dialog.set_file_name(&file.name).save_file(),
        }
    }

    pub(super) fn run(self, path: &Path) -> Arrival {
        let opened = match self {
            Self::Open(Wanted::Backup) => {
                File::open(path).and_then(read_backup).map(|all| Arrival::from_backup(path, all))
            }
            Self::Open(wanted) => read_file(path).map(|bytes| arrival_of(path, bytes, wanted)),
            Self::Save(file) => {
                return match write_atomically(path, file.text.as_bytes()) {
                    Ok(()) => Arrival::Saved(Outgoing { path: Some(path.into()), ..file }),
                    Err(error) => Arrival::cannot_save(path, error.worded()),
                };
            }
        };
        opened.unwrap_or_else(|error| Arrival::cannot_open(path, error.worded()))
    }
}
