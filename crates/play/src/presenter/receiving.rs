//! What is done with a file, a link, a pasted text, an image or an answer from the platform.

use std::path::PathBuf;

use super::action::Sheet;
use super::exchange::{Arrival, Contents, Outgoing};
use super::state::Presenter;
use crate::command::{Command, Draft, PictureChoice};
use crate::editor::Edit;
use crate::messages::Worded;
use crate::notice::{Notice, Tone};
use crate::say;
use crate::start::{Found, Start, reading_note};
use crate::storage::Tally;

impl Presenter {
    /// Takes something that came from outside.
    pub fn receive(&mut self, arrival: Arrival) {
        if !matches!(arrival, Arrival::NewRelease | Arrival::Warning(_)) {
            self.notices.drop_all(Tone::Refusal);
        }
        let notice = self.take(arrival);
        self.listed.forget();
        self.take_in_events();
        notice.into_iter().for_each(|notice| self.notices.add(notice));
    }

    fn take(&mut self, arrival: Arrival) -> Option<Notice> {
        Some(match arrival {
            Arrival::Game(found, path) => return self.open(found, path),
            Arrival::Link(link) => match Found::in_link(&link) {
                Ok(found) => return self.open(found, None),
                Err(why) => Tone::Refusal.says(say!("link-broken", cause = why.worded())),
            },
            Arrival::Pasted(text) => match Found::read(text.as_bytes()) {
                Ok(found) if self.sheet == Some(Sheet::SolveMine) => {
                    self.act(Command::OpenEditor(Draft::Of(found.save.game.board().clone())));
                    return found.note.map(reading_note);
                }
                Ok(found) if self.session.editor().is_some() => {
                    self.apply(Command::Edit(Edit::Board(found.save.game.board().clone())));
                    return found.note.map(reading_note);
                }
                Ok(found) => return self.open(found, None),
                Err(why) => Tone::Refusal.says(say!("cannot-read-pasted", cause = why.worded())),
            },
            Arrival::Picture(picture) => {
                self.act(Command::Picture(PictureChoice::Photo(picture)));
                return None;
            }
            Arrival::Image(brought) => {
                self.take_image(brought);
                return None;
            }
            Arrival::Backup(file, bytes) => match self.session.restore(&bytes) {
                Ok(new) if new == Tally::default() => Tone::News.says(say!("restored-nothing")),
                Ok(new) => Tone::News.says(say!("restored", tally = new.worded())),
                Err(why) => {
                    Tone::Refusal.says(say!("cannot-restore", file = file, cause = why.worded()))
                }
            },
            Arrival::Stored(outcome) => {
                self.session.refresh();
                outcome
            }
            Arrival::Saved(Outgoing { name, path, contents, .. }) => {
                let file = path.as_ref().map_or(name, |path| path.display().to_string());
                if let Contents::Game(id) = contents {
                    self.game_file = path.map(|path| (id, path));
                }
                Tone::News.says(say!("saved", file = file))
            }
            Arrival::Copied => Tone::News.says(say!("copied")),
            Arrival::NotCopied(text) => {
                self.sheet = Some(Sheet::Copy(text));
                return None;
            }
            Arrival::NewRelease => Tone::NewRelease.says(say!("new-release")),
            Arrival::Trouble(why) => Tone::Refusal.says(why),
            Arrival::Warning(why) => Tone::Warning.says(why),
        })
    }

    fn open(&mut self, found: Found, path: Option<PathBuf>) -> Option<Notice> {
        let wants_solution = self.wants_solution;
        self.act(Command::Start(Start::Game(found.save)));
        if wants_solution {
            self.act(Command::ShowSolution);
        }
        self.game_file = path.map(|path| (self.session.round().id().clone(), path));
        found.note.map(reading_note)
    }
}
