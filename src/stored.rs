//! What the game has stored, for the commands that work on it.

use wiggleroom_play::{Home, Storage};

use crate::output;

/// Works on the storage, and tells of the files in it that cannot be read.
pub(crate) fn with_storage<T>(work: impl FnOnce(&mut Storage) -> T) -> T {
    let mut storage = Storage::open(Box::new(Home::locate()));
    let outcome = work(&mut storage);
    storage.take_notices().iter().for_each(|notice| output::note(notice.text()));
    outcome
}
