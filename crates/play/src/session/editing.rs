//! The editor's draft: opened, changed, played and kept. Each change is written at once.

use wiggleroom_core::Game;
use wiggleroom_core::save::Save;

use super::Session;
use crate::command::Draft;
use crate::editor::{Edit, Editor};
use crate::following::Purpose;
use crate::mode::Mode;
use crate::notice::Tone;
use crate::say;
use crate::start::{Found, reading_note};

impl Session {
    pub(super) fn open_editor(&mut self, draft: Draft) {
        self.storage.refresh_work();
        let stored = self.storage.drafts().into_iter().find(|kept| match &draft {
            Draft::Latest => true,
            Draft::Stored(file) => kept.file == *file,
            Draft::Of(_) | Draft::Traced(_) => false,
        });
        let is_traced = matches!(draft, Draft::Traced(_));
        let start = self.round.game().start();
        let editor = match (&stored, draft) {
            (Some(kept), _) => kept.editor(),
            (None, Draft::Of(board)) => Editor::new(board),
            (None, Draft::Traced(sketch)) => Editor::new(*sketch),
            // Showing a game whose clock stands would count as help.
            (None, _) if self.round.trial().is_some() && !self.round.is_won() => {
                Editor::cleared(start)
            }
            (None, _) if self.round.is_begun() && !self.round.is_won() => Editor::cleared(start),
            (None, _) => Editor::new(start.clone()),
        };
        self.leave_game_for(Mode::Editing(editor.into()));
        self.autosave.draft_file = stored.map(|kept| kept.file.clone());
        // Written again, it is the latest thing in hand, and is opened after a reload.
        let is_stored = self.autosave.draft_file.is_some();
        self.edit(|_| is_stored || is_traced);
    }

    /// What the reader has to say of a typed text is told, as it is of a pasted one.
    pub(super) fn make_edit(&mut self, edit: &Edit) {
        self.edit(|editor| editor.apply(edit));
        if let Edit::Text(text) = edit
            && let Ok(Found { note: Some(note), .. }) = Found::read(text.as_bytes())
        {
            self.notify(reading_note(note));
        }
    }

    /// Does something to the draft that says whether it changed it.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Editor) -> bool) {
        let Mode::Editing(editor) = &mut self.mode else { return };
        if change(editor) {
            self.settle();
            self.keep_game();
            let Mode::Editing(editor) = &self.mode else { return };
            self.autosave.keep_draft(&mut self.storage, editor);
        }
    }

    pub(super) fn play_draft(&mut self, with_solution: bool) {
        let Some(board) = self.editor().and_then(Editor::puzzle).cloned() else { return };
        let picture = self.editor().and_then(|editor| editor.sketch().tracing()?.picture.clone());
        let mut save = Save::new(Game::new(board));
        save.picture = picture.and_then(|id| self.storage.picture(&id)).map(|it| it.bytes().into());
        self.arrive(save);
        if with_solution {
            self.restart();
            // Whoever brings a puzzle to have it solved need not be told that this is help.
            self.round.save.assisted = true;
            self.ask_for_solution(Purpose::Following);
        }
    }

    pub(super) fn keep_draft_as_level(&mut self, name: &str) {
        let Some(board) = self.mode.editor().and_then(Editor::puzzle) else { return };
        let name = if name.trim().is_empty() { say!("untitled") } else { name.trim().into() };
        let is_written = self.storage.keep_level(&name, board);
        self.notify(match is_written {
            true => Tone::News.says(say!("level-kept")),
            false => Tone::Warning.says(say!("level-not-kept")),
        });
    }
}
