//! The mouse and the finger. Their events are read in the order in which they came, each against
//! the board as the one before left it, so no click is lost however fast they come.

use egui::{Event, PointerButton, Pos2, Ui, Vec2};
use wiggleroom_core::{Axis, BlockId, Cell, Direction};
use wiggleroom_play::{Action, Command, Presenter, direction_at};

use crate::canvas::Canvas;
use crate::fingers;
use crate::widgets::is_uncovered;

/// A press that strays less than this, in cells, is a click. One that strays more, but too little
/// to pull the block over, is a flick.
const STRAY: f32 = 0.16;
/// However small the cells, a click may stray this many points.
const LEAST_STRAY: f32 = 3.0;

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
    /// How far the pointer has gone since, in cells. For a block with a lane, only along that.
    pull: Vec2,
    lane: Option<Axis>,
    is_finger: bool,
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

/// The two directions that a pull has a share in, the greater first, each with its share.
fn shares(pull: Vec2) -> [(Direction, f32); 2] {
    let across = (if pull.x > 0.0 { Direction::Right } else { Direction::Left }, pull.x.abs());
    let down = (if pull.y > 0.0 { Direction::Down } else { Direction::Up }, pull.y.abs());
    if across.1 > down.1 { [across, down] } else { [down, across] }
}

impl Pointer {
    pub(super) fn read(&mut self, ui: &Ui, canvas: &Canvas, presenter: &mut Presenter) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } if is_uncovered(ui, pos) => {
                    self.press(canvas, presenter, pos, fingers::is_touching(ui.ctx()));
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: false,
                    ..
                } => {
                    self.pull(canvas, presenter, pos);
                    self.release(presenter);
                }
                Event::PointerMoved(position) => {
                    self.pull(canvas, presenter, position);
                    if is_uncovered(ui, position) {
                        self.sweep(canvas, presenter, position);
                    }
                }
                Event::PointerGone => self.last = None,
                _ => {}
            }
        }
        // A release that the window never heard of ends the drag where it is.
        if !ui.input(|input| input.pointer.primary_down()) && self.press.take().is_some() {
            presenter.apply(Command::Release);
        }
    }

    fn press(&mut self, canvas: &Canvas, presenter: &mut Presenter, origin: Pos2, is_finger: bool) {
        let board = presenter.session().board();
        if board.size().contains(canvas.cell_at(origin)) && presenter.shows_goal() {
            return presenter.act(Action::Goal);
        }
        let Some(block) =
            board.block_at(canvas.cell_at(origin)).filter(|_| presenter.session().takes_moves())
        else {
            return;
        };
        let (from, arrow) =
            (board[block].position(), direction_at(board, block, canvas.point_at(origin)));
        if board.pushes_runs() {
            presenter.apply(Command::Click(block, arrow));
        } else {
            self.press = Some(Press {
                block,
                from,
                arrow,
                origin,
                pull: Vec2::ZERO,
                lane: board[block].axis(),
                is_finger,
                is_drag: false,
                has_moved: false,
            });
        }
    }

    fn pull(&mut self, canvas: &Canvas, presenter: &mut Presenter, position: Pos2) {
        let Some(mut press) = self.press else { return };
        let gone = position - press.origin;
        press.is_drag |= gone.length() > LEAST_STRAY.max(STRAY * canvas.cell);
        press.pull = match press.lane {
            Some(Axis::Horizontal) => Vec2::X * gone,
            Some(Axis::Vertical) => Vec2::Y * gone,
            None => gone,
        } / canvas.cell;
        if press.is_drag {
            let wanted =
                press.from + Cell::new(press.pull.x.round() as i32, press.pull.y.round() as i32);
            presenter.apply(Command::Drag(press.block, wanted));
            press.has_moved |= press.position(presenter) != Some(press.from);
        }
        self.press = Some(press);
    }

    fn release(&mut self, presenter: &mut Presenter) {
        let Some(press) = self.press.take() else { return };
        presenter.apply(match press {
            Press { is_drag: false, is_finger: true, block, arrow, .. } => {
                Command::Tap(block, arrow)
            }
            Press { is_drag: false, block, arrow, .. } => Command::Click(block, arrow),
            Press { has_moved: false, block, pull, .. } if pull.length() > STRAY => {
                Command::Click(block, shares(pull)[0].0)
            }
            _ => Command::Release,
        });
    }

    /// Hover-to-slide. A fast pointer skips cells between two events, so the line between is walked.
    fn sweep(&mut self, canvas: &Canvas, presenter: &mut Presenter, position: Pos2) {
        let from = self.last.replace(position).unwrap_or(position);
        if !presenter.session().settings().hover_to_slide || presenter.shows_goal() {
            return;
        }
        let pieces =
            (4.0 * (position - from).length() / canvas.cell).ceil().clamp(1.0, 200.0) as u8;
        let along =
            |piece| canvas.cell_at(from.lerp(position, f32::from(piece) / f32::from(pieces)));
        let mut cells: Vec<Cell> = (0..=pieces).map(along).collect();
        cells.dedup();
        // Where it was, it has done all that it could, unless that is the gap.
        let was_on_tile = presenter.session().board().block_at(cells[0]).is_some();
        cells
            .into_iter()
            .skip(was_on_tile.into())
            .for_each(|cell| presenter.apply(Command::Hover(cell)));
    }

    /// A dragged block and where to draw it: between cells, it leans after the pointer in
    /// whichever way is free.
    pub(super) fn lean(&self, presenter: &Presenter) -> Option<(BlockId, Vec2)> {
        let session = presenter.session();
        let press = self.press.filter(|press| press.is_drag && session.takes_moves())?;
        let here = press.position(presenter)?;
        let in_cells = |cell: Cell| Vec2::new(cell.column as f32, cell.row as f32);
        let mut ways = shares(press.pull - in_cells(here - press.from)).into_iter();
        let free = ways.find(|&(direction, _)| session.would_move(press.block, direction));
        let lean = free
            .map_or(Vec2::ZERO, |(direction, share)| in_cells(direction.offset()) * share.min(0.5));
        Some((press.block, in_cells(here) + lean))
    }
}

impl Press {
    fn position(self, presenter: &Presenter) -> Option<Cell> {
        Some(presenter.session().board().blocks().get(self.block.0)?.position())
    }
}
