//! What the game needs from the place where it runs: a desktop, a browser or a test.

use std::path::{Path, PathBuf};

use wiggleroom_play::Start;

use crate::picture;

/// Files in and out. No call may hold up a frame: results come later, from
/// [`arrivals`](Self::arrivals).
pub trait Host {
    /// Lets the player choose a file to open.
    fn open(&mut self, ctx: &egui::Context, wanted: Wanted);
    /// Saves a file, asking where unless it has a path.
    fn save(&mut self, ctx: &egui::Context, file: Outgoing);
    /// What has come in since the last frame, dropped files included.
    fn arrivals(&mut self, ctx: &egui::Context) -> Vec<Arrival>;
    /// The address of the page, where the game runs in one. A page has links, and no Exit.
    fn address(&self) -> Option<String> {
        None
    }
}

/// The kind of file to offer in a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// A saved game or a puzzle.
    Game,
    /// A PNG, JPEG or WebP.
    Picture,
}

/// A file to be saved.
#[derive(Clone, Debug)]
pub struct Outgoing {
    /// The name to suggest.
    pub name: String,
    /// Where it goes, if that is known already.
    pub path: Option<PathBuf>,
    /// What is in it.
    pub contents: String,
}

/// Something that came from outside.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Arrival {
    /// A game, and the file that Save may write it back to.
    Game(Start, Option<PathBuf>),
    /// A picture for the tiles, cut down to size.
    Picture(Vec<u8>),
    /// This file has been written, to this path.
    Saved(Outgoing),
    /// Why something did not work.
    Trouble(String),
}

impl Arrival {
    /// Whatever a file turns out to hold. A large picture takes a while.
    pub fn from_file(path: &Path, bytes: Result<Vec<u8>, String>) -> Self {
        let arrival = bytes.and_then(|bytes| {
            if picture::is_picture(&bytes) {
                return picture::import(&bytes)
                    .map(Self::Picture)
                    .map_err(|error| error.to_string());
            }
            let is_save = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xml"));
            Ok(Self::Game(Start::read(&bytes)?, is_save.then(|| path.into())))
        });
        let name = path.file_name().unwrap_or(path.as_os_str()).display();
        arrival.unwrap_or_else(|cause| Self::Trouble(format!("Cannot open {name}: {cause}.")))
    }
}
