//! What a path is wanted for, and doing that with it.

use std::path::{Path, PathBuf};

use wiggleroom_play::messages::Worded;
use wiggleroom_play::presenter::{Arrival, Outgoing, Wanted};
use wiggleroom_play::say;
use wiggleroom_play::screenshot::{Pixels, is_image};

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
        match self {
            Self::Open(wanted) => {
                Arrival::from_path(path, wanted, |bytes| arrival_of(path, bytes, wanted))
            }
            Self::Save(file) => file.write_to(path),
        }
    }
}
