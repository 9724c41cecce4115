//! The mouse and the finger. Their events are read in the order in which they came, each against
//! the board as the one before left it, so no click is lost however fast they come.

use egui::{Event, PointerButton, Pos2, Rect, Ui, Vec2};
use wiggleroom_art::Scene;
use wiggleroom_core::{BlockId, Cell, Direction, Kind};
use wiggleroom_play::{Command, direction_at};

use crate::App;
use crate::canvas::Canvas;

/// A press that strays less than this, in cells, is a click. One that strays more, but too little
/// to pull the block over, is a flick.
const STRAY: f32 = 0.16;

#[derive(Debug, Default)]
pub(super) struct Pointer {
    press: Option<Press>,
    /// Where the pointer was last seen, for hover-to-slide.
    last: Option<Pos2>,
}

/// A block that is being held.
#[derive(Clone, Copy, Debug)]
struct Press {
    block: BlockId,
    /// The block's position when it was taken hold of, and the arrow that it showed.
    from: Cell,
    arrow: Direction,
    origin: Pos2,
    /// How far the pointer has gone since, in cells.
    pull: Vec2,
    is_drag: bool,
    has_moved: bool,
}

impl Pointer {
    /// Where the pointer rests over the board. There is no arrow during a drag.
    pub(super) fn hover(&self, ui: &Ui) -> Option<Pos2> {
        let position = ui.input(|input| input.pointer.hover_pos())?;
        (is_uncovered(ui, position) && self.press.is_none_or(|press| !press.is_drag))
            .then_some(position)
    }
}

fn is_uncovered(ui: &Ui, position: Pos2) -> bool {
    !ui.ctx().any_popup_open()
        && ui.ctx().layer_id_at(position).is_none_or(|layer| layer == ui.layer_id())
}

/// The two directions that a pull has a share in, the greater first, each with its share.
fn shares(pull: Vec2) -> [(Direction, f32); 2] {
    let across = (if pull.x > 0.0 { Direction::Right } else { Direction::Left }, pull.x.abs());
    let down = (if pull.y > 0.0 { Direction::Down } else { Direction::Up }, pull.y.abs());
    if across.1 > down.1 { [across, down] } else { [down, across] }
}

impl App {
    pub(crate) fn read_pointer(&mut self, ui: &Ui, space: Rect) {
        let canvas =
            Canvas::fitting(&Scene::new(self.session.board(), self.style(ui.ctx())), space);
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } if is_uncovered(ui, pos) => {
                    self.press(&canvas, pos);
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: false,
                    ..
                } => {
                    self.pull(&canvas, pos);
                    self.release();
                }
                Event::PointerMoved(position) => {
                    self.pull(&canvas, position);
                    if is_uncovered(ui, position) {
                        self.sweep(&canvas, position);
                    }
                }
                Event::PointerGone => self.board.pointer.last = None,
                _ => {}
            }
        }
        // A release that the window never heard of ends the drag where it is.
        if !ui.input(|input| input.pointer.primary_down())
            && self.board.pointer.press.take().is_some()
        {
            self.apply(Command::Release);
        }
    }

    fn press(&mut self, canvas: &Canvas, origin: Pos2) {
        let board = self.session.board();
        if board.size().contains(canvas.cell_at(origin)) && std::mem::take(&mut self.shows_goal) {
            return;
        }
        let Some(block) =
            board.block_at(canvas.cell_at(origin)).filter(|_| self.session.takes_moves())
        else {
            return;
        };
        let (from, arrow) =
            (board[block].position(), direction_at(&board[block], canvas.point_at(origin)));
        if board.kind() == Kind::Tiles {
            self.apply(Command::Click(block, arrow));
        } else {
            self.board.pointer.press = Some(Press {
                block,
                from,
                arrow,
                origin,
                pull: Vec2::ZERO,
                is_drag: false,
                has_moved: false,
            });
        }
    }

    fn pull(&mut self, canvas: &Canvas, position: Pos2) {
        let Some(mut press) = self.board.pointer.press else { return };
        press.pull = (position - press.origin) / canvas.cell;
        press.is_drag |= press.pull.length() > STRAY;
        if press.is_drag {
            let wanted =
                press.from + Cell::new(press.pull.x.round() as i32, press.pull.y.round() as i32);
            self.apply(Command::Drag(press.block, wanted));
            press.has_moved |= self.held_position(press) != Some(press.from);
        }
        self.board.pointer.press = Some(press);
    }

    fn release(&mut self) {
        let Some(press) = self.board.pointer.press.take() else { return };
        self.apply(match press {
            Press { is_drag: false, block, arrow, .. } => Command::Click(block, arrow),
            Press { has_moved: false, block, pull, .. } if pull.length() > STRAY => {
                Command::Click(block, shares(pull)[0].0)
            }
            _ => Command::Release,
        });
    }

    /// Hover-to-slide. A fast pointer skips cells between two events, so the line between is walked.
    fn sweep(&mut self, canvas: &Canvas, position: Pos2) {
        let from = self.board.pointer.last.replace(position).unwrap_or(position);
        if !self.session.settings().hover_to_slide || self.shows_goal {
            return;
        }
        let pieces =
            (4.0 * (position - from).length() / canvas.cell).ceil().clamp(1.0, 200.0) as u8;
        let mut last = canvas.cell_at(from);
        for piece in 1..=pieces {
            let cell = canvas.cell_at(from.lerp(position, f32::from(piece) / f32::from(pieces)));
            if std::mem::replace(&mut last, cell) != cell
                && let Some(tile) = self.session.board().block_at(cell)
            {
                self.apply(Command::Hover(tile));
            }
        }
    }

    fn held_position(&self, press: Press) -> Option<Cell> {
        Some(self.session.board().blocks().get(press.block.0)?.position())
    }

    /// Between cells, a dragged block leans after the pointer in whichever way is free.
    pub(crate) fn lean_after_pointer(&mut self) {
        let Some(press) =
            self.board.pointer.press.filter(|press| press.is_drag && self.session.takes_moves())
        else {
            return;
        };
        let Some(here) = self.held_position(press) else { return };
        let in_cells = |cell: Cell| Vec2::new(cell.column as f32, cell.row as f32);
        let mut ways = shares(press.pull - in_cells(here - press.from)).into_iter();
        let free = ways.find(|&(direction, _)| self.session.would_move(press.block, direction));
        let lean = free
            .map_or(Vec2::ZERO, |(direction, share)| in_cells(direction.offset()) * share.min(0.5));
        self.board.motion.hold(press.block, in_cells(here) + lean, self.now);
    }
}
