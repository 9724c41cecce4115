//! The session: commands in, a view out. This file holds its state, what can be seen of it, and
//! the one way in which its `Mode` changes.
//!
//! | in `session/` | what it does |
//! |---|---|
//! | `commands.rs` | takes each command, and lets time pass |
//! | `games.rs` | begins games, and takes them up again |
//! | `winning.rs` | records a win |
//! | `competing.rs` | runs the events of speed solving, and records a DNF |
//! | `moving.rs` | turns clicks, drags and keys into moves |
//! | `undoing.rs` | takes back a move, an edit, a removal, New or Restart |
//! | `watching.rs` | steers solutions, reviews and replays |
//! | `teaching.rs` | gives the method's hints, and has it judge a game |
//! | `following.rs` | keeps the place in a solution, and shows landmarks |
//! | `editing.rs` | opens, changes and keeps drafts |

mod commands;
mod competing;
mod editing;
mod following;
mod games;
mod moving;
mod teaching;
mod undoing;
mod watching;
mod winning;

use std::time::Duration;

use wiggleroom_core::{BlockId, Board, Dice, Game};
use wiggleroom_solver::Tables;

use crate::autosave::Autosave;
use crate::coach::{Busy, Coaching, Hint, Teacher, ToGo};
use crate::command::Event;
use crate::day::Day;
use crate::editor::Editor;
use crate::following::Following;
use crate::hand::Hand;
use crate::id::{Id, fresh_seed};
use crate::mode::Mode;
use crate::notice::{Notice, Tone};
use crate::playback::Playback;
use crate::results::Results;
use crate::round::Round;
use crate::say;
use crate::settings::Settings;
use crate::speed::splits::Splits;
use crate::start::{Start, first_level, level_save};
use crate::storage::layout::Stored;
use crate::storage::{Storage, Store};
use crate::table_build::TableBuild;
use crate::time::Moment;
use crate::worker::Worker;

/// Everything that happens between starting the program and leaving it.
///
/// Times called `now` come from any clock that never runs backwards.
pub struct Session {
    round: Round,
    mode: Mode,
    hand: Hand,
    settings: Settings,
    pub(crate) storage: Storage,
    autosave: Autosave,
    coaching: Coaching,
    teacher: Teacher,
    following: Following,
    table_build: TableBuild,
    pub(crate) splits: Splits,
    /// The side that events are offered on, if the player has chosen one for the next.
    pub(crate) offered_side: Option<usize>,
    /// What was removed since the player last did anything else, for Undo to put back.
    removed: Vec<Stored>,
    /// The new games that Undo has gone back from, for Redo to go to again.
    undone_games: Vec<Id>,
    /// New deals and puzzles come from these.
    dice: Dice,
    now: Duration,
    /// When `now` was zero, if the calendar is not the machine's.
    epoch: Option<Moment>,
    events: Vec<Event>,
}

impl Session {
    /// A session that keeps its files in this home and searches on a thread.
    #[cfg(not(target_family = "wasm"))]
    pub fn at_home(home: &crate::storage::Home, start: Start) -> Self {
        home.sweep_up();
        let tables = home.tables();
        let worker = Box::new(crate::worker::Thread::new(tables.clone()));
        let mut session = Self::new(Box::new(home.clone()), worker, start);
        session.table_build = TableBuild::new(tables);
        session
    }

    /// A session on any store, with any worker. Its clock starts with the first call that tells
    /// it the time.
    pub fn new(store: Box<dyn Store>, worker: Box<dyn Worker>, start: Start) -> Self {
        // Whatever is wrong with the store is put into words as it is read.
        Storage::settings_in(store.as_ref()).language().speak();
        let mut storage = Storage::open(store);
        storage.adopt_last_game();
        let mut session = Self {
            round: Round::new(level_save(first_level())),
            mode: Mode::Playing,
            hand: Hand::default(),
            settings: storage.settings(),
            storage,
            autosave: Autosave::default(),
            coaching: Coaching::new(worker),
            teacher: Teacher::default(),
            following: Following::default(),
            table_build: TableBuild::new(Tables::default()),
            splits: Splits::default(),
            offered_side: None,
            removed: Vec::new(),
            undone_games: Vec::new(),
            dice: Dice::new(fresh_seed()),
            now: Duration::ZERO,
            epoch: None,
            events: Vec::new(),
        };
        if let Err(refusal) = session.start(start) {
            session.resume();
            session.notify(refusal);
        }
        session
    }

    /// The same session, with new deals and puzzles that are the same each time.
    pub fn seeded(self, seed: u64) -> Self {
        Self { dice: Dice::new(seed), ..self }
    }

    /// The same session, with a calendar that begins at this moment and follows `now`.
    pub fn dated(self, epoch: Moment) -> Self {
        Self { epoch: Some(epoch), ..self }
    }

    pub(crate) fn moment(&self) -> Moment {
        self.epoch.map_or_else(Moment::now, |epoch| Moment(epoch.0 + self.now.as_millis() as u64))
    }

    /// The date where the player is.
    pub fn today(&self) -> Day {
        self.moment().day()
    }

