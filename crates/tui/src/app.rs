//! The terminal game's state: the session, and what only this front end needs to know.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use ratatui::crossterm::event::{Event as Input, KeyEventKind};
use ratatui::layout::Rect;
use wiggleroom_core::Board;
use wiggleroom_play::{Command, Event, Session};

use crate::action::Action;
use crate::board::{Fit, Motion};
use crate::colours::Colours;
use crate::mouse::Mouse;
use crate::prompt::Prompt;
use crate::sheets::Sheet;

/// The time between two frames while something moves, and while milliseconds are shown.
const FRAME: Duration = Duration::from_millis(16);
const FAST_CLOCK: Duration = Duration::from_millis(70);

pub(crate) struct App {
    pub(crate) session: Session,
    pub(crate) colours: Colours,
    pub(crate) now: Duration,
    pub(crate) has_left: bool,

    pub(crate) sheet: Option<Sheet>,
    pub(crate) prompt: Option<Prompt>,
    /// The first is on show, until `notice_ends`.
    pub(crate) notices: VecDeque<String>,
    notice_ends: Option<Duration>,
    pub(crate) shows_goal: bool,
    /// The chosen block is ringed only for a player who is using the keyboard.
    pub(crate) shows_chosen: bool,
    pub(crate) motion: Motion,
    pub(crate) mouse: Mouse,
    /// The file that Save writes to, and the start of the game that is in it.
    pub(crate) game_file: Option<(PathBuf, Board)>,

    /// Where the last frame put the board, and the things that can be clicked, the topmost last.
    /// A terminal that is too small has no board.
    pub(crate) fit: Option<Fit>,
    pub(crate) buttons: Vec<(Rect, Action)>,
}

impl App {
    pub(crate) fn new(session: Session, colours: Colours) -> Self {
        Self {
            session,
            colours,
            now: Duration::ZERO,
            has_left: false,
            sheet: None,
            prompt: None,
            notices: VecDeque::new(),
            notice_ends: None,
            shows_goal: false,
            shows_chosen: false,
            motion: Motion::default(),
            mouse: Mouse::default(),
            game_file: None,
            fit: None,
            buttons: Vec::new(),
        }
    }

    pub(crate) fn handle(&mut self, input: &Input, now: Duration) {
        self.now = now;
        match input {
            Input::Key(key) if key.kind != KeyEventKind::Release => self.take_key(*key),
            Input::Mouse(mouse) => self.take_mouse(*mouse),
            Input::Paste(text) => match &mut self.prompt {
                Some(prompt) => prompt.type_in(text.trim()),
                None => self.paste(text),
            },
            _ => {}
        }
    }

    pub(crate) fn apply(&mut self, command: Command) {
        self.shows_goal = false;
        self.session.apply(command, self.now);
    }

    /// Lets time pass, and says how soon the screen will next change by itself.
    pub(crate) fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.now = now;
        let session_wait = self.session.tick(now);
        for event in self.session.take_events() {
            match event {
                Event::Notice(notice) if !self.notices.contains(&notice) => {
                    self.notices.push_back(notice);
                }
                event => self.motion.take(&event, now),
            }
        }
        let waits = [
            session_wait,
            self.time_notices(),
            (self.is_animated() && self.motion.is_going_on(now)).then_some(FRAME),
            (self.shows_speed() && self.session.is_timing()).then_some(FAST_CLOCK),
        ];
        waits.into_iter().flatten().min()
    }

    pub(crate) fn is_animated(&self) -> bool {
        !self.session.settings().reduced_motion
    }

    /// Each notice stays for as long as it takes to read. Says how much of that is left.
    fn time_notices(&mut self) -> Option<Duration> {
        if self.notice_ends.is_some_and(|end| end <= self.now) {
            self.dismiss_notice();
        }
        let letters = self.notices.front()?.len().min(400) as u64;
        let reading = Duration::from_millis(2000 + 80 * letters);
        Some(self.notice_ends.get_or_insert(self.now + reading).saturating_sub(self.now))
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.notices.pop_front();
        self.notice_ends = None;
    }
}
