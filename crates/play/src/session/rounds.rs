//! The door for commands, and the life of a round: begun, paused, saved and won.

use std::time::Duration;

use web_time::Instant;
use wiggleroom_core::save::Save;
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Game, Kind, Size, text};
use wiggleroom_solver::Family;

use super::Session;
use super::coaching::{Order, Wish};
use crate::coach::Guide;
use crate::{Command, Event, MAX_TILE_SIDE, Record, Round, Settings, Start, format, fresh_seed};

/// While only the clock changes, the game is saved this often.
const CLOCK_SAVE: Duration = Duration::from_secs(15);

/// Refuses boards that are too large to be drawn and played.
pub(crate) fn check_playable(board: &Board) -> Result<(), String> {
    let size = board.size();
    if board.kind() == Kind::Tiles && size.width.max(size.height) > MAX_TILE_SIDE {
        return Err(format!(
            "tile boards can be played up to {MAX_TILE_SIDE}x{MAX_TILE_SIDE}, and this one is {size}; \
             `wiggleroom solve` takes larger ones"
        ));
    }
    Ok(())
}

impl Start {
    /// The game in a file or a pasted text: a save with its history, or any form of puzzle.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let text = text::decode(bytes).map_err(|error| error.to_string())?;
        let save = if text.trim_start().starts_with('<') {
            Save::from_xml(&text).map_err(|error| error.to_string())?
        } else {
            Save::new(Game::new(text.parse::<Board>().map_err(|error| error.to_string())?))
        };
        check_playable(save.game.start())?;
        Ok(Self::Game(Box::new(save)))
    }

    /// Says why this game cannot be played, if it cannot.
    pub fn check(&self) -> Result<(), String> {
        self.clone().round().map(drop)
    }

    fn round(self) -> Result<Option<Round>, String> {
        let round = match self {
            Self::Resume => return Ok(None),
            Self::Deal { size, goal, seed } => {
                Round::dealt(size, &goal, seed).map_err(|error| error.to_string())?
            }
            Self::Level(level) => Round::of_level(level),
            Self::Game(save) => Round::new(*save),
        };
        check_playable(round.game().start())?;
        Ok(Some(round))
    }
}

impl Session {
    /// Carries out a command. One that makes no sense at the moment does nothing.
    pub fn apply(&mut self, command: Command, now: Duration) {
        self.now = now;
        if !matches!(command, Command::Drag(..) | Command::Choose(_) | Command::Hover(_)) {
            self.drag_base = None;
        }
        match command {
            Command::Start(start) => self.start(start),
            Command::New => self.start_another(),
            Command::Restart => self.begin(self.round.restarted()),
            Command::Generate(family, par) => {
                self.order = Some(Order::made_to_measure(family, par))
            }
            Command::Daily => self.order = Some(Order::daily(format::wall_clock())),
            Command::StopGenerating => self.order = None,
            Command::Click(block, direction) => self.click(block, direction),
            Command::Hover(block) => self.hover(block),
            Command::Drag(block, position) => self.drag(block, position),
            Command::Release => {}
            Command::Arrow(direction) => self.arrow(direction),
            Command::Choose(block) => self.choose(block),
            Command::ChooseToward(direction) => self.choose_toward(direction),
            Command::ChooseNext(forwards) => self.choose_next(forwards),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Pause(pause) => self.pause(pause),
            Command::Hint => self.wish_for_hint(),
            Command::ShowSolution => self.wish_for_solution(),
            Command::Review => self.begin_review(),
            Command::Replay(record) => self.begin_replay(&record),
            Command::Watch(watch) => self.watch(watch),
            Command::Settings(settings) => self.change_settings(settings),
            Command::Picture(picture) => self.set_picture(picture),
            Command::BuildTables(true) => self.table_build.begin(self.round.game().start()),
            Command::BuildTables(false) => self.table_build.cancel(),
        }
    }

    pub(super) fn start(&mut self, start: Start) {
        match start.round() {
            Ok(Some(round)) => self.begin(round),
            Ok(None) => {}
            Err(cause) => self.notify(format!("Cannot start that game: {cause}.")),
        }
    }

