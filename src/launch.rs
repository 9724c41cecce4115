//! Opening the game: in a window where there is a display, and otherwise in the terminal.

use std::io::{self, IsTerminal};

use wiggleroom_play::messages::{Language, Worded};
use wiggleroom_play::screenshot::{Question, Traced};
use wiggleroom_play::{Found, Home, Start, StartError};

/// What the game opens on.
pub(crate) enum Opening {
    Game(Start),
    /// An image, and the board that was read in it.
    Image(Box<(Question, Traced)>),
}

impl Opening {
    /// The game, for where no image can be shown.
    pub(crate) fn start(&self) -> Start {
        match self {
            Self::Game(start) => start.clone(),
            Self::Image(seen) => Found::from(seen.1.clone()).into(),
        }
    }
}

pub(crate) fn run(opening: Opening, in_terminal: bool) -> Result<(), String> {
    opening.start().check().map_err(|error| match error {
        StartError::TooLarge(_) => {
            format!("{}; `wiggleroom solve` takes larger ones", error.worded())
        }
        _ => error.worded(),
    })?;
    let home = Home::locate();
    Language::of_this_machine().make_usual();
    let window = if in_terminal { None } else { in_window(&home, &opening) };
    match window {
        Some(Ok(())) => return Ok(()),
        Some(Err(cause)) => log::warn!("the window did not open: {cause}"),
        None => {}
    }
    if !io::stdout().is_terminal() {
        let missing = if in_terminal { "no terminal" } else { "no display and no terminal" };
        return Err(format!(
            "there is {missing} to play on; `wiggleroom solve PUZZLE` needs neither"
        ));
    }
    // Linux's own console has few glyphs but Latin ones.
    let is_console = std::env::var_os("TERM").is_some_and(|name| name == "linux");
    if is_console && Language::usual().name_font().is_some() {
        Language::ENGLISH.make_usual();
    }
    let start = Language::usual().speaking(|| opening.start());
    wiggleroom_tui::run(&home, start).map_err(|error| format!("the terminal failed: {error}"))
}

/// How the window ended, if there is a display to try it on.
#[cfg(feature = "window")]
fn in_window(home: &Home, opening: &Opening) -> Option<Result<(), String>> {
    use wiggleroom_play::presenter::Arrival;
    use wiggleroom_play::screenshot::Brought;

    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    let (start, arrival) = match opening {
        Opening::Game(start) => (start.clone(), None),
        Opening::Image(seen) => {
            let read = Brought::Read(seen.0.clone(), Ok(seen.1.clone()).into());
            (Start::Resume, Some(Arrival::Image(read)))
        }
    };
    has_display
        .then(|| wiggleroom_gui::run(home, start, arrival).map_err(|error| error.to_string()))
}

#[cfg(not(feature = "window"))]
fn in_window(_: &Home, _: &Opening) -> Option<Result<(), String>> {
    None
}
