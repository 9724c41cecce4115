//! The terminal game's state: the presenter, and what only this front end needs to know.

use std::time::Duration;

use ratatui::layout::Rect;
use wiggleroom_play::presenter::{Arrival, Platform, Request};
use wiggleroom_play::{Action, Command, Event, Presenter, Session};

use crate::board::{Fit, Motion, Scroll};
use crate::choice::{Asked, Choice};
use crate::colours::Colours;
use crate::pointer::Pointer;
use crate::prompt::Prompt;
use crate::sheets::List;

/// The time between two frames while something moves, and while milliseconds are shown.
const FRAME: Duration = Duration::from_millis(16);
const FAST_CLOCK: Duration = Duration::from_millis(70);

pub(crate) struct App {
    pub(crate) presenter: Presenter,
    pub(crate) colours: Colours,
    pub(crate) now: Duration,
    pub(crate) has_left: bool,

    /// The open menu, by its place in the bar.
    pub(crate) menu: Option<usize>,
    /// That menu or the presenter's sheet, as the last frame showed it.
    pub(crate) list: Option<List>,
    pub(crate) prompt: Option<Prompt>,
    /// The chosen block is ringed only for a player who is using the keyboard.
    pub(crate) shows_chosen: bool,
    pub(crate) motion: Motion,
    pub(crate) scroll: Scroll,
    pub(crate) pointer: Pointer,

    /// Where the last frame put the board, and the things that can be clicked, the topmost last.
    /// A terminal that is too small has no board.
    pub(crate) fit: Option<Fit>,
    pub(crate) buttons: Vec<(Rect, Choice)>,
}

impl App {
    pub(crate) fn new(session: Session, colours: Colours) -> Self {
        Self {
            presenter: Presenter::new(session, Platform::Terminal, Duration::ZERO),
            colours,
            now: Duration::ZERO,
            has_left: false,
            menu: None,
            list: None,
            prompt: None,
            shows_chosen: false,
            motion: Motion::default(),
            scroll: Scroll::default(),
            pointer: Pointer::default(),
            fit: None,
            buttons: Vec::new(),
        }
    }

    pub(crate) fn session(&self) -> &Session {
        self.presenter.session()
    }

    pub(crate) fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.presenter.set_time(now);
    }

    pub(crate) fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Nothing => {}
            Choice::Act(action) if !self.presenter.is_enabled(&action) => {}
            Choice::Act(action) => {
                self.menu = None;
                self.presenter.act(action);
            }
            Choice::Menu(index) => {
                self.presenter.act(Action::CloseSheet);
                self.menu = Some(index);
            }
            Choice::Ask(asked) => self.prompt = Some(Prompt::new(asked)),
            Choice::Close if self.prompt.is_some() => self.prompt = None,
            Choice::Close if self.menu.is_some() => self.menu = None,
            Choice::Close => self.presenter.act(Action::CloseSheet),
        }
    }

    /// Lets time pass, and says how soon the screen will next change by itself.
    pub(crate) fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.set_time(now);
        self.presenter.follow_language();
        self.presenter.take_requests().into_iter().for_each(|request| self.serve(request));
        let presenter_wait = self.presenter.tick();
        for event in self.presenter.take_events() {
            self.motion.take(&event, now);
            if matches!(event, Event::Jumped | Event::Blocked(..)) {
                self.scroll.follow_afresh();
            }
        }
        let waits = [
            presenter_wait,
            (self.is_animated() && self.motion.is_going_on(now)).then_some(FRAME),
            (self.presenter.has_exact_clock() && self.session().is_timing()).then_some(FAST_CLOCK),
        ];
        waits.into_iter().flatten().min()
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Open(wanted) => self.choose(Choice::Ask(Asked::Open(wanted))),
            Request::Save(file) => match file.path.clone() {
                Some(path) => self.presenter.receive(file.write_to(&path)),
                None => self.choose(Choice::Ask(Asked::Save(file))),
            },
            Request::Copy(text) => self.presenter.receive(Arrival::NotCopied(text)),
            Request::Exit => self.has_left = true,
            // The presenter offers a terminal nothing that leads to these.
            Request::Paste | Request::Read(_) | Request::Picture { .. } | Request::Reload => {}
        }
    }

    pub(crate) fn is_animated(&self) -> bool {
        !self.session().settings().reduced_motion
    }

    /// Pauses a running clock and saves, for the program is about to be stopped.
    #[cfg_attr(not(any(unix, test)), expect(dead_code, reason = "only Unix stops a program"))]
    pub(crate) fn suspend(&mut self, now: Duration) {
        self.set_time(now);
        self.pointer = Pointer::default();
        self.presenter.lose_hold();
        if self.session().is_timing() {
            self.presenter.apply(Command::Pause(true));
        }
        self.presenter.close();
    }
}
