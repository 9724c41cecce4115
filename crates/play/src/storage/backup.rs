//! Everything that is stored, as one JSON file that holds the other files by their names.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};
use wiggleroom_core::text;

use super::folder::{Folder, Revision};
use super::games::KeptGame;
use super::json::{self, Unreadable};
use super::kept::Storage;
use super::layout::{DRAFTS, GAMES, LEVELS, PHOTO, PICTURES, RECORDS, SETTINGS, Stored};
use super::pictures::{self, PhotoFile};
use crate::messages::Worded;
use crate::record::Record;
use crate::results::Score;
use crate::settings::Settings;
use crate::{names, say};

/// What tells a backup from any other JSON.
const KIND: &str = "wiggleroom-backup";

#[derive(Serialize, Deserialize)]
struct Backup {
    kind: String,
    files: BTreeMap<String, String>,
}

/// Whether a file that begins like this is meant as a backup.
pub fn is_backup(bytes: &[u8]) -> bool {
    let beginning = text::decode(&bytes[..bytes.len().min(512)]).unwrap_or_default();
    // A tool that sorts keys puts the files before the kind.
    let holds_files = beginning.contains(r#""files""#) && beginning.contains(r#""{\"version\":"#);
    beginning.trim_start().starts_with('{') && (beginning.contains(KIND) || holds_files)
}

/// Why a backup was not restored.
#[derive(Debug)]
pub enum BackupError {
    /// The file is something else.
    NotABackup,
    /// It is damaged, or newer than this release. Nothing was changed.
    Unreadable(Unreadable),
    /// The same, for the file of this name inside it.
    Part(String, Unreadable),
    /// It holds a file that no release stores. Nothing was changed.
    Stranger(String),
    /// There was no room for all of it.
    Unwritten(io::Error),
}

impl Worded for BackupError {
    fn worded(&self) -> String {
        text::printable(&match self {
            Self::NotABackup => say!("backup-not-one"),
            Self::Unreadable(cause) => cause.worded(),
            Self::Part(file, cause) => say!("backup-part", file = file, cause = cause.worded()),
            Self::Stranger(file) => say!("backup-stranger", file = file),
            Self::Unwritten(cause) => say!("backup-unwritten", cause = cause.worded()),
        })
    }
}

/// How many things a backup holds, or how many of them were new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games in progress.
    pub games: usize,
    /// Won games.
    pub results: usize,
    /// The player's own levels.
    pub levels: usize,
    /// Drafts from the editor.
    pub drafts: usize,
}

impl Worded for Tally {
    fn worded(&self) -> String {
        let Self { games, results, levels, drafts } = *self;
        let parts = [
            (games > 0).then(|| say!("backup-games", count = games)),
            (results > 0).then(|| say!("backup-results", count = results)),
            (levels > 0).then(|| say!("backup-levels", count = levels)),
            (drafts > 0).then(|| say!("backup-drafts", count = drafts)),
        ];
        names::all_of(parts.into_iter().flatten()).unwrap_or_else(|| say!("backup-settings"))
    }
}

/// Whether a game or a draft has something that the folder has not.
fn is_news<T: Revision>(folder: &Folder<T>, one: &T) -> bool {
    !folder.has(one.file()) && !folder.is_covered(one)
}

impl Storage {
    /// The text of a backup, and what is in it.
    pub fn backup(&mut self) -> (String, Tally) {
        self.adopt_last_game();
        self.refresh();
        let mut names: Vec<Stored> = (self.games.entries.keys())
            .chain(self.drafts.entries.keys())
            .chain(self.levels.entries.keys())
            .chain(self.scores.entries.keys())
            .cloned()
            .collect();
        let pictures = self.files.list(PICTURES).into_iter().flatten().filter_map(Stored::parse);
        names
            .extend(pictures.filter(|file| self.files.load(file.name(), pictures::read).is_some()));

        let mut files = BTreeMap::from([(SETTINGS.into(), json::write(&self.settings()))]);
        if let Some(picture) = pictures::photo(&mut self.files) {
            files.insert(PHOTO.into(), json::write(&PhotoFile { picture }));
        }
        for file in names {
            let contents = self.files.load(file.name(), |bytes| Ok(text::decode(bytes)?));
            files.extend(contents.map(|contents| (file.name().into(), contents)));
        }
        let tally = Tally {
            games: self.games.values().filter(|game| !game.is_spent()).count(),
            results: self.scores.entries.len(),
            levels: self.levels.entries.len(),
            drafts: self.drafts.entries.len(),
        };
        (json::write(&Backup { kind: KIND.into(), files }), tally)
    }

