//! One frame: menus above, the board and its panel between, buttons below, and sheets on top.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use wiggleroom_core::Board;
use wiggleroom_play::{Action, say};

use crate::app::App;
use crate::board::{self, Fit, Situation};
use crate::choice::Choice;
use crate::notice::{self, Place};
use crate::page::{Page, centred, row, wrap};
use crate::{bars, mouse, panel, sheets};

/// The smallest terminal that the menus and sheets fit in.
const LEAST_WIDTH: u16 = 60;
const LEAST_HEIGHT: u16 = 20;
/// The panel beside the board, with its margin, takes between these many columns.
const NARROW_PANEL: u16 = 18;
const WIDE_PANEL: u16 = 32;

pub(crate) fn draw(app: &mut App, buffer: &mut Buffer) {
    let screen = buffer.area;
    let mut page = Page {
        buffer,
        palette: app.colours.palette(app.session().settings()),
        depth: app.colours.depth,
        pointer: app.pointer.position,
        buttons: Vec::new(),
    };
    page.fill(screen, page.palette.page);
    let (session, is_held) = (app.presenter.session(), app.presenter.is_holding());
    let layout = lay_out(session.board(), screen)
        .map(|(fit, panel)| (app.scroll.place(fit, session, is_held), panel));
    let is_home = session.is_home();
    app.fit = layout.map(|(fit, _)| fit).filter(|_| !is_home);
    let mut free = Rect::ZERO;
    if let Some((fit, panel)) = layout {
        if !is_home {
            draw_board(app, &mut page, fit);
            free = panel::draw(&mut page, panel, &app.presenter, fit.window().is_some());
        }
        bars::draw_buttons(&mut page, row(screen, usize::from(screen.height) - 1), &app.presenter);
    } else {
        draw_too_small(&mut page);
    }
    app.list = sheets::list(&app.presenter, app.menu, screen, app.list.take());
    if app.menu.is_some() || app.presenter.sheet().is_some() {
        page.buttons.push((screen, Choice::Close));
    }
    bars::draw_menus(&mut page, row(screen, 0), &app.presenter, app.menu);
    if let Some(list) = &mut app.list {
        sheets::draw(&mut page, list, &app.presenter);
    }
    let place = if app.list.is_some() { Place::Bar } else { Place::Panel(free) };
    notice::draw(&mut page, place, &app.presenter);
    if let Some(prompt) = &app.prompt {
        prompt.draw(&mut page);
    }
    app.buttons = page.buttons;
    app.colours.reduce(buffer);
}

/// The board is as large as can be, and stands with its panel in the middle of the screen.
fn lay_out(board: &Board, screen: Rect) -> Option<(Fit, Rect)> {
    if screen.width < LEAST_WIDTH || screen.height < LEAST_HEIGHT {
        return None;
    }
    let stage = Rect { y: 1, height: screen.height - 2, ..screen };
    let beside = |panel: u16| Rect { width: stage.width - panel, ..stage };
    // The panel gives way to a board that is cramped. One that must scroll leaves room for its bars.
    let scrolling = Rect { height: stage.height - 1, ..beside(WIDE_PANEL - 6) };
    let fit = Fit::within(board, beside(WIDE_PANEL - 6))
        .filter(|fit| fit.gutter() > 0)
        .or_else(|| Fit::within(board, beside(NARROW_PANEL)))
        .unwrap_or_else(|| Fit::part_within(board, scrolling));
    let tray = fit.area();
    let whole = centred(stage, tray.width + WIDE_PANEL, tray.height.max(LEAST_HEIGHT + 2));
    let room = whole.width - tray.width;
    let margin = if room < WIDE_PANEL - 6 { 1 } else { 4 };
    let panel = Rect {
        x: whole.x + tray.width + margin,
        y: whole.y + 1,
        width: room - margin - 1,
        height: whole.height - 1,
    };
    Some((fit.moved_to(whole.x, tray.y), panel))
}

fn draw_board(app: &App, page: &mut Page<'_>, fit: Fit) {
    let (session, board) = (app.session(), app.session().board());
    let mut situation = Situation::plain(session.settings());
    if session.is_paused() {
        page.buttons.push((fit.area(), Choice::Act(Action::Pause)));
        return board::draw_covered(page, fit, &say!("paused"));
    }
    if let Some(goal) = app.presenter.shown_goal() {
        page.buttons.push((fit.area(), Choice::Act(Action::Goal)));
        return board::draw(page, fit, &goal, &situation);
    }
    situation.chosen = session.chosen().filter(|_| app.shows_chosen && session.takes_moves());
    situation.hint = session.hint();
    situation.marks = session.advice().map_or(&[], |advice| &advice.marks);
    situation.look_ahead(session);
    situation.face_down = app.presenter.hides_tiles();
    situation.pointed =
        mouse::pointed(app).map(|(block, way)| (block, way, session.would_move(block, way)));
    situation.motion = app.is_animated().then_some((&app.motion, app.now));
    board::draw(page, fit, board, &situation);
}

fn draw_too_small(page: &mut Page<'_>) {
    let screen = page.buffer.area;
    let (width, height) = (screen.width, screen.height);
    let lines = wrap(&say!("terminal-too-small", width = width, height = height), width.min(40));
    let area = centred(screen, width, lines.len() as u16);
    for (index, line) in lines.into_iter().enumerate() {
        page.write(row(area, index), Line::from(line).centered());
    }
}
