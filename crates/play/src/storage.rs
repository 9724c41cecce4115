//! What is kept between runs, and how nothing of it is lost.
//!
//! Each record and each own level is a file of its own under a name that no other has. So two
//! copies of the game never write over each other's results, and damage to a file costs only
//! that one. A damaged file is set aside under another name. A file from a newer version stays
//! where it is, and this version writes beside it.

#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod home;
mod json;
mod shelf;

use std::collections::{BTreeMap, HashSet};
use std::io;

pub(crate) use json::from_json;
pub use shelf::{Memory, Shelf};
use wiggleroom_core::save::{Save, SaveError};
use wiggleroom_core::{Board, Game, text};
#[cfg(not(target_family = "wasm"))]
pub use {files::read_file, files::write_atomically, home::Home};

use crate::{Record, Settings, format, fresh_seed};

const GAME: &str = "game.xml";
const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records";
const LEVELS: &str = "levels";
#[cfg(not(target_family = "wasm"))]
const FOLDERS: [&str; 3] = ["", RECORDS, LEVELS];

/// Of many unreadable files, the player is told the names of this many.
const MOST_NAMED: usize = 2;

/// A puzzle that the player has kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnLevel {
    /// What its records are filed under.
    pub id: String,
    /// What the player called it. This is safe to print.
    pub name: String,
    /// The puzzle.
    pub board: Board,
    file: String,
}

impl OwnLevel {
    /// A new game of it.
    pub fn start(&self) -> crate::Start {
        let mut save = Save::new(Game::new(self.board.clone()));
        (save.title, save.level) = (Some(self.name.clone()), Some(self.id.clone()));
        crate::Start::Game(Box::new(save))
    }

    fn new(file: &str, save: &Save) -> Self {
        let name = text::printable(save.title.as_deref().unwrap_or("Untitled"));
        let id = file.trim_end_matches(".xml").replace("levels/", "own-");
        Self { id, name, board: save.game.start().clone(), file: file.into() }
    }
}

/// Why a stored file cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("{0}")]
    Damaged(String),
    #[error("{0}")]
    Newer(String),
}

impl Unreadable {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

fn from_xml(bytes: &[u8]) -> Result<Save, Unreadable> {
    Save::from_xml(&text::decode(bytes).map_err(Unreadable::damaged)?).map_err(
        |error| match error {
            SaveError::Newer { .. } => Unreadable::Newer(error.to_string()),
            _ => Unreadable::damaged(error),
        },
    )
}

/// The stored things, on any shelf. Nothing here fails: trouble becomes a notice.
pub(crate) struct Storage {
    shelf: Box<dyn Shelf>,
    /// Files that could be neither read nor set aside, and so must not be written.
    spared: HashSet<String>,
    /// Files in the folders that have been looked at already.
    seen: HashSet<String>,
    /// What could not be written, by its file's name.
    unwritten: BTreeMap<String, String>,
    has_warned: bool,
    pub(crate) notices: Vec<String>,
    /// The oldest first.
    pub(crate) records: Vec<Record>,
    pub(crate) levels: BTreeMap<String, OwnLevel>,
}

impl Storage {
    pub(crate) fn new(shelf: Box<dyn Shelf>) -> Self {
        let (spared, seen, unwritten, has_warned, notices, records, levels) = Default::default();
        let mut storage =
            Self { shelf, spared, seen, unwritten, has_warned, notices, records, levels };
        storage.refresh();
        storage
    }

    /// Reads the records and levels that are new, which another copy of the game may have added.
    pub(crate) fn refresh(&mut self) {
        let last_to_name = self.notices.len() + MOST_NAMED;
        for file in self.unseen(RECORDS, ".json") {
            let record = self.load(&file, from_json);
            self.records.extend(record);
        }
        self.records.sort_by_key(Record::finished);
        for file in self.unseen(LEVELS, ".xml") {
            if let Some(save) = self.load(&file, from_xml) {
                self.levels.insert(file.clone(), OwnLevel::new(&file, &save));
            }
        }
        if self.notices.len() > last_to_name + 1 {
            let more = self.notices.drain(last_to_name..).count();
            self.notices
                .push(format!("{more} more records or levels cannot be read, and are kept."));
        }
    }

    pub(crate) fn game(&mut self) -> Option<Save> {
        self.load_single(GAME, from_xml)
    }

    pub(crate) fn keep_game(&mut self, save: &Save) {
        self.write(&self.own_name(GAME), &save.to_xml());
    }

