//! The keyboard. The keys are the window's, with a few more where a terminal cannot tell those.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use wiggleroom_core::{Direction, Kind};
use wiggleroom_play::{Command, Watch};

use crate::action::{Action, Setting};
use crate::app::App;
use crate::prompt::Question;
use crate::sheets::Topic;

/// Keys go by the names that the player is shown. Of an action's keys, menus show the first.
const SHORTCUTS: &[(&str, Action)] = &[
    ("Ctrl+N", Action::New),
    ("N", Action::Next),
    ("Ctrl+R", Action::Restart),
    ("Ctrl+O", Action::Ask(Question::Open)),
    ("Ctrl+S", Action::Save),
    ("F12", Action::Ask(Question::SaveAs)),
    ("Ctrl+Shift+S", Action::Ask(Question::SaveAs)),
    ("Ctrl+Q", Action::Exit),
    ("Ctrl+C", Action::Exit),
    ("Q", Action::Exit),
    ("Ctrl+Z", Action::Undo),
    ("U", Action::Undo),
    ("Ctrl+Y", Action::Redo),
    ("Ctrl+Shift+Z", Action::Redo),
    ("Shift+U", Action::Redo),
    ("P", Action::Pause),
    ("H", Action::Hint),
    ("Shift+H", Action::Solution),
    ("V", Action::Review),
    ("M", Action::Change(Setting::Meter)),
    ("G", Action::Goal),
    ("L", Action::Show(Topic::Picker, None)),
    ("T", Action::Show(Topic::Records, None)),
    ("?", Action::Show(Topic::Keys, None)),
    ("F1", Action::Show(Topic::Keys, None)),
    ("Esc", Action::Back),
    ("F10", Action::Show(Topic::Menu, None)),
    ("Alt+G", Action::Show(Topic::Menu, Some(0))),
    ("Alt+C", Action::Show(Topic::Menu, Some(1))),
    ("Alt+V", Action::Show(Topic::Menu, Some(2))),
    ("Alt+H", Action::Show(Topic::Menu, Some(3))),
];

/// These come first while a solution, a review or a replay is on show.
const WHILE_WATCHING: &[(&str, Action)] = &[
    ("Space", Action::RunOrHold),
    ("Enter", Action::RunOrHold),
    ("←", Action::Watch(Watch::Back)),
    ("A", Action::Watch(Watch::Back)),
    ("→", Action::Watch(Watch::Forward)),
    ("D", Action::Watch(Watch::Forward)),
    ("Home", Action::Watch(Watch::Seek(0))),
    ("End", Action::Watch(Watch::Seek(usize::MAX))),
    ("+", Action::Faster(true)),
    ("=", Action::Faster(true)),
    ("↑", Action::Faster(true)),
    ("-", Action::Faster(false)),
    ("↓", Action::Faster(false)),
    ("O", Action::Watch(Watch::PlayOn)),
];

/// The key for an action, or nothing.
pub(crate) fn shortcut(action: &Action) -> &'static str {
    let mut keys = SHORTCUTS.iter().chain(WHILE_WATCHING);
    keys.find(|(_, other)| other == action).map_or("", |(key, _)| key)
}

/// A key's name, such as `H`, `Shift+←` or `Ctrl+Z`.
fn name_of(key: KeyEvent) -> String {
    let has = |modifier| key.modifiers.contains(modifier);
    let (name, shift) = match key.code {
        KeyCode::Char(' ') => ("Space".into(), has(KeyModifiers::SHIFT)),
        KeyCode::Char(letter) => (letter.to_uppercase().to_string(), letter.is_uppercase()),
        KeyCode::BackTab => ("Tab".into(), true),
        KeyCode::F(number) => (format!("F{number}"), false),
        KeyCode::Up => ("↑".into(), has(KeyModifiers::SHIFT)),
        KeyCode::Down => ("↓".into(), has(KeyModifiers::SHIFT)),
        KeyCode::Left => ("←".into(), has(KeyModifiers::SHIFT)),
        KeyCode::Right => ("→".into(), has(KeyModifiers::SHIFT)),
        other => (format!("{other:?}"), has(KeyModifiers::SHIFT)),
    };
    // Windows reports AltGr, which types ordinary letters, as Ctrl and Alt together.
    let modifier = match (has(KeyModifiers::CONTROL), has(KeyModifiers::ALT)) {
        (true, false) => "Ctrl+",
        (false, true) => "Alt+",
        _ => "",
    };
    format!("{modifier}{}{name}", if shift { "Shift+" } else { "" })
}

fn direction_of(name: &str) -> Option<Direction> {
    match name {
        "↑" | "W" => Some(Direction::Up),
        "↓" | "S" => Some(Direction::Down),
        "←" | "A" => Some(Direction::Left),
        "→" | "D" => Some(Direction::Right),
        _ => None,
    }
}

impl App {
    pub(crate) fn take_key(&mut self, key: KeyEvent) {
        let name = name_of(key);
        let watching = self.session.playback().map_or(&[][..], |_| WHILE_WATCHING);
        let action = watching.iter().chain(SHORTCUTS).find(|(key, _)| *key == name);
        let action = action.map(|(_, action)| action.clone());
        if self.prompt.is_some() && !["Ctrl+Q", "Ctrl+C", "Esc"].contains(&name.as_str()) {
            return self.prompt_key(&name, key.code);
        }
        if self.sheet_key(&name) {
            return;
        }
        if let Some(action) = action {
            self.act(action);
        } else if self.sheet.is_none()
            && self.fit.is_some()
            && let Some(command) = self.board_key(&name)
        {
            self.shows_chosen = true;
            self.apply(command);
        }
    }

    fn board_key(&self, name: &str) -> Option<Command> {
        let session = &self.session;
        let tile = session.chosen().filter(|_| session.board().kind() == Kind::Tiles);
        Some(match (name, tile) {
            ("Space" | "Enter", _) if session.is_paused() => Command::Pause(false),
            ("Space" | "Enter", Some(tile)) => Command::Click(tile, Direction::Up),
            ("Space" | "Enter" | "Tab", _) => Command::ChooseNext(true),
            ("Shift+Space" | "Shift+Enter" | "Shift+Tab", _) => Command::ChooseNext(false),
            _ => match name.strip_prefix("Shift+") {
                Some(name) => Command::ChooseToward(direction_of(name)?),
                None => Command::Arrow(direction_of(name)?),
            },
        })
    }
}
