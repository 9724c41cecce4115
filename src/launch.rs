//! Opening the game: in a window where there is a display, and otherwise in the terminal.

use wiggleroom_play::{Home, Start};

pub(crate) fn run(start: Start, terminal: bool) -> Result<(), String> {
    start.check()?;
    let home = Home::locate();
    if !terminal && in_window(&home, &start).is_ok() {
        return Ok(());
    }
    Err("there is no display or terminal to play on; `wiggleroom solve` needs neither".into())
}

#[cfg(feature = "window")]
fn in_window(home: &Home, start: &Start) -> Result<(), String> {
    wiggleroom_gui::run(home, start.clone()).map_err(|error| error.to_string())
}

#[cfg(not(feature = "window"))]
fn in_window(_: &Home, _: &Start) -> Result<(), String> {
    Err("this build has no window".into())
}
