//! The keyboard. Keys go by the names that the player is shown: `H`, `Shift+←`, `Ctrl+Z`.

use wiggleroom_core::Direction;

use super::action::{Action, Sheet, Tab};
use super::exchange::{Platform, Wanted};
use super::state::Presenter;
use crate::command::{Command, Draft, Watch};
use crate::say;
use crate::settings::Setting;

/// Where a key is the game's to take.
#[derive(Clone, Copy, PartialEq, Eq)]
enum On {
    All,
    /// A browser keeps these for itself.
    NoPage,
    /// These stand in for keys that a terminal may not be able to tell.
    Terminal,
    /// While a solution, a review or a replay is on show.
    Watching,
    /// While a win is.
    Won,
}

const SHARE: &str = "C";

/// Of an action's keys, menus show the first.
const SHORTCUTS: &[(&str, On, Action)] = &[
    ("Space", On::Watching, Action::RunOrHold),
    ("Enter", On::Watching, Action::RunOrHold),
    ("←", On::Watching, Action::Do(Command::Watch(Watch::Back))),
    ("A", On::Watching, Action::Do(Command::Watch(Watch::Back))),
    ("→", On::Watching, Action::Do(Command::Watch(Watch::Forward))),
    ("D", On::Watching, Action::Do(Command::Watch(Watch::Forward))),
    ("Home", On::Watching, Action::Do(Command::Watch(Watch::Seek(0)))),
    ("End", On::Watching, Action::Do(Command::Watch(Watch::Seek(usize::MAX)))),
    ("+", On::Watching, Action::Faster(true)),
    ("=", On::Watching, Action::Faster(true)),
    ("↑", On::Watching, Action::Faster(true)),
    ("-", On::Watching, Action::Faster(false)),
    ("↓", On::Watching, Action::Faster(false)),
    ("O", On::Watching, Action::Do(Command::Watch(Watch::PlayOn))),
    ("C", On::Watching, Action::CopyMoves),
    ("Ctrl+Z", On::All, Action::Do(Command::Undo)),
    ("U", On::All, Action::Do(Command::Undo)),
    ("Ctrl+Y", On::All, Action::Do(Command::Redo)),
    ("Ctrl+Shift+Z", On::All, Action::Do(Command::Redo)),
    ("Shift+U", On::All, Action::Do(Command::Redo)),
    ("H", On::All, Action::Do(Command::Hint)),
    ("Shift+H", On::All, Action::Do(Command::ShowSolution)),
    ("K", On::All, Action::Do(Command::Landmark)),
    ("Shift+P", On::All, Action::Do(Command::Print)),
    ("M", On::All, Action::Toggle(Setting::Meter)),
    ("V", On::All, Action::Do(Command::Review)),
    ("P", On::All, Action::Pause),
    ("G", On::All, Action::Goal),
    ("L", On::All, Action::Show(Sheet::Picker(Tab::Games))),
    ("Shift+L", On::All, Action::Do(Command::Home)),
    ("T", On::All, Action::Show(Sheet::Records(None))),
    ("Ctrl+N", On::NoPage, Action::New),
    ("Shift+N", On::All, Action::New),
    ("Enter", On::Won, Action::Next),
    ("Space", On::Won, Action::Next),
    ("N", On::All, Action::Next),
    ("Ctrl+R", On::NoPage, Action::Do(Command::Restart)),
    ("Shift+R", On::All, Action::Do(Command::Restart)),
    ("Ctrl+E", On::NoPage, Action::Do(Command::OpenEditor(Draft::Latest))),
    ("Shift+E", On::All, Action::Do(Command::OpenEditor(Draft::Latest))),
    ("Ctrl+O", On::All, Action::Open(Wanted::Game)),
    ("Ctrl+S", On::All, Action::Save),
    ("F12", On::Terminal, Action::SaveAs),
    ("Ctrl+Shift+S", On::NoPage, Action::SaveAs),
    // The window and the page hear of these two as a copy and a paste, not as keys.
    ("Ctrl+C", On::All, Action::CopyText),
    ("Ctrl+V", On::All, Action::Paste),
    ("F1", On::NoPage, Action::Show(Sheet::Keys)),
    ("?", On::All, Action::Show(Sheet::Keys)),
    ("Ctrl+Q", On::NoPage, Action::Exit),
    ("Q", On::Terminal, Action::Exit),
    ("Ctrl+C", On::Terminal, Action::Exit),
];

/// A part of the help on keys: its heading, and what can be done, each with how.
#[derive(Clone, Debug)]
pub struct KeyHelp {
    /// Its heading.
    pub name: String,
    /// What can be done, and how.
    pub lines: Vec<(String, String)>,
}

