//! The doors into a session: a command, the passing of time, a backup and the end.

use std::time::Duration;

use super::Session;
use crate::coach::{Delivery, ToGo};
use crate::command::Command;
use crate::following::Purpose;
use crate::mode::Mode;
use crate::notice::Tone;
use crate::playback::Playback;
use crate::recipe::Recipe;
use crate::settings::Settings;
use crate::speed::trial::Discipline;
use crate::storage::{BackupError, Tally};

/// How often to look for a reply while a search runs.
const POLL: Duration = Duration::from_millis(5);

impl Session {
    /// Whether a command would do anything now, as far as that follows from the mode.
    pub fn accepts(&self, command: &Command) -> bool {
        let (round, is_playing) = (&self.round, matches!(self.mode, Mode::Playing));
        match command {
            Command::Undo => self.can_undo(),
            Command::Redo => self.can_redo(),
            Command::Hint | Command::ShowSolution | Command::Pause(true) => self.takes_moves(),
            Command::Pause(false) => self.is_paused(),
            Command::Landmark => self.has_landmarks(),
            Command::Print => self.takes_moves() || self.walkthrough().is_some(),
            Command::Review => is_playing && !round.game().played().is_empty(),
            Command::New | Command::Restart => self.editor().is_none() && !self.is_home(),
            Command::Uncover => is_playing && round.is_covered(),
            Command::ShowOptimum => self.shows_win() && round.is(Discipline::FewestMoves),
            Command::Watch(watch) => self.can_watch(*watch),
            Command::Home => !self.is_home(),
            Command::Return => !is_playing && !self.is_paused(),
            Command::Edit(_) => self.editor().is_some(),
            Command::PlayDraft | Command::SolveDraft | Command::KeepDraft(_) => {
                self.editor().is_some_and(|editor| editor.puzzle().is_some())
            }
            Command::Remove(file) => !self.is_in_hand(file),
            _ => true,
        }
    }

