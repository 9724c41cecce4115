//! When the work in hand is written to storage, and in place of which file.

use std::time::Duration;

use web_time::Instant;

use crate::editor::Editor;
use crate::round::Round;
use crate::storage::Storage;
use crate::storage::layout::Stored;

/// While only the clock changes, or something waits for room to be written, the game is saved this often.
const CLOCK_SAVE: Duration = Duration::from_secs(15);

#[derive(Debug, Default)]
pub(crate) struct Autosave {
    /// The files that hold the game and the draft, as they last were written or read.
    pub(crate) game_file: Option<Stored>,
    pub(crate) draft_file: Option<Stored>,
    /// Whether the player has done anything to the game since. Time that merely passes does not
    /// make it the last played, or a forgotten tab would always be.
    is_played: bool,
    /// When the game should next be written, and the earliest that it may be.
    due: Option<Duration>,
    allowed: Duration,
}

impl Autosave {
    /// The player has changed the game.
    pub(crate) fn note_played(&mut self) {
        (self.is_played, self.due) = (true, Some(self.allowed));
    }

    /// The clock has started, or stopped.
    pub(crate) fn note_clock(&mut self, now: Duration) {
        self.due.get_or_insert(now + CLOCK_SAVE);
    }

    pub(crate) fn due(&self) -> Option<Duration> {
        self.due
    }

    /// Writes the game, if it has anything unsaved. The next save waits twenty times as long as
    /// this one took, so that neither a slow disk nor a very long game holds up a fast player.
    pub(crate) fn keep_game(&mut self, storage: &mut Storage, round: &mut Round, now: Duration) {
        if self.due.is_none() {
            return;
        }
        let began = Instant::now();
        if std::mem::take(&mut self.is_played) {
            round.provenance.played = storage.next_moment();
        }
        self.game_file = Some(storage.keep_game(round, now, self.game_file.as_ref()));
        self.allowed = now + (20 * began.elapsed()).min(CLOCK_SAVE);
        self.due = (round.clock.is_running() || storage.is_behind()).then(|| now + CLOCK_SAVE);
    }

    /// As [`keep_game`](Self::keep_game), before the game is put aside. Another copy may have taken
    /// its file and gone another way with it.
    pub(crate) fn put_game_aside(
        &mut self,
        storage: &mut Storage,
        round: &mut Round,
        now: Duration,
    ) {
        if self.game_file.as_ref().is_some_and(|file| storage.has_lost(file)) {
            self.note_clock(now);
        }
        self.keep_game(storage, round, now);
    }

    /// The same for a draft, which has nothing unsaved.
    pub(crate) fn put_draft_aside(&mut self, storage: &mut Storage, editor: Option<&Editor>) {
        let is_lost = || self.draft_file.as_ref().is_some_and(|file| storage.has_lost(file));
        if let Some(editor) = editor.filter(|_| is_lost()) {
            self.keep_draft(storage, editor);
        }
    }

    pub(crate) fn keep_draft(&mut self, storage: &mut Storage, editor: &Editor) {
        self.draft_file = storage.keep_draft(editor, self.draft_file.as_ref());
    }
}
