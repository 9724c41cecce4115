//! What the presenter asks of the platform that it runs on, and what comes back.

use std::path::{Path, PathBuf};

use crate::id::Id;
use crate::messages::Worded;
use crate::notice::Notice;
use crate::say;
use crate::screenshot::{Brought, Question};
use crate::start::Found;
use crate::storage::is_backup;

/// Where the game runs. That decides which actions and keys it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Platform {
    /// A window on a desktop.
    Window,
    /// A web page at this address. It has links and no Exit, and leaves the browser its keys.
    Page(String),
    /// A terminal, which has no editor, pictures or clipboard.
    Terminal,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Let the player choose a file. It comes back as [`Arrival::from_file`] makes it.
    Open(Wanted),
    /// Save a file, asking where unless it has a path. Answer with [`Arrival::Saved`].
    Save(Outgoing),
    /// Put this on the clipboard. Answer with [`Arrival::Copied`] or [`Arrival::NotCopied`].
    Copy(String),
    /// Read the clipboard, and take it as any pasted text or image.
    Paste,
    /// Read an image without holding up a frame. Answer with [`Brought::Answer`].
    Read(Question),
    /// Paint the game's own picture, and give the session the command that this makes of it.
    Picture {
        /// Whether it is for [`PictureChoice::Deal`](crate::PictureChoice::Deal).
        is_for_deal: bool,
    },
    /// Load the page again.
    Reload,
    /// End the program.
    Exit,
}

/// The kind of file to offer in a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// A saved game or a puzzle.
    Game,
    /// A PNG, JPEG or WebP for the tiles.
    Picture,
    /// One that shows a puzzle.
    Screenshot,
    /// One that shows that puzzle finished.
    Finished,
    /// A backup.
    Backup,
}

/// A file to be saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Outgoing {
    /// The name to suggest.
    pub name: String,
    /// Where it goes, if that is known already.
    pub path: Option<PathBuf>,
    /// What is in it.
    pub text: String,
    /// What that is.
    pub contents: Contents,
}

/// What a saved file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// This game.
    Game(Id),
    /// Everything.
    Backup,
    /// Results, for a spreadsheet.
    Records,
    /// A solution to print, as a PDF file.
    Solution,
}

/// Something that came from outside.
#[derive(Clone, Debug)]
pub enum Arrival {
    /// A game, and the file that Save may write it back to.
    Game(Found, Option<PathBuf>),
    /// The part of the page's address after `#`.
    Link(String),
    /// A text from the clipboard.
    Pasted(String),
    /// A picture for the tiles, cut down to size.
    Picture(Vec<u8>),
    /// An image of a puzzle, or what was read in it.
    Image(Brought),
    /// A backup: its file's name, and its bytes.
    Backup(String, Vec<u8>),
    /// A store that writes in the background has finished with a backup, and this is the outcome.
    Stored(Notice),
    /// This file has been written, to its path if the platform has paths.
    Saved(Outgoing),
    /// The clipboard has taken a text.
    Copied,
    /// The clipboard has refused this text.
    NotCopied(String),
    /// A new release of the page is ready, and a reload would bring it.
    NewRelease,
    /// A sentence on why something that the player asked for did not work.
    Trouble(String),
    /// A sentence on what is wrong with the storage.
    Warning(String),
}

impl Arrival {
    /// Whatever a file turns out to hold, unless that is a picture.
    pub fn from_file(path: &Path, bytes: Vec<u8>) -> Self {
        if is_backup(&bytes) {
            return Self::Backup(file_name(path), bytes);
        }
        // Save must not write XML over a puzzle that was plain text.
        let is_save = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xml"));
        match Found::read(&bytes) {
            Ok(found) => Self::Game(found, is_save.then(|| path.into())),
            Err(cause) => Self::cannot_open(path, cause.worded()),
        }
    }

    /// A file that was chosen as a backup, and so is refused if it is anything else.
    pub fn from_backup(path: &Path, bytes: Vec<u8>) -> Self {
        Self::Backup(file_name(path), bytes)
    }

    /// A file could not be opened, for this cause.
    pub fn cannot_open(path: &Path, cause: impl ToString) -> Self {
        Self::Trouble(say!("cannot-open", file = file_name(path), cause = cause.to_string()))
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// What a file of the game with this title is called, without its ending.
pub(super) fn file_stem(title: &str) -> String {
    let stem = title.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), "-");
    Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("game").into()
}