    /// Carries out a command. One that makes no sense at the moment does nothing.
    pub fn apply(&mut self, command: Command, now: Duration) {
        self.set_time(now);
        if !self.accepts(&command) {
            return;
        }
        match command {
            Command::Drag(..) | Command::Choose(_) | Command::Hover(_) => {}
            Command::Click(..) | Command::Tap(..) | Command::Arrow(_) => self.hand.drag_base = None,
            _ => self.hand = self.hand.emptied(),
        }
        if !matches!(
            command,
            Command::Remove(_) | Command::Undo | Command::Hover(_) | Command::Choose(_)
        ) {
            self.removed.clear();
        }
        self.carry_out(command);
        self.settle();
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Start(start) => self.start(start).unwrap_or_else(|why| self.notify(why)),
            Command::TakeUp(id, file) => self.take_up_listed(&id, &file),
            Command::New => self.start_another(),
            Command::Restart => self.restart(),
            Command::Generate(family, par) => {
                let recipe = Recipe::made_to_measure(family, par, &mut self.dice);
                self.make(recipe);
            }
            Command::Daily(day) => self.turn_to_daily(day),
            Command::StopGenerating => self.coaching.make(None),
            Command::Compete(trial) => self.compete(trial),
            Command::OfferSide(side) => self.offered_side = Some(side),
            Command::Uncover => self.uncover(),
            Command::ShowOptimum => self.show_optimum(),
            Command::Click(..) | Command::Tap(..) | Command::Arrow(_)
                if self.accepts(&Command::Uncover) =>
            {
                self.uncover()
            }
            Command::Hover(_) if self.round.is_covered() => {}
            Command::Click(block, direction) => self.click(block, direction),
            Command::Tap(block, direction) => self.tap(block, direction),
            Command::Hover(cell) => self.hover(cell),
            Command::Drag(block, position) => self.drag(block, position),
            Command::Release => {}
            Command::Arrow(direction) => self.arrow(direction),
            Command::Choose(block) => self.choose(block),
            Command::ChooseToward(direction) => self.choose_toward(direction),
            Command::ChooseNext(forwards) => self.choose_next(forwards),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Pause(true) => self.leave_game_for(Mode::Paused),
            Command::Home => self.leave_game_for(Mode::Home),
            Command::Return if self.shows_optimum() => {
                self.come_back();
                self.undo();
            }
            Command::Pause(false) | Command::Return => self.come_back(),
            Command::Hint if self.hint_leads_to_landmark() => self.toggle_landmark(),
            Command::Hint => self.ask_for_hint(),
            Command::ShowSolution => self.ask_for_solution(Purpose::Following),
            Command::Print => self.ask_for_solution(Purpose::Paper),
            Command::Landmark => self.toggle_landmark(),
            Command::Review => self.begin_review(),
            Command::Replay(file) => self.begin_replay(&file),
            Command::Watch(watch) => self.watch(watch),
            Command::OpenEditor(draft) => self.open_editor(draft),
            Command::Edit(edit) => self.make_edit(&edit),
            Command::PlayDraft => self.play_draft(false),
            Command::SolveDraft => self.play_draft(true),
            Command::KeepDraft(name) => self.keep_draft_as_level(&name),
            Command::Remove(file) => self.remove(file),
            Command::Set(setting, is_on) => self.set(setting, is_on),
            Command::Picture(choice) => self.choose_picture(choice),
            Command::BuildTables(true) => self.table_build.begin(self.round.game().start()),
            Command::BuildTables(false) => self.table_build.cancel(),
        }
    }

    pub(super) fn make(&mut self, recipe: Recipe) {
        if self.playback().is_some() || self.editor().is_some() {
            self.return_to_game();
        }
        self.coaching.make(Some(recipe));
    }

    fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.settle();
    }

    /// Lets time pass, and says how soon to call again. With nothing going on, that is never.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.set_time(now);
        if let Mode::Watching(playback) = &mut self.mode {
            self.events.extend(std::iter::from_fn(|| playback.advance(now)));
            self.settle();
        }
        self.think();
        if let Some(notice) = self.table_build.take_outcome() {
            self.notify(notice);
        }
        if self.autosave.due().is_some_and(|due| due <= now) {
            self.keep_game();
        }
        let next_second = Duration::from_millis(1000 - u64::from(self.time().subsec_millis()));
        let waits = [
            self.coaching.is_searching().then_some(POLL),
            self.table_progress().map(|_| 20 * POLL),
            self.is_timing().then_some(next_second),
            self.autosave.due().map(|due| due.saturating_sub(now)),
            self.playback().and_then(Playback::due).map(|due| due.saturating_sub(now)),
        ];
        waits.into_iter().flatten().min()
    }

    fn think(&mut self) {
        let meter = self.meter().is_some();
        while let Some(delivery) = self.coaching.think(&mut self.round, &mut self.mode, meter) {
            match delivery {
                Delivery::Made(recipe, board) => {
                    self.arrive(recipe.game_of(board));
                    self.round.par = ToGo::Exactly(recipe.par);
                }
                Delivery::Hint(hint) => self.hand.chosen = Some(hint.block()),
                Delivery::Solution { moves, shortest } => self.begin_solution(moves, shortest),
                Delivery::Refused(why) => self.notify(Tone::Refusal.says(why)),
            }
            self.settle();
        }
    }

    /// Writes whatever is unsaved to storage at once. Call it before the program ends.
    pub fn close(&mut self, now: Duration) {
        self.set_time(now);
        self.autosave.put_game_aside(&mut self.storage, &mut self.round, now);
        self.autosave.put_draft_aside(&mut self.storage, self.mode.editor());
        self.storage.catch_up();
    }

    /// Writes what is unsaved, and picks up what other copies of the game have stored.
    pub(crate) fn refresh(&mut self) {
        self.hand = self.hand.emptied();
        self.keep_game();
        self.storage.refresh();
    }

    /// The game as a file of its own. A saved game has only the one mark, so a repeat gets that,
    /// and so does a board of a trial, which would come back as a single.
    pub fn to_xml(&self) -> String {
        let mut save = self.round.to_save(self.now);
        save.assisted |= self.round.provenance.repeat || self.round.trial().is_some();
        save.picture = self.round.picture().map(|picture| picture.bytes().into());
        save.to_xml()
    }

    /// A backup of everything, the game in hand too.
    pub(crate) fn backup(&mut self) -> String {
        self.keep_game();
        self.storage.backup().0
    }

    /// Merges a backup in. The game in hand stays.
    pub(crate) fn restore(&mut self, backup: &[u8]) -> Result<Tally, BackupError> {
        self.keep_game();
        let tally = self.storage.restore(backup)?;
        // Another copy may have turned the meter on, which would mark this game.
        let meter = self.settings.meter || !self.round.is_begun() && self.storage.settings().meter;
        self.settings = Settings { meter, ..self.settings.merged(self.storage.settings()) };
        Ok(tally)
    }
}
