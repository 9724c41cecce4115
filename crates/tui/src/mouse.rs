//! The mouse: buttons, the hover arrow, clicks and drags.

use ratatui::crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use wiggleroom_core::{BlockId, Direction};
use wiggleroom_play::{Command, direction_at};

use crate::app::App;
use crate::choice::Choice;

/// A click may stray by this many cells.
const LEAST_STRAY: f32 = 0.2;

/// The columns and the rows that a hand may slip by between the two halves of a double click.
const SLIP: [f32; 2] = [3.0, 1.5];

pub(crate) fn is_motion(event: &Event) -> bool {
    use MouseEventKind::{Drag, Moved};
    matches!(event, Event::Mouse(MouseEvent { kind: Moved | Drag(_), .. }))
}

pub(crate) fn take(app: &mut App, event: MouseEvent) {
    let position = Position::new(event.column, event.row);
    app.pointer.position = Some(position);
    let is_sideways = event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::ALT);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => press(app, position),
        MouseEventKind::Drag(MouseButton::Left) => pull(app, position),
        MouseEventKind::Up(_) => {
            pull(app, position);
            app.presenter.let_go();
        }
        MouseEventKind::Moved => hover(app, position),
        MouseEventKind::ScrollUp if !is_sideways => scroll(app, 0, -1),
        MouseEventKind::ScrollDown if !is_sideways => scroll(app, 0, 1),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => scroll(app, -1, 0),
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => scroll(app, 1, 0),
        _ => {}
    }
}

/// The block under the pointer, and the way that a click would send it.
pub(crate) fn pointed(app: &App) -> Option<(BlockId, Direction)> {
    let (fit, position, board) = (app.fit?, app.pointer.position?, app.session().board());
    let is_free = button_at(app, position).is_none() && !app.presenter.is_holding();
    let is_free = is_free && fit.area().contains(position);
    let block = board.block_at(fit.cell_at(position));
    let block = block.filter(|_| is_free && app.session().takes_moves())?;
    Some((block, direction_at(board, block, fit.point_at(position))))
}

fn button_at(app: &App, position: Position) -> Option<&Choice> {
    app.buttons.iter().rfind(|(area, _)| area.contains(position)).map(|(_, choice)| choice)
}

fn scroll(app: &mut App, across: i32, down: i32) {
    match (&mut app.list, &app.prompt) {
        (Some(list), None) if down != 0 => list.go(down as isize, &app.presenter),
        (None, None) => app.scroll.by(4 * across, 2 * down),
        _ => {}
    }
}

fn hover(app: &mut App, position: Position) {
    app.presenter.lose_hold();
    if let (Some(list), None) = (&mut app.list, &app.prompt) {
        list.point_at(position, &app.presenter);
    } else if let Some(fit) = app.fit.filter(|fit| fit.area().contains(position))
        && button_at(app, position).is_none()
    {
        app.presenter.apply(Command::Hover(fit.cell_at(position)));
    }
}

fn press(app: &mut App, position: Position) {
    app.shows_chosen = false;
    app.presenter.lose_hold();
    let place = [f32::from(position.x) / SLIP[0], f32::from(position.y) / SLIP[1]];
    let screen = app.presenter.screen(app.menu.is_some() || app.prompt.is_some());
    if app.pointer.double_click.is_slip(app.now, place, screen) {
        return;
    }
    if let (Some(list), None) = (&mut app.list, &app.prompt) {
        list.point_at(position, &app.presenter);
    }
    if let Some(choice) = button_at(app, position) {
        return app.choose(choice.clone());
    }
    let Some(fit) = app.fit else { return };
    if !app.scroll.take_click(fit, position) && fit.area().contains(position) {
        app.pointer.origin = fit.point_at(position);
        app.presenter.take_hold(app.pointer.origin, false);
    }
}

fn pull(app: &mut App, position: Position) {
    if let Some([x, y]) = app.fit.map(|fit| fit.point_at(position)) {
        let [from_x, from_y] = app.pointer.origin;
        app.presenter.pull([x - from_x, y - from_y], LEAST_STRAY);
    }
}
