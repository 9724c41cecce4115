//! The names of the stored files.

use std::fmt::Display;

use crate::id::fresh_seed;

/// The game last played, as a plain saved game. Version 1 of the layout kept no other.
pub(super) const LAST_GAME: &str = "game.xml";
pub(super) const SETTINGS: &str = "settings.json";
/// Which of the pictures is the player's photo.
pub(super) const PHOTO: &str = "photo.json";

pub(super) const GAMES: &str = "games";
pub(super) const DRAFTS: &str = "drafts";
pub(super) const RECORDS: &str = "records";
pub(super) const LEVELS: &str = "levels";
pub(super) const PICTURES: &str = "pictures";
pub(super) const FOLDERS: [&str; 5] = [GAMES, DRAFTS, RECORDS, LEVELS, PICTURES];

const REMOVED: &str = ".removed";

/// The name of a stored game, draft, record, level or picture: `folder/stem.ending`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stored(String);

impl Stored {
    pub(super) fn new(folder: &str, stem: impl Display) -> Self {
        Self(format!("{folder}/{stem}{}", ending(folder)))
    }

    /// A name for the next state of a game or a draft.
    pub(super) fn revision(folder: &str, id: impl Display) -> Self {
        Self::new(folder, format!("{id}-{:08x}", fresh_seed() as u32))
    }

    /// The name, if it is that of a file that one of the folders should hold.
    pub(super) fn parse(name: String) -> Option<Self> {
        let (folder, file) = name.split_once('/')?;
        let is_plain = !file.starts_with('.') && !file.contains(['/', '\\', ':', '\0']);
        let is_ours = FOLDERS.contains(&folder) && file.ends_with(ending(folder));
        (is_plain && is_ours).then_some(Self(name))
    }

    pub(super) fn name(&self) -> &str {
        &self.0
    }

    pub(super) fn folder(&self) -> &str {
        folder_of(&self.0)
    }

    pub(super) fn stem(&self) -> &str {
        let folder = self.folder();
        &self.0[folder.len() + 1..self.0.len() - ending(folder).len()]
    }

    /// Its name once the player has removed it.
    pub(super) fn removed(&self) -> String {
        format!("{}{REMOVED}", self.0)
    }

    /// The name that a removed file had.
    pub(super) fn before_removal(name: &str) -> Option<Self> {
        Self::parse(name.strip_suffix(REMOVED)?.into())
    }
}

pub(super) fn folder_of(name: &str) -> &str {
    name.split_once('/').map_or("", |(folder, _)| folder)
}

fn ending(folder: &str) -> &'static str {
    if folder == LEVELS { ".xml" } else { ".json" }
}
