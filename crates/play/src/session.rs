//! The session: commands in, a view out. This file holds its state and what can be seen of it.
//!
//! | in `session/` | what it does |
//! |---|---|
//! | `rounds.rs` | takes each command, and begins, ends and saves games |
//! | `moving.rs` | turns clicks, drags and keys into moves |
//! | `coaching.rs` | decides what to search for next, and gives hints |
//! | `watching.rs` | steers solutions, reviews and replays |
//! | `table_build.rs` | builds the large lookup tables on request |
//! | `words.rs` | says what is going on |

mod coaching;
mod moving;
mod rounds;
mod table_build;
mod watching;
mod words;

use std::time::Duration;

pub(crate) use rounds::check_playable;
use wiggleroom_core::{BlockId, Board, Game, Level, text};
use wiggleroom_solver::Tables;

use crate::coach::Guide;
use crate::storage::Storage;
use crate::worker::Worker;
use crate::{
    Editor, Event, OwnLevel, Playback, Record, Review, Round, Settings, Shelf, Start, Stats,
};

/// How often to look for a reply while a search runs.
const POLL: Duration = Duration::from_millis(5);

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Busy {
    /// A hint.
    Hint,
    /// A solution to watch.
    Solution,
    /// A puzzle that is being made.
    Puzzle,
}

/// Everything that happens between starting the program and leaving it.
///
/// Times called `now` come from any clock that never runs backwards.
pub struct Session {
    round: Round,
    settings: Settings,
    storage: Storage,
    now: Duration,
    events: Vec<Event>,
    /// While paused: whether the clock was running before.
    pause: Option<bool>,
    /// The block that the keyboard acts on.
    chosen: Option<BlockId>,
    /// While a block is dragged: how many moves had been played before.
    drag_base: Option<usize>,
    /// When the game should next be written to storage, and the earliest that it may be.
    save_due: Option<Duration>,
    save_allowed: Duration,
    /// Whether the last win beat an earlier best: in moves on a level, in time on a deal.
    set_a_best: bool,

    guide: Guide,
    wish: coaching::Wish,
    worker: Box<dyn Worker>,
    asked: Option<coaching::Question>,
    /// Whether the worker has searched this round's puzzle.
    is_warm: bool,
    order: Option<coaching::Order>,
    table_build: table_build::TableBuild,

    playback: Option<Playback>,
    review: Option<Review>,
    editor: Option<Editor>,
}

impl Session {
    /// A session that keeps its files in this home and searches on a thread.
    #[cfg(not(target_family = "wasm"))]
    pub fn at_home(home: &crate::Home, start: Start) -> Self {
        home.sweep_up();
        let tables = home.tables();
        let worker = Box::new(crate::worker::Thread::new(tables.clone()));
        let mut session = Self::new(Box::new(home.clone()), worker, start);
        session.table_build = table_build::TableBuild::new(tables);
        session
    }

    /// A session on any shelf, with any worker.
    pub fn new(shelf: Box<dyn Shelf>, worker: Box<dyn Worker>, start: Start) -> Self {
        let mut storage = Storage::new(shelf);
        let first_level = Level::all().next().expect("there are built-in levels");
        // Read even when another game is asked for, so that a damaged one is never written over.
        let resumed = storage.game().filter(|save| check_playable(save.game.start()).is_ok());
        let mut session = Self {
            round: resumed.map_or_else(|| Round::of_level(first_level), Round::new),
            settings: storage.settings(),
            storage,
            now: Duration::ZERO,
            events: Vec::new(),
            pause: None,
            chosen: None,
            drag_base: None,
            save_due: None,
            save_allowed: Duration::ZERO,
            set_a_best: false,
            guide: Guide::default(),
            wish: coaching::Wish::Nothing,
            worker,
            asked: None,
            is_warm: false,
            order: None,
            table_build: table_build::TableBuild::new(Tables::default()),
            playback: None,
            review: None,
            editor: None,
        };
        session.start(start);
        session
    }

