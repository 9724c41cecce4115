//! The presenter: a session, and what every front end keeps beside it.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::time::Duration;

use wiggleroom_core::Board;

use super::action::Sheet;
use super::double_tap::Screen;
use super::exchange::{Platform, Request};
use super::listed::Listed;
use super::notices::Notices;
use super::screenshots::Screenshots;
use crate::Pieces;
use crate::category::Category;
use crate::coach::Busy;
use crate::command::{Command, Event};
use crate::id::Id;
use crate::notice::{Notice, Tone};
use crate::pointing::Grip;
use crate::session::Session;

/// Says what is on the screen, and does what the player chooses there.
pub struct Presenter {
    pub(super) session: Session,
    pub(super) platform: Platform,
    pub(super) now: Duration,
    pub(super) sheet: Option<Sheet>,
    pub(super) listed: Listed,
    /// What takes a look at every block of the board on show, and is asked of each.
    pub(super) pieces: OnceCell<Pieces>,
    pub(super) stand_ins: OnceCell<Vec<bool>>,
    pub(super) notices: Notices,
    pub(super) shows_goal: bool,
    pub(super) grip: Option<Grip>,
    /// The file that Save writes this game to.
    pub(super) game_file: Option<(Id, PathBuf)>,
    /// Whether the next puzzle to arrive is one that the player wants solved.
    pub(super) wants_solution: bool,
    pub(super) screenshots: Screenshots,
    pub(super) requests: Vec<Request>,
    events: Vec<Event>,
    has_news: bool,
}

impl Presenter {
    /// The presenter of a session, at this time.
    pub fn new(session: Session, platform: Platform, now: Duration) -> Self {
        let (sheet, listed, notices, shows_goal, game_file, requests, events) = Default::default();
        let mut presenter = Self {
            session,
            platform,
            now,
            sheet,
            listed,
            pieces: OnceCell::new(),
            stand_ins: OnceCell::new(),
            notices,
            shows_goal,
            grip: None,
            game_file,
            wants_solution: false,
            screenshots: Screenshots::default(),
            requests,
            events,
            has_news: false,
        };
        if presenter.platform == Platform::Terminal && presenter.session.editor().is_some() {
            presenter.apply(Command::Return);
        }
        presenter
    }

    /// Tells the time, for all that is done until the next call.
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    /// Gives the session a command that comes from the board itself: a click, a drag, a stroke.
    pub fn apply(&mut self, command: Command) {
        let game = self.session.round().id().clone();
        self.wants_solution = false;
        self.session.apply(command, self.now);
        if *self.session.round().id() != game {
            self.notices.drop_all(Tone::News);
        }
        self.take_in_events();
    }

    /// Lets time pass, and says how soon to call again. With nothing going on, that is never.
    pub fn tick(&mut self) -> Option<Duration> {
        let wait = self.session.tick(self.now);
        self.take_in_events();
        self.has_news = false;
        let shows_date = self.session.is_home() || matches!(self.sheet, Some(Sheet::Calendar(_)));
        let midnight = shows_date.then(|| self.session.moment().rest_of_day());
        [wait, midnight, self.notices.tick(self.now)].into_iter().flatten().min()
    }

    /// Whether anything has been done since the last tick, so that the next should come at once.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub(super) fn take_in_events(&mut self) {
        self.has_news = true;
        (self.pieces, self.stand_ins) = Default::default();
        self.listed.follow(&self.session);
        for event in self.session.take_events() {
            if matches!(event, Event::Won | Event::Jumped) {
                self.listed.forget();
            }
            self.grip.take_if(|_| event == Event::Jumped);
            match event {
                Event::Notice(notice) => self.notices.add(notice),
                event => {
                    self.shows_goal = false;
                    self.events.push(event);
                }
            }
        }
        self.print_if_wished();
        if self.session.removals() == 0 {
            self.notices.drop_all(Tone::Undoable);
        }
    }

    /// What has happened on the board since the last call. Notices are not among it.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// What the platform is to do now.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Writes whatever is unsaved to storage at once. Call it before the program ends.
    pub fn close(&mut self) {
        self.session.close(self.now);
        self.take_in_events();
    }

    /// The session behind it.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The sheet that is open.
    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref()
    }

    /// The category that the records list. One that has no results gives way to all games.
    pub fn listed_category(&self) -> Option<&Category> {
        let Some(Sheet::Records(Some(category))) = &self.sheet else { return None };
        (!self.session.results().scores(Some(category)).is_empty()).then_some(category)
    }

    /// The notice on show.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.shown()
    }

    /// Whether the goal, or the whole picture, is shown in place of the board.
    pub fn shows_goal(&self) -> bool {
        self.shows_goal
    }

    /// The tiles at their goal, while that is shown.
    pub fn shown_goal(&self) -> Option<Board> {
        let board = Some(self.session.board()).filter(|_| self.shows_goal)?;
        board.arranged(&Vec::from_iter(board.ids().filter_map(|id| board.target(id)))).ok()
    }

    /// What [`DoubleTap`](super::DoubleTap) compares. `is_covered` says whether a menu or a dialog
    /// of the front end's own is open.
    pub fn screen(&self, is_covered: bool) -> Screen {
        Screen {
            mode: std::mem::discriminant(self.session.mode()),
            is_won: self.session.round().is_won(),
            is_making: self.session.busy() == Some(Busy::Puzzle),
            has_sheet: self.sheet.is_some(),
            notices: self.notices.standing(),
            removals: self.session.removals(),
            is_covered,
        }
    }
}
