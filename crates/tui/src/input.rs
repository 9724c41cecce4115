//! Where each event of the terminal goes.

use std::time::Duration;

use ratatui::crossterm::event::{Event, KeyEventKind};

use crate::app::App;
use crate::{files, keys, mouse};

pub(crate) fn handle(app: &mut App, event: &Event, now: Duration) {
    app.set_time(now);
    match (event, &mut app.prompt) {
        (Event::Key(key), _) if key.kind != KeyEventKind::Release => keys::take(app, *key),
        (Event::Mouse(event), _) => mouse::take(app, *event),
        // No answer has several lines, so that is a puzzle.
        (Event::Paste(text), Some(prompt)) if !text.trim().contains(['\n', '\r']) => {
            prompt.type_in(text.trim());
        }
        (Event::Paste(text), _) => {
            (app.menu, app.prompt) = (None, None);
            app.presenter.receive(files::pasted(text));
        }
        _ => {}
    }
}
