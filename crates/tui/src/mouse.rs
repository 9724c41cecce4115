//! The mouse: buttons, the hover arrow, clicks and drags.

use ratatui::crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use wiggleroom_core::{BlockId, Cell, Direction};
use wiggleroom_play::{Command, direction_at};

use crate::app::App;
use crate::choice::Choice;
use crate::pointer::Press;

/// A press that strays less than this, in cells, is a click on the arrow. One that strays more,
/// but too little to pull the block over, is a flick.
const STRAY: f32 = 0.2;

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
            release(app);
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
    let is_free = button_at(app, position).is_none() && app.pointer.press.is_none();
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
    // A release that the terminal never told of ends the drag where it is.
    if app.pointer.press.take().is_some() {
        app.presenter.apply(Command::Release);
    }
    if let (Some(list), None) = (&mut app.list, &app.prompt) {
        list.point_at(position, &app.presenter);
    } else if let Some(fit) = app.fit.filter(|fit| fit.area().contains(position))
        && button_at(app, position).is_none()
    {
        app.presenter.apply(Command::Hover(fit.cell_at(position)));
    }
}

fn press(app: &mut App, position: Position) {
    (app.shows_chosen, app.pointer.press) = (false, None);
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
    if app.fit.is_some_and(|fit| app.scroll.take_click(fit, position)) {
        return;
    }
    let (Some((block, way)), Some(fit)) = (pointed(app), app.fit) else { return };
    if app.session().board().pushes_runs() {
        app.presenter.apply(Command::Click(block, way));
    } else {
        let (from, origin) = (app.session().board()[block].position(), fit.point_at(position));
        app.presenter.apply(Command::Release);
        app.pointer.press = Some(Press { block, from, origin, way: Some(way) });
    }
}

fn pull(app: &mut App, position: Position) {
    let (Some(mut press), Some(fit)) = (app.pointer.press, app.fit) else { return };
    let [x, y] = fit.point_at(position);
    let (across, down) = (x - press.origin[0], y - press.origin[1]);
    let wanted = press.from + Cell::new(across.round() as i32, down.round() as i32);
    app.presenter.apply(Command::Drag(press.block, wanted));
    let held = app.session().board().blocks().get(press.block.0);
    if held.is_none_or(|block| block.position() != press.from) {
        press.way = None;
    } else if across.hypot(down) > STRAY {
        press.way = press.way.map(|_| match (across.abs() > down.abs(), across, down) {
            (true, ..0.0, _) => Direction::Left,
            (true, ..) => Direction::Right,
            (false, _, ..0.0) => Direction::Up,
            (false, ..) => Direction::Down,
        });
    }
    app.pointer.press = Some(press);
}

fn release(app: &mut App) {
    if let Some(Press { block, way, .. }) = app.pointer.press.take() {
        app.presenter.apply(way.map_or(Command::Release, |way| Command::Click(block, way)));
    }
}