    /// The one way from a mode to another.
    fn enter(&mut self, mode: Mode) {
        self.autosave.put_draft_aside(&mut self.storage, self.mode.editor());
        (self.mode, self.hand) = (mode, self.hand.emptied());
        self.coaching.drop_wishes();
        self.teacher = Teacher::default();
        self.following = Following::default();
        self.splits.forget_game();
        self.events.push(Event::Jumped);
    }

    /// Brings the clock and the mark of help into line with the mode. Everything that changes a
    /// session ends with this, and nothing else starts or stops the clock.
    fn settle(&mut self) {
        let runs = self.mode.runs_clock(&self.round);
        if runs != self.is_timing() {
            self.round.clock.set_running(runs, self.now);
            self.autosave.note_clock(self.now);
        }
        self.settle_following();
        let coach_speaks = self.teach()
            || self.coaching.shows_hint()
            || self.landmark().is_some()
            || self.settings.meter && self.round.is_begun();
        if self.mode.gives_help(&self.round, coach_speaks) {
            self.give_up();
            self.mark_helped();
        }
        self.follow_speed();
    }

    fn mark_helped(&mut self) {
        let is_dnf = self.round.provenance.given_up.is_some();
        if !std::mem::replace(&mut self.round.save.assisted, true) {
            self.notify(Tone::News.says(if is_dnf { say!("now-dnf") } else { say!("now-helped") }));
            self.autosave.note_played();
        }
    }

    fn keep_game(&mut self) {
        self.autosave.keep_game(&mut self.storage, &mut self.round, self.now);
    }

    /// Tells the player something, by way of an [`Event::Notice`].
    pub(crate) fn notify(&mut self, notice: Notice) {
        log::debug!("notice: {}", notice.text());
        self.events.push(Event::Notice(notice));
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.storage.take_notices().into_iter().for_each(|notice| self.notify(notice));
        std::mem::take(&mut self.events)
    }

    /// The player's game.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// What the player is doing.
    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The solution, review or replay that is being watched.
    pub fn playback(&self) -> Option<&Playback> {
        self.mode.playback()
    }

    /// The editor, while it is open.
    pub fn editor(&self) -> Option<&Editor> {
        self.mode.editor()
    }

    /// The player's game, unless another is being watched.
    pub fn shown(&self) -> &Game {
        self.playback().map_or(self.round.game(), |playback| &playback.game)
    }

    /// The board on show. While the game [is paused](Self::is_paused), a front end draws only its tray.
    pub fn board(&self) -> &Board {
        self.editor().map_or(self.shown().board(), Editor::board)
    }

    /// What the clock on show reads.
    pub fn time(&self) -> Duration {
        self.playback().map_or(self.round.clock.time(self.now), Playback::time)
    }

    /// Whether the clock is running.
    pub fn is_timing(&self) -> bool {
        self.round.clock.is_running()
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        matches!(self.mode, Mode::Paused)
    }

    /// Whether the home screen is on show.
    pub fn is_home(&self) -> bool {
        matches!(self.mode, Mode::Home)
    }

    /// Whether the board on show takes moves.
    pub fn takes_moves(&self) -> bool {
        self.mode.takes_moves(&self.round)
    }

    /// Whether the player's game is on show, and won.
    pub fn shows_win(&self) -> bool {
        matches!(self.mode, Mode::Playing) && self.round.is_won()
    }

    /// The block that the keyboard acts on.
    pub fn chosen(&self) -> Option<BlockId> {
        self.hand.chosen.filter(|_| matches!(self.mode, Mode::Playing))
    }

    /// The hint on show; in a review, the best move of the position on show.
    pub fn hint(&self) -> Option<Hint> {
        if let Some(advice) = self.advice() {
            return Some(advice.hint());
        }
        let Some(playback) = self.playback() else { return self.coaching.hint(&self.round) };
        playback.review()?.point_at(playback.position())?.best.clone().map(Hint::Way)
    }

    /// Whether the hint may not be of a shortest solution, on a board where it usually is.
    pub(crate) fn has_doubt(&self) -> bool {
        self.coaching.has_doubt(&self.round)
    }

    /// What the coach knows of the distance to the goal. It looks only for a hint or the meter.
    pub fn to_go(&self) -> ToGo {
        self.coaching.to_go(&self.round)
    }

    /// The distance to the goal, in the round's metric, if the meter is on show.
    pub fn meter(&self) -> Option<ToGo> {
        (self.settings.meter && matches!(self.mode, Mode::Playing)).then(|| self.to_go())
    }

    /// What the player is waiting for.
    pub fn busy(&self) -> Option<Busy> {
        self.coaching.busy()
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Every won game.
    pub fn results(&self) -> &Results {
        self.storage.results()
    }

    /// The size in bytes of the large tables that would help the coach on this board, if there
    /// are such and they are not built yet.
    pub fn table_offer(&self) -> Option<u64> {
        self.table_build.offer(self.round.game().start())
    }

    /// How far the building of tables has come, from 0 to 1.
    pub fn table_progress(&self) -> Option<f32> {
        self.table_build.progress()
    }
}