impl Presenter {
    fn shortcuts(&self) -> impl Iterator<Item = &'static (&'static str, On, Action)> {
        SHORTCUTS.iter().filter(|(_, on, action)| {
            self.offers(action)
                && match on {
                    On::All => true,
                    On::NoPage => !matches!(self.platform, Platform::Page(_)),
                    On::Terminal => self.platform == Platform::Terminal,
                    On::Won => self.session.shows_win(),
                    On::Watching => self.session.playback().is_some(),
                }
        })
    }

    /// Share, while a daily puzzle's win is on show.
    fn share(&self) -> Option<Action> {
        self.session.round().day().filter(|_| self.session.shows_win()).map(Action::Share)
    }

    pub(super) fn shortcut(&self, action: &Action) -> Option<&'static str> {
        let action = match action {
            Action::Show(Sheet::Records(_)) => &Action::Show(Sheet::Records(None)),
            Action::Do(Command::Return) => return Some("Esc"),
            Action::Share(_) if self.share().as_ref() == Some(action) => return Some(SHARE),
            _ if let Some(key) = self.speed_shortcut(action) => return Some(key),
            other => other,
        };
        self.shortcuts().find(|shortcut| shortcut.2 == *action).map(|shortcut| shortcut.0)
    }

    /// The direction that an arrow key or one of WASD stands for.
    pub fn direction_of(key: &str) -> Option<Direction> {
        match key {
            "↑" | "W" => Some(Direction::Up),
            "↓" | "S" => Some(Direction::Down),
            "←" | "A" => Some(Direction::Left),
            "→" | "D" => Some(Direction::Right),
            _ => None,
        }
    }

    /// Does what a key stands for, and says whether it stands for anything. Under a sheet only
    /// Esc and Exit do, and Undo after a removal.
    pub fn press(&mut self, key: &str) -> bool {
        let shortcut = self.shortcuts().find(|shortcut| shortcut.0 == key);
        let action = match shortcut.map(|shortcut| shortcut.2.clone()) {
            _ if key == "Esc" => self.can_go_back().then_some(Action::Back),
            Some(Action::Do(Command::Undo)) if self.session.removals() > 0 => {
                Some(Command::Undo.into())
            }
            action if self.sheet.is_some() => action.filter(|action| *action == Action::Exit),
            _ if let Some(action) = self.speed_key(key) => Some(action),
            None if key == SHARE => self.share(),
            None if self.session.is_home() => {
                ["Enter", "Space"].contains(&key).then(|| self.home().lead.action.clone())
            }
            Some(Action::Show(Sheet::Records(_))) => Some(self.records()),
            Some(Action::Show(Sheet::Picker(_))) => Some(self.choose_a_game()),
            Some(action) => Some(action),
            None => return self.board_key(key).map(|command| self.apply(command)).is_some(),
        };
        action.map(|action| self.act(action)).is_some()
    }

    fn board_key(&self, key: &str) -> Option<Command> {
        let session = &self.session;
        if session.playback().is_some() || session.editor().is_some() {
            return None;
        }
        let (shift, key) = key.strip_prefix("Shift+").map_or((false, key), |key| (true, key));
        let tile = session.chosen().filter(|_| session.board().pushes_runs());
        Some(match (Self::direction_of(key), key) {
            (Some(direction), _) if shift => Command::ChooseToward(direction),
            (Some(direction), _) => Command::Arrow(direction),
            (_, "Space" | "Enter") if session.is_paused() => Command::Pause(false),
            (_, "Space" | "Enter") if let Some(tile) = tile => Command::Click(tile, Direction::Up),
            (_, "Space" | "Enter" | "Tab") => Command::ChooseNext(!shift),
            _ => return None,
        })
    }

    /// All the keys that this platform has.
    pub fn key_help(&self) -> Vec<KeyHelp> {
        let blocks = vec![
            (say!("help-click-block"), say!("help-click")),
            (say!("help-drag-block"), say!("help-drag")),
            (say!("help-choose-block"), say!("help-choose-block-keys")),
            (say!("help-move-block"), say!("help-arrows")),
        ];
        let tiles = vec![
            (say!("help-click-tile"), say!("help-click-tile-keys")),
            (say!("help-move-tile"), say!("help-arrows")),
            (say!("help-choose-tile"), say!("help-choose-tile-keys")),
        ];
        let watching = vec![
            (say!("help-step"), "←  →".into()),
            (say!("help-run"), say!("help-space")),
            (say!("help-speed"), "+  -".into()),
            (say!("action-copy-moves"), "C".into()),
            (say!("action-play-on"), "O".into()),
            (say!("action-return"), "Esc".into()),
        ];
        let editor = vec![
            (say!("help-cursor"), say!("help-arrows")),
            (say!("help-stroke"), say!("help-space")),
            (say!("help-number"), "0 - 9".into()),
        ];
        // Few terminals can tell Ctrl+Shift from Ctrl.
        let is_sure =
            |key: &str| self.platform != Platform::Terminal || !key.contains("Ctrl+Shift");
        let shortcuts = self.shortcuts().filter(|one| one.1 != On::Watching && is_sure(one.0));
        let shortcuts = Vec::from_iter(shortcuts);
        let anywhere = shortcuts.chunk_by(|one, next| one.2 == next.2).map(|same| {
            (self.item(&same[0].2).name, Vec::from_iter(same.iter().map(|one| one.0)).join(", "))
        });
        let parts = [
            Some((say!("help-blocks"), blocks)),
            Some((say!("help-tiles"), tiles)),
            self.speed_key_help(),
            Some((say!("help-watching"), watching)),
            (self.platform != Platform::Terminal).then(|| (say!("help-editor"), editor)),
            Some((say!("help-anywhere"), anywhere.collect())),
        ];
        parts.into_iter().flatten().map(|(name, lines)| KeyHelp { name, lines }).collect()
    }
}
