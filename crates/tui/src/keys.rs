//! The keyboard. Whatever is on top has the first claim to a key, and then the presenter.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use wiggleroom_play::messages::Language;
use wiggleroom_play::{Action, Presenter};

use crate::app::App;
use crate::choice::Choice;

/// A key's name, such as `H`, `Shift+←` or `Ctrl+Z`.
fn name_of(key: KeyEvent) -> String {
    let has = |modifier| key.modifiers.contains(modifier);
    let (name, shift) = match key.code {
        KeyCode::Char(' ') => ("Space".into(), has(KeyModifiers::SHIFT)),
        // A Chinese input method passes this key on at once, as a wide character.
        KeyCode::Char('？') => ("?".into(), false),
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

/// Whether a key is one of those that choose and move blocks.
fn is_for_the_board(name: &str) -> bool {
    let name = name.strip_prefix("Shift+").unwrap_or(name);
    Presenter::direction_of(name).is_some() || ["Space", "Enter", "Tab"].contains(&name)
}

/// F10 opens the first menu, and Alt with its first letter opens any. The English letters work
/// too, since no key types the first character of a Chinese name.
fn menu_of(presenter: &Presenter, name: &str) -> Option<usize> {
    let Some(letter) = name.strip_prefix("Alt+") else { return (name == "F10").then_some(0) };
    let find =
        || presenter.menus().iter().position(|menu| menu.name.to_uppercase().starts_with(letter));
    find().or_else(|| Language::ENGLISH.speaking(find))
}

/// How far a key scrolls a tray that is larger than the terminal. While watching, Home and End
/// are the playback's.
fn scrolling(app: &App, name: &str) -> Option<(i32, i32)> {
    let window = app.fit?.window().filter(|_| app.list.is_none())?;
    let (columns, rows) = (i32::from(window.width) * 3 / 4, i32::from(window.height) * 3 / 4);
    match name {
        "PageUp" => Some((0, -rows)),
        "PageDown" => Some((0, rows)),
        "Home" if app.session().playback().is_none() => Some((-columns, 0)),
        "End" if app.session().playback().is_none() => Some((columns, 0)),
        _ => None,
    }
}

pub(crate) fn take(app: &mut App, key: KeyEvent) {
    let name = name_of(key);
    if let Some(prompt) = &mut app.prompt {
        match name.as_str() {
            "Ctrl+Q" | "Ctrl+C" => app.presenter.act(Action::Exit),
            "Esc" => app.prompt = None,
            "Enter" if prompt.submit(&mut app.presenter) => app.prompt = None,
            _ => prompt.take_key(&name, key.code),
        }
    } else if name == "Esc" && app.presenter.notice_buttons().contains(&Action::Dismiss) {
        app.presenter.act(Action::Dismiss);
    } else if let Some(choice) =
        app.list.as_mut().and_then(|list| list.take_key(&name, &app.presenter))
    {
        app.choose(choice);
    } else if let Some(menu) = menu_of(&app.presenter, &name) {
        app.choose(Choice::Menu(menu));
    } else if let Some((columns, rows)) = scrolling(app, &name) {
        app.scroll.by(columns, rows);
    } else if is_for_the_board(&name) {
        if app.fit.is_some() && app.list.is_none() {
            app.shows_chosen |= app.presenter.press(&name);
        }
    } else if app.presenter.press(&name) {
        app.menu = None;
    } else if name == "Esc" {
        app.choose(Choice::Menu(0));
    }
}
