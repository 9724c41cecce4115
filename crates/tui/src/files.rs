//! Games coming in and going out: opened, pasted and saved.

use std::path::{Path, PathBuf};

use wiggleroom_play::{Command, Start, read_file, write_atomically};

use crate::action::Action;
use crate::app::App;
use crate::prompt::Question;

/// The path that a player means: perhaps in quotes, as a dropped file's is, or beginning with `~`.
pub(crate) fn path_from(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['\'', '"']);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

impl App {
    /// A file dropped on a terminal arrives as its pasted path.
    pub(crate) fn paste(&mut self, text: &str) {
        self.sheet = None;
        let path = path_from(text);
        let outcome = if path.is_absolute() && path.is_file() {
            self.open(&path)
        } else {
            Start::read(text.as_bytes())
                .map(|start| self.apply(Command::Start(start)))
                .map_err(|cause| format!("Cannot read what you pasted: {cause}."))
        };
        outcome.unwrap_or_else(|trouble| self.session.notify(trouble));
    }

    pub(crate) fn open(&mut self, path: &Path) -> Result<(), String> {
        let start = read_file(path)
            .map_err(|error| error.to_string())
            .and_then(|bytes| Start::read(&bytes))
            .map_err(|cause| format!("Cannot open {}: {cause}.", path.display()))?;
        self.apply(Command::Start(start));
        // Save must not write XML over a puzzle that was plain text.
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xml")) {
            self.remember_file(path);
        }
        Ok(())
    }

    /// Saves to this game's own file, or asks for one.
    pub(crate) fn save(&mut self) {
        match self.game_file.clone() {
            Some((path, start)) if &start == self.session.round().game().start() => {
                self.save_as(&path).unwrap_or_else(|trouble| self.session.notify(trouble));
            }
            _ => self.act(Action::Ask(Question::SaveAs)),
        }
    }

    pub(crate) fn save_as(&mut self, path: &Path) -> Result<(), String> {
        let xml = self.session.to_xml();
        self.write(path, &xml)?;
        self.remember_file(path);
        Ok(())
    }

    pub(crate) fn write(&mut self, path: &Path, contents: &str) -> Result<(), String> {
        write_atomically(path, contents.as_bytes())
            .map_err(|error| format!("Cannot save {}: {error}.", path.display()))?;
        self.session.notify(format!("Saved {}", path.display()));
        Ok(())
    }

    fn remember_file(&mut self, path: &Path) {
        self.game_file = Some((path.into(), self.session.round().game().start().clone()));
    }
}
