//! The mouse: buttons, the hover arrow, clicks and drags.

use ratatui::crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use wiggleroom_core::{BlockId, Cell, Direction, Kind};
use wiggleroom_play::{Command, direction_at};

use crate::action::Action;
use crate::app::App;

/// A press that strays less than this, in cells, is a click on the arrow. One that strays more,
/// but too little to pull the block over, is a flick.
const STRAY: f32 = 0.2;

#[derive(Debug, Default)]
pub(crate) struct Mouse {
    pub(crate) position: Option<Position>,
    press: Option<Press>,
}

/// A block that is being held.
#[derive(Clone, Copy, Debug)]
struct Press {
    block: BlockId,
    /// Where the block was when it was taken hold of, and where the pointer was.
    from: Cell,
    origin: [f32; 2],
    /// The way that it goes if it is let go before it has moved.
    way: Option<Direction>,
}

pub(crate) fn is_motion(event: &Event) -> bool {
    use MouseEventKind::{Drag, Moved};
    matches!(event, Event::Mouse(MouseEvent { kind: Moved | Drag(_), .. }))
}

impl App {
    pub(crate) fn take_mouse(&mut self, event: MouseEvent) {
        let position = Position::new(event.column, event.row);
        let was_over = self.pointed();
        self.mouse.position = Some(position);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => self.press(position),
            MouseEventKind::Drag(MouseButton::Left) => self.pull(position),
            MouseEventKind::Up(_) => {
                self.pull(position);
                self.release();
            }
            MouseEventKind::Moved => self.hover(position, was_over.map(|(block, _)| block)),
            MouseEventKind::ScrollUp => _ = self.sheet_key("↑"),
            MouseEventKind::ScrollDown => _ = self.sheet_key("↓"),
            _ => {}
        }
    }

    /// The block under the pointer, and the way that a click would send it.
    pub(crate) fn pointed(&self) -> Option<(BlockId, Direction)> {
        let (fit, position, board) = (self.fit?, self.mouse.position?, self.session.board());
        let is_hidden = self.shows_goal || self.button_at(position).is_some();
        let is_open = self.session.takes_moves() && !is_hidden && self.mouse.press.is_none();
        let block = board.block_at(fit.cell_at(position)).filter(|_| is_open)?;
        Some((block, direction_at(&board[block], fit.point_at(position))))
    }

    fn button_at(&self, position: Position) -> Option<&Action> {
        self.buttons.iter().rfind(|(area, _)| area.contains(position)).map(|(_, action)| action)
    }

    fn hover(&mut self, position: Position, was_over: Option<BlockId>) {
        // A release that the terminal never told of ends the drag where it is.
        if self.mouse.press.take().is_some() {
            self.apply(Command::Release);
        }
        if let Some(sheet) = &mut self.sheet {
            sheet.point_at(position);
        } else if let Some((block, _)) = self.pointed().filter(|over| Some(over.0) != was_over) {
            self.apply(Command::Hover(block));
        }
    }

    fn press(&mut self, position: Position) {
        (self.shows_chosen, self.mouse.press) = (false, None);
        if let Some(action) = self.button_at(position) {
            return self.act(action.clone());
        }
        let (Some((block, way)), Some(fit)) = (self.pointed(), self.fit) else { return };
        if self.session.board().kind() == Kind::Tiles {
            self.apply(Command::Click(block, way));
        } else {
            let (from, origin) = (self.session.board()[block].position(), fit.point_at(position));
            self.apply(Command::Release);
            self.mouse.press = Some(Press { block, from, origin, way: Some(way) });
        }
    }

    fn pull(&mut self, position: Position) {
        let (Some(mut press), Some(fit)) = (self.mouse.press, self.fit) else { return };
        let [x, y] = fit.point_at(position);
        let (across, down) = (x - press.origin[0], y - press.origin[1]);
        let wanted = press.from + Cell::new(across.round() as i32, down.round() as i32);
        self.apply(Command::Drag(press.block, wanted));
        let held = self.session.board().blocks().get(press.block.0);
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
        self.mouse.press = Some(press);
    }

    fn release(&mut self) {
        if let Some(Press { block, way, .. }) = self.mouse.press.take() {
            self.apply(way.map_or(Command::Release, |way| Command::Click(block, way)));
        }
    }
}