    /// Adds what a backup has and this storage lacks. A setting off its default stays.
    /// All of the backup is checked before anything is written.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<Tally, BackupError> {
        if !is_backup(bytes) {
            return Err(BackupError::NotABackup);
        }
        let Backup { mut files, .. } = json::read(bytes).map_err(BackupError::Unreadable)?;
        let mut settings: Settings = take(&mut files, SETTINGS)?.unwrap_or_default();
        let photo: Option<PhotoFile> = take(&mut files, PHOTO)?;
        self.refresh();
        // The meter would mark a game that is waiting here as helped.
        settings.meter &= self.games.values().all(|game| !game.is_in_progress());
        let (mut new, mut tally) = (Vec::new(), Tally::default());
        for (name, contents) in files {
            let Some(file) = Stored::parse(name.clone()) else {
                return Err(BackupError::Stranger(name));
            };
            match self.lacks(&file, contents.as_bytes(), &mut tally) {
                Ok(lacks) => new.extend(lacks.then_some((name, contents))),
                Err(cause) => return Err(BackupError::Part(name, cause)),
            }
        }
        let written = self.files.write_all(&new);
        self.refresh();
        written.map_err(BackupError::Unwritten)?;
        self.change_settings(|own| own.merged(settings));
        if let Some(photo) = photo.filter(|_| pictures::photo(&mut self.files).is_none()) {
            pictures::set_photo(&mut self.files, photo.picture);
        }
        Ok(tally)
    }

    /// Whether a backup has results or levels that were never here, and so is not from here.
    pub fn is_foreign(&self, backup: &[u8]) -> bool {
        let Ok(Backup { files, .. }) = json::read(backup) else { return false };
        let is_known = |file: &Stored| {
            let was_removed = || matches!(self.files.read(&file.removed()), Ok(Some(_)));
            self.scores.has(file) || self.levels.has(file) || was_removed()
        };
        let mut files = files.into_keys().filter_map(Stored::parse);
        files.any(|file| [RECORDS, LEVELS].contains(&file.folder()) && !is_known(&file))
    }

    /// Whether the record of a win has every step of an earlier state of its game.
    fn has_all_of(&self, win: &Score, earlier: &KeptGame) -> bool {
        let bytes = self.files.read(win.file.name()).ok().flatten();
        let history = bytes.and_then(|bytes| Record::from_json(&bytes).ok()?.history());
        history.is_some_and(|history| earlier.is_part_of(&history))
    }

    /// Checks one file of a backup, and says whether it is to be added.
    fn lacks(&self, file: &Stored, bytes: &[u8], tally: &mut Tally) -> Result<bool, Unreadable> {
        let (lacks, count) = match file.folder() {
            GAMES => {
                let game = (self.games.parse)(file, bytes)?;
                let is_won_since = self.wins_of(game.id()).any(|win| self.has_all_of(win, &game));
                let lacks = is_news(&self.games, &game) && !is_won_since;
                (lacks, (!game.is_spent()).then_some(&mut tally.games))
            }
            DRAFTS => {
                let draft = (self.drafts.parse)(file, bytes)?;
                (is_news(&self.drafts, &draft), Some(&mut tally.drafts))
            }
            LEVELS => {
                (self.levels.parse)(file, bytes)?;
                (!self.levels.has(file), Some(&mut tally.levels))
            }
            RECORDS => {
                (self.scores.parse)(file, bytes)?;
                (!self.scores.has(file), Some(&mut tally.results))
            }
            _ => (pictures::read(bytes).map(|_| true)?, None),
        };
        // A file of that name that cannot be read here is not to be written over.
        let lacks = lacks && matches!(self.files.read(file.name()), Ok(None));
        count.into_iter().for_each(|count| *count += usize::from(lacks));
        Ok(lacks)
    }
}

fn take<T: serde::de::DeserializeOwned>(
    files: &mut BTreeMap<String, String>,
    name: &str,
) -> Result<Option<T>, BackupError> {
    let read = files.remove(name).map(|contents| json::read(contents.as_bytes()));
    read.transpose().map_err(|cause| BackupError::Part(name.into(), cause))
}
