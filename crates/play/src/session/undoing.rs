//! Undo and Redo, and the removals that Undo puts right.

use std::io;

use super::Session;
use crate::command::Watch;
use crate::id::Id;
use crate::messages::Worded;
use crate::mode::Mode;
use crate::notice::Tone;
use crate::say;
use crate::storage::layout::Stored;

impl Session {
    pub(super) fn can_undo(&self) -> bool {
        self.removals() > 0
            || match &self.mode {
                Mode::Playing => {
                    !self.round.game().played().is_empty() || self.replaced().is_some()
                }
                Mode::Paused | Mode::Home => false,
                Mode::Watching(_) => self.can_watch(Watch::Back),
                Mode::Editing(editor) => editor.can_undo(),
            }
    }

    pub(super) fn can_redo(&self) -> bool {
        match &self.mode {
            Mode::Playing => {
                !self.undone_games.is_empty() || !self.round.game().undone().is_empty()
            }
            Mode::Paused | Mode::Home => false,
            Mode::Watching(_) => self.can_watch(Watch::Forward),
            Mode::Editing(editor) => editor.can_redo(),
        }
    }

    /// How many things were removed since the player last did anything else.
    pub(crate) fn removals(&self) -> usize {
        self.removed.len()
    }

    /// The game that New or Restart put aside, until a move is made in this one. After that Undo
    /// stops at the start, however often it is pressed, and the other is among the recent games.
    fn replaced(&self) -> Option<&Stored> {
        let id = self.round.provenance.replaces.as_ref().filter(|_| !self.round.is_begun())?;
        self.storage.file_of(id)
    }

    pub(super) fn undo(&mut self) {
        if let Some(file) = self.removed.pop() {
            let put_back = self.storage.put_back(&file);
            return self.report(put_back, Tone::News, say!("put-back"));
        }
        match (&self.mode, self.replaced().cloned()) {
            (Mode::Watching(_), _) => self.watch(Watch::Back),
            (Mode::Editing(_), _) => self.go_through_edits(-1),
            (_, Some(file)) => {
                let undone = [&self.undone_games[..], &[self.round.id().clone()]].concat();
                self.go_to(Some(file), undone);
            }
            _ => self.round.save.game.undo().into_iter().for_each(|back| self.moved(back)),
        }
    }

    pub(super) fn redo(&mut self) {
        match (&self.mode, self.undone_games.split_last()) {
            (Mode::Watching(_), _) => self.watch(Watch::Forward),
            (Mode::Editing(_), _) => self.go_through_edits(1),
            (_, Some((next, rest))) => self.go_to(self.storage.file_of(next).cloned(), rest.into()),
            _ => self.round.save.game.redo().into_iter().for_each(|again| self.moved(again)),
        }
    }

    fn go_to(&mut self, file: Option<Stored>, undone_games: Vec<Id>) {
        let has_gone = file.is_some_and(|file| self.take_up(&file));
        self.undone_games = if has_gone { undone_games } else { Vec::new() };
    }

    fn go_through_edits(&mut self, edits: isize) {
        self.edit(|editor| {
            editor.go(edits);
            true
        });
    }

    pub(super) fn remove(&mut self, file: Stored) {
        let removed = self.storage.remove(&file);
        self.removed.extend(removed.is_ok().then_some(file));
        self.report(removed, Tone::Undoable, say!("removed"));
    }

    fn report(&mut self, outcome: io::Result<()>, tone: Tone, done: String) {
        self.notify(match outcome {
            Ok(()) => tone.says(done),
            Err(error) => Tone::Refusal.says(say!("cannot-change", cause = error.worded())),
        });
    }
}
