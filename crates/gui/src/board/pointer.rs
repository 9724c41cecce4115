//! The mouse and the finger. Their events are read in the order in which they came, each against
//! the board as the one before left it, so no click is lost however fast they come.

use egui::{Event, PointerButton, Pos2, Ui};
use wiggleroom_core::Cell;
use wiggleroom_play::{Command, Presenter};

use crate::canvas::Canvas;
use crate::fingers;
use crate::widgets::is_uncovered;

/// However small the cells, a click may stray this many points.
const LEAST_STRAY: f32 = 3.0;

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// Where the last press was.
    origin: Pos2,
    /// Where the pointer was last seen, for hover-to-slide.
    pub(super) last: Option<Pos2>,
}

impl Pointer {
    pub(super) fn read(&mut self, ui: &Ui, canvas: &Canvas, presenter: &mut Presenter) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } if is_uncovered(ui, pos) => {
                    self.origin = pos;
                    presenter.take_hold(canvas.point_at(pos), fingers::is_touching(ui.ctx()));
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: false,
                    ..
                } => {
                    self.pull(canvas, presenter, pos);
                    presenter.let_go();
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
        if !ui.input(|input| input.pointer.primary_down()) {
            presenter.lose_hold();
        }
    }

    fn pull(&self, canvas: &Canvas, presenter: &mut Presenter, position: Pos2) {
        presenter.pull(((position - self.origin) / canvas.cell).into(), LEAST_STRAY / canvas.cell);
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
}
