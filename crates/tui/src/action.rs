//! The things that menus, buttons and shortcuts do: each with one name and one effect.

use wiggleroom_core::{Kind, Level, Size};
use wiggleroom_play::{Colouring, Command, OwnLevel, Playback, Settings, Start, Theme, Watch};

use crate::app::App;
use crate::prompt::{Prompt, Question};
use crate::sheets::Topic;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Nothing,
    New,
    Next,
    Restart,
    Level(&'static Level),
    OwnLevel(Box<OwnLevel>),
    Deal(Size),
    Daily,
    Save,
    Exit,
    Undo,
    Redo,
    Pause,
    Hint,
    Solution,
    Review,
    Goal,
    /// Replays the record at this place among the session's.
    Replay(usize),
    Watch(Watch),
    RunOrHold,
    Faster(bool),
    Change(Setting),
    /// Opens a sheet: at one of its tabs, or where the game in hand is.
    Show(Topic, Option<usize>),
    Ask(Question),
    /// Closes whatever is on top.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Meter,
    Theme(Theme),
    ReducedMotion,
    Colouring(Colouring),
    HoverToSlide,
    KeysMoveGap,
    SpeedFigures,
}

impl Setting {
    /// The settings with this one chosen, or with `false` turned off if it can be.
    fn set(self, mut settings: Settings, is_on: bool) -> Settings {
        match self {
            Self::Meter => settings.meter = is_on,
            Self::Theme(theme) => settings.theme = theme,
            Self::ReducedMotion => settings.reduced_motion = is_on,
            Self::Colouring(colouring) => settings.colouring = colouring,
            Self::HoverToSlide => settings.hover_to_slide = is_on,
            Self::KeysMoveGap => settings.keys_move_gap = is_on,
            Self::SpeedFigures => settings.speed_figures = is_on,
        }
        settings
    }

    pub(crate) fn is_on(self, settings: Settings) -> bool {
        self.set(settings, true) == settings
    }
}

impl App {
    pub(crate) fn is_enabled(&self, action: &Action) -> bool {
        let (session, round) = (&self.session, self.session.round());
        let is_playing = session.playback().is_none() && !session.is_paused();
        match action {
            Action::Undo | Action::Review => is_playing && !round.game().played().is_empty(),
            Action::Redo => session.takes_moves() && !round.game().undone().is_empty(),
            Action::Hint | Action::Solution => session.takes_moves(),
            Action::Pause => session.is_paused() || session.takes_moves(),
            Action::Next => is_playing && round.is_won(),
            Action::Goal => is_playing && self.plays_tiles(),
            Action::Watch(Watch::PlayOn) => session.playback().is_some_and(Playback::can_play_on),
            _ => true,
        }
    }

    fn plays_tiles(&self) -> bool {
        self.session.round().game().start().kind() == Kind::Tiles
    }

    pub(crate) fn act(&mut self, action: Action) {
        if action == Action::Nothing || !self.is_enabled(&action) {
            return;
        }
        if action == Action::Back {
            return self.go_back();
        }
        (self.sheet, self.prompt) = (None, None);
        match action {
            Action::New if !self.plays_tiles() => self.show(Topic::Picker, None),
            Action::Show(topic, tab) => self.show(topic, tab),
            Action::Ask(question) => self.prompt = Some(Prompt::new(question, &self.session)),
            Action::Save => self.save(),
            Action::Exit => self.has_left = true,
            Action::Goal => self.shows_goal ^= true,
            action => self.command_for(action).into_iter().for_each(|command| self.apply(command)),
        }
    }

    fn command_for(&self, action: Action) -> Option<Command> {
        let (session, settings) = (&self.session, self.session.settings());
        Some(match action {
            Action::New | Action::Next => Command::New,
            Action::Restart => Command::Restart,
            Action::Level(level) => Command::Start(Start::Level(level)),
            Action::OwnLevel(level) => Command::Start(level.start()),
            Action::Deal(size) => Command::Start(Start::deal(size)),
            Action::Daily => Command::Daily,
            Action::Undo => Command::Undo,
            Action::Redo => Command::Redo,
            Action::Pause => Command::Pause(!session.is_paused()),
            Action::Hint => Command::Hint,
            Action::Solution => Command::ShowSolution,
            Action::Review => Command::Review,
            Action::Replay(index) => Command::Replay(session.records().get(index)?.clone().into()),
            Action::Watch(watch) => Command::Watch(watch),
            Action::RunOrHold => Command::Watch(Watch::Run(!session.playback()?.is_running())),
            Action::Faster(is_faster) => {
                let (speed, mut speeds) = (session.playback()?.speed(), Playback::SPEEDS.iter());
                Command::Watch(Watch::Speed(*if is_faster {
                    speeds.find(|&&other| other > speed)?
                } else {
                    speeds.rfind(|&&other| other < speed)?
                }))
            }
            Action::Change(setting) => {
                Command::Settings(setting.set(settings, !setting.is_on(settings)))
            }
            _ => return None,
        })
    }

    /// With nothing left to close, this opens the Game menu.
    fn go_back(&mut self) {
        if self.prompt.take().is_some() || self.sheet.take().is_some() {
            return;
        }
        if !self.notices.is_empty() {
            self.dismiss_notice();
        } else if self.shows_goal {
            self.shows_goal = false;
        } else if self.session.busy() == Some(wiggleroom_play::Busy::Puzzle) {
            self.apply(Command::StopGenerating);
        } else if self.session.playback().is_some() {
            self.apply(Command::Watch(Watch::Close));
        } else {
            self.show(Topic::Menu, None);
        }
    }
}
