//! The versions of stored files. Each JSON file is one object with a `version` beside its fields.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wiggleroom_core::save::{Save, SaveError};
use wiggleroom_core::text::{self, ReadError};

use crate::messages::Worded;
use crate::say;

const VERSION: u64 = 1;
/// How every file that this version wrote begins.
const BEGINNING: &str = r#"{"version":1,"#;

/// Why a stored file cannot be used.
#[derive(Debug)]
pub enum Unreadable {
    /// It is not text, or a puzzle in it cannot be read.
    Text(ReadError),
    /// It is not JSON, or lacks a field.
    Json(serde_json::Error),
    /// A saved game in it is damaged.
    Save(SaveError),
    /// Its parts do not go together.
    Inconsistent,
    /// A later release wrote it, in this version of the format.
    Newer(u64),
}

impl Worded for Unreadable {
    fn worded(&self) -> String {
        match self {
            Self::Text(error) => error.worded(),
            Self::Json(error) if error.is_eof() => say!("file-cut-short"),
            Self::Json(error) => {
                say!("file-damaged-at", line = error.line(), column = error.column())
            }
            Self::Save(error) => error.worded(),
            Self::Inconsistent => say!("file-inconsistent"),
            Self::Newer(version) => say!("file-newer", version = *version),
        }
    }
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        Self::Text(error)
    }
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Json(error)
    }
}

impl From<SaveError> for Unreadable {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Newer(version) => Self::Newer(version.into()),
            other => Self::Save(other),
        }
    }
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub(crate) fn write(contents: &impl Serialize) -> String {
    let json = serde_json::to_string(&Versioned { version: VERSION, contents });
    json.expect("what is stored is plain data") + "\n"
}

/// The text of a JSON file, if it is in the version that this release reads.
pub(crate) fn current(bytes: &[u8]) -> Result<Cow<'_, str>, Unreadable> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| text.starts_with(BEGINNING)) {
        return Ok(text.into());
    }
    let text = text::decode(bytes)?;
    match serde_json::from_str::<Version>(&text)?.version {
        VERSION => Ok(text.into()),
        0 => Err(Unreadable::Inconsistent),
        newer => Err(Unreadable::Newer(newer)),
    }
}

pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    Ok(serde_json::from_str(&current(bytes)?)?)
}

/// The files that are XML are saved games, which carry their own version.
pub(super) fn read_save(bytes: &[u8]) -> Result<Save, Unreadable> {
    Ok(Save::from_xml(&text::decode(bytes)?)?)
}