    fn start_another(&mut self) {
        let start = self.round.game().start();
        if start.kind() == Kind::Tiles {
            let picture = self.round.save.picture.clone();
            self.start(Start::Deal {
                size: start.size(),
                goal: Goal::of(start),
                seed: fresh_seed(),
            });
            self.round.save.picture = picture;
        } else if let Some(level) = self.round.next_level() {
            self.start(Start::Level(level));
        } else {
            let par = self.round.par.length().unwrap_or(30).clamp(10, 100);
            self.order = Some(Order::made_to_measure(Family::Klotski, par));
        }
    }

    pub(super) fn begin(&mut self, round: Round) {
        log::debug!("new game: {} ({})", round.title(), text::position(round.game().start()));
        self.round = round;
        (self.pause, self.chosen, self.order, self.editor) = (None, None, None, None);
        (self.set_a_best, self.is_warm) = (false, false);
        self.stop_watching();
        self.forget_route();
        self.changed();
    }

    /// The board has changed other than by a move, so what the coach knew no longer holds.
    pub(super) fn forget_route(&mut self) {
        self.guide = Guide::default();
        self.wish = Wish::Nothing;
    }

    fn pause(&mut self, pause: bool) {
        if pause && self.takes_moves() {
            self.pause = Some(self.round.clock.is_running());
            self.round.clock.stop(self.now);
            self.changed();
        } else if !pause && self.pause.take() == Some(true) {
            self.round.clock.start(self.now);
            self.changed();
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        if settings.meter && !self.round.is_won() && !self.round.game().played().is_empty() {
            self.mark_assisted();
        }
        self.settings = settings;
        self.storage.keep_settings(&settings);
    }

    /// A picture needs tiles, so on a block puzzle it begins a game of Fifteen.
    fn set_picture(&mut self, picture: Option<Vec<u8>>) {
        if picture.is_some() && self.round.game().start().kind() != Kind::Tiles {
            self.start(Start::deal(Size::new(4, 4)));
        }
        self.round.save.picture = picture;
        self.changed();
    }

    pub(super) fn mark_assisted(&mut self) {
        self.round.save.assisted = true;
        self.changed();
    }

    pub(super) fn win(&mut self) {
        self.round.clock.stop(self.now);
        self.round.save.time = self.round.clock.time(self.now);
        self.storage.refresh();
        let record = Record::of(&self.round, format::wall_clock());
        let before =
            record.category.as_ref().map(|category| self.stats(category)).unwrap_or_default();
        let is_better = match self.round.save.level {
            Some(_) => before.best_moves.is_some_and(|best| record.moves < best),
            None => before.best_time().is_some_and(|best| record.time() < best),
        };
        self.set_a_best = is_better && !record.assisted;
        log::debug!("won: {}", self.round.result());
        self.storage.keep_record(record);
        self.keep_game();
        self.events.push(Event::Won);
    }

    /// The game as it would be saved now.
    pub fn to_xml(&mut self) -> String {
        self.round.save.time = self.round.clock.time(self.now);
        self.round.save.to_xml()
    }

    /// Writes whatever is unsaved to storage at once. Call it before the program ends.
    pub fn close(&mut self, now: Duration) {
        self.now = now;
        if self.save_due.is_some() || self.is_timing() {
            self.keep_game();
        }
        self.storage.try_again();
    }

    pub(super) fn changed(&mut self) {
        self.save_due = Some(self.save_allowed);
    }

    /// Saving waits twenty times as long as it last took, so that neither a slow disk nor a very
    /// long game holds up a fast player.
    pub(super) fn keep_game(&mut self) {
        let began = Instant::now();
        self.round.save.time = self.round.clock.time(self.now);
        self.storage.keep_game(&self.round.save);
        self.save_allowed = self.now + (20 * began.elapsed()).min(CLOCK_SAVE);
        self.save_due = self.is_timing().then(|| self.now + CLOCK_SAVE);
    }
}
