//! The JSON files: settings and records. Each is one object with a `version` beside its fields.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Unreadable;

const VERSION: u64 = 1;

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

pub(super) fn to_json(contents: &impl Serialize) -> String {
    let json = serde_json::to_string(&Versioned { version: VERSION, contents });
    json.expect("settings and records are plain data") + "\n"
}

pub(crate) fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let text = wiggleroom_core::text::decode(bytes).map_err(Unreadable::damaged)?;
    match serde_json::from_str::<Version>(&text).map_err(Unreadable::damaged)?.version {
        VERSION => serde_json::from_str(&text).map_err(Unreadable::damaged),
        0 => Err(Unreadable::damaged("there is no version 0")),
        newer => {
            Err(Unreadable::Newer(format!("it is in format {newer}, from a newer Wiggle Room")))
        }
    }
}