    pub(crate) fn settings(&mut self) -> Settings {
        self.load_single(SETTINGS, from_json).unwrap_or_default()
    }

    pub(crate) fn keep_settings(&mut self, settings: &Settings) {
        self.write(&self.own_name(SETTINGS), &json::to_json(settings));
    }

    pub(crate) fn keep_record(&mut self, record: Record) {
        let file = self.new_name(RECORDS, "json");
        self.write(&file, &json::to_json(&record));
        self.records.push(record);
    }

    pub(crate) fn keep_level(&mut self, name: &str, board: &Board) {
        let mut save = Save::new(Game::new(board.clone()));
        save.title = Some(name.into());
        let file = self.new_name(LEVELS, "xml");
        self.write(&file, &save.to_xml());
        self.levels.insert(file.clone(), OwnLevel::new(&file, &save));
    }

    /// Takes a level off the list. Its file is only renamed, so a slip can be put right.
    pub(crate) fn remove_level(&mut self, level: &OwnLevel) {
        self.levels.remove(&level.file);
        self.unwritten.remove(&level.file);
        match self.shelf.rename(&level.file, &format!("{}.removed", level.file)) {
            // If it is not there, another copy of the game has removed it.
            Err(error) if error.kind() != io::ErrorKind::NotFound => self.warn(&level.file, &error),
            _ => {}
        }
    }

    /// Writes what could not be written before. The disk may have room by now.
    pub(crate) fn try_again(&mut self) {
        for (name, contents) in std::mem::take(&mut self.unwritten) {
            self.write(&name, &contents);
        }
    }

    fn unseen(&mut self, folder: &str, ending: &str) -> Vec<String> {
        let mut files = self.shelf.list(folder).unwrap_or_else(|error| {
            self.warn(folder, &error);
            Vec::new()
        });
        files.retain(|file| file.ends_with(ending) && self.seen.insert(file.clone()));
        files
    }

    fn new_name(&mut self, folder: &str, ending: &str) -> String {
        let (time, chance) = (format::wall_clock().as_millis(), fresh_seed() as u32);
        let file = format!("{folder}/{time}-{chance:08x}.{ending}");
        self.seen.insert(file.clone());
        file
    }

    /// The name under which this version keeps a file: beside it, if it must be spared.
    fn own_name(&self, name: &str) -> String {
        let mut name = name.to_owned();
        while self.spared.contains(&name) {
            name = name.replacen('.', ".v1.", 1);
        }
        name
    }

    fn load_single<T>(
        &mut self,
        name: &str,
        parse: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        self.load(name, parse).or_else(|| {
            let beside = self.own_name(name);
            if beside == name { None } else { self.load(&beside, parse) }
        })
    }

    fn load<T>(&mut self, name: &str, parse: fn(&[u8]) -> Result<T, Unreadable>) -> Option<T> {
        let (cause, aside) =
            match self.shelf.read(name).map(|bytes| bytes.map(|bytes| parse(&bytes))) {
                Ok(None) => return None,
                Ok(Some(Ok(contents))) => return Some(contents),
                Ok(Some(Err(Unreadable::Damaged(cause)))) => (cause, self.set_aside(name)),
                Ok(Some(Err(Unreadable::Newer(cause)))) => (cause, None),
                Err(error) => (error.to_string(), None),
            };
        let fate = aside.map_or_else(
            || {
                self.spared.insert(name.into());
                "It is left as it is.".to_owned()
            },
            |aside| format!("It is kept as {aside}."),
        );
        self.notices.push(format!("Cannot read {}: {cause}. {fate}", self.shelf.describe(name)));
        None
    }

    fn set_aside(&self, name: &str) -> Option<String> {
        let mut names = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        let free = names.find(|name| matches!(self.shelf.read(name), Ok(None)))?;
        self.shelf.rename(name, &free).ok().map(|()| free)
    }

    fn write(&mut self, name: &str, contents: &str) {
        self.unwritten.remove(name);
        match self.shelf.write(name, contents) {
            Ok(()) => log::debug!("wrote {name}"),
            Err(error) => {
                self.unwritten.insert(name.into(), contents.into());
                self.warn(name, &error);
            }
        }
    }

    fn warn(&mut self, name: &str, error: &io::Error) {
        log::debug!("cannot keep {name}: {error}");
        if !std::mem::replace(&mut self.has_warned, true) {
            self.notices.push(format!(
                "Cannot keep {}: {error}. You can play on, but your game, records and settings \
                 may not be there next time.",
                self.shelf.describe(name)
            ));
        }
    }
}