    /// Lets time pass, and says how soon to call again. With nothing going on, that is never.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.now = now;
        self.advance_playback();
        self.think();
        if let Some(notice) = self.table_build.take_outcome() {
            self.notify(notice);
        }
        if self.save_due.is_some_and(|due| due <= now) {
            self.keep_game();
        }
        let next_second = Duration::from_millis(1000 - u64::from(self.time().subsec_millis()));
        let waits = [
            self.asked.as_ref().map(|_| POLL),
            self.table_progress().map(|_| 20 * POLL),
            self.round.clock.is_running().then_some(next_second),
            self.save_due.map(|due| due.saturating_sub(now)),
            self.playback.as_ref().and_then(Playback::due).map(|due| due.saturating_sub(now)),
        ];
        waits.into_iter().flatten().min()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        for notice in std::mem::take(&mut self.storage.notices) {
            self.notify(notice);
        }
        std::mem::take(&mut self.events)
    }

    /// Tells the player something, by way of an [`Event::Notice`].
    pub fn notify(&mut self, notice: impl ToString) {
        let notice = text::printable(&notice.to_string());
        log::debug!("notice: {notice}");
        self.events.push(Event::Notice(notice));
    }

    /// The player's game.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The game on show: the player's, unless something is being watched.
    pub fn shown(&self) -> &Game {
        self.playback.as_ref().map_or(self.round.game(), |playback| &playback.game)
    }

    /// The board on show. A front end hides it while the game [is paused](Self::is_paused).
    pub fn board(&self) -> &Board {
        self.shown().board()
    }

    /// What the clock on show reads.
    pub fn time(&self) -> Duration {
        self.playback.as_ref().map_or(self.round.clock.time(self.now), Playback::time)
    }

    /// Whether the clock is running.
    pub fn is_timing(&self) -> bool {
        self.round.clock.is_running()
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    /// Whether the board on show takes moves.
    pub fn takes_moves(&self) -> bool {
        self.playback.is_none() && !self.is_paused() && !self.round.is_won()
    }

    /// The block that the keyboard acts on.
    pub fn chosen(&self) -> Option<BlockId> {
        self.chosen.filter(|_| self.playback.is_none())
    }

    /// The solution, review or replay that is being watched.
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// The coach's notes, while a game is reviewed.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Every won game, the oldest first.
    pub fn records(&self) -> &[Record] {
        &self.storage.records
    }

    /// The results in a [category](Round::category).
    pub fn stats(&self, category: &str) -> Stats {
        Stats::of(self.records(), category)
    }

    /// The categories that have records, each with its title, the last played first.
    pub fn categories(&self) -> Vec<(String, String)> {
        let mut seen = std::collections::HashSet::new();
        let filed = self
            .records()
            .iter()
            .rev()
            .filter_map(|record| Some((record.category.as_ref()?, record)));
        filed
            .filter(|(category, _)| seen.insert(*category))
            .map(|(category, record)| (category.clone(), record.title()))
            .collect()
    }

    /// Picks up the records and levels that other copies of the game have added.
    pub fn refresh(&mut self) {
        self.storage.refresh();
    }

    /// The player's own levels, the oldest first.
    pub fn own_levels(&self) -> impl Iterator<Item = &OwnLevel> {
        self.storage.levels.values()
    }

    /// Keeps a puzzle among the player's levels.
    pub fn keep_level(&mut self, name: &str, board: &Board) {
        self.storage.keep_level(name, board);
    }

    /// Takes one of the player's levels off the list.
    pub fn remove_level(&mut self, level: &OwnLevel) {
        self.storage.remove_level(level);
    }

    /// Opens the editor on a puzzle, or with `None` closes it. The game's clock stops meanwhile.
    pub fn edit(&mut self, board: Option<Board>) {
        self.round.clock.stop(self.now);
        self.editor = board.map(Editor::new);
    }

    /// The editor, while it is open.
    pub fn editor(&mut self) -> Option<&mut Editor> {
        self.editor.as_mut()
    }
}
