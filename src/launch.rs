//! Opening the game, in a window or in the terminal.

use wiggleroom_play::Start;

pub(crate) fn run(_start: Start, _terminal: bool) -> Result<(), String> {
    Err("there is no display or terminal to play on; `wiggleroom solve` needs neither".into())
}
