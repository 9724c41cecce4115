//! Pictures. Each is stored once, however many games show it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::files::Files;
use super::json::{self, Unreadable};
use super::layout::{PHOTO, PICTURES, Stored};
use crate::id::Id;
use crate::picture::Picture;

#[derive(Serialize, Deserialize)]
struct PictureFile {
    base64: String,
}

/// Says which picture the player last brought.
#[derive(Serialize, Deserialize)]
pub(super) struct PhotoFile {
    pub(super) picture: Id,
}

pub(super) fn read(bytes: &[u8]) -> Result<Picture, Unreadable> {
    let image = BASE64_STANDARD.decode(json::read::<PictureFile>(bytes)?.base64);
    Ok(Picture::new(&image.map_err(|_| Unreadable::Inconsistent)?))
}

pub(super) fn load(files: &mut Files, id: &Id) -> Option<Picture> {
    files.load(Stored::new(PICTURES, id).name(), read)
}

pub(super) fn keep(files: &mut Files, picture: &Picture) {
    let file = Stored::new(PICTURES, &picture.id);
    if !files.list(PICTURES).is_some_and(|names| names.iter().any(|name| name == file.name())) {
        let base64 = BASE64_STANDARD.encode(picture.bytes());
        files.write(file.name(), json::write(&PictureFile { base64 }));
    }
}

pub(super) fn photo(files: &mut Files) -> Option<Id> {
    files.load_single(PHOTO, json::read::<PhotoFile>).1.map(|photo| photo.picture)
}

pub(super) fn set_photo(files: &mut Files, picture: Id) {
    let (name, _) = files.load_single(PHOTO, json::read::<PhotoFile>);
    files.write(&name, json::write(&PhotoFile { picture }));
}
