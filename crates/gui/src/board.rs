//! The board in play: drawn with its hints and arrows, and known to screen readers block by block.

mod ahead;
mod celebration;
mod motion;
mod naming;
mod pointer;

use std::collections::HashSet;
use std::time::Duration;

use egui::{CursorIcon, Id, Key, Rect, Ui};
use wiggleroom_art::{self as art, Colour, Palette, Pose, Scene, Shape};
use wiggleroom_core::{BlockId, Move};
use wiggleroom_play::{Action, Event, Hint, Presenter, Session, direction_at, say};

use crate::canvas::Canvas;
use crate::icons::Icon;
use crate::picture::PictureTexture;
use crate::theme;
use crate::widgets::{self, Pill};

/// What the window remembers about the board between frames.
#[derive(Default)]
pub(crate) struct BoardView {
    motion: motion::Motion,
    pointer: pointer::Pointer,
    won_at: Option<Duration>,
    naming: naming::Naming,
    /// Whether a key has chosen a block since the last move. A speed solver sees the ring only then.
    is_choosing: bool,
    now: Duration,
}

fn is_for_speed(session: &Session) -> bool {
    session.settings().speed_figures && session.round().is_permutation()
}

impl BoardView {
    pub(crate) fn follow(&mut self, events: &[Event], session: &Session, now: Duration) {
        self.now = now;
        // A speed solver reads a new board at once, so its tiles do not fly to their places.
        let is_dealt = is_for_speed(session) && events.contains(&Event::Jumped);
        let is_instant = session.settings().reduced_motion || is_dealt;
        self.motion.follow(events, session.board(), now, is_instant);
        self.is_choosing &= events.is_empty();
        for event in events {
            match event {
                Event::Won => self.won_at = Some(now),
                Event::Jumped => (self.won_at, self.pointer.last) = (None, None),
                _ => {}
            }
        }
    }

    /// Whether this widget is part of the board.
    pub(crate) fn owns(&self, id: Id) -> bool {
        self.naming.owns(id)
    }

    pub(crate) fn read_pointer(&mut self, ui: &Ui, presenter: &mut Presenter, space: Rect) {
        let scene = Scene::new(presenter.session().board(), theme::style(ui.ctx(), presenter));
        let canvas = Canvas::fitting(ui.ctx(), &scene, space);
        self.pointer.read(ui, &canvas, presenter);
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        presenter: &mut Presenter,
        picture: &PictureTexture,
        space: Rect,
    ) {
        if let Some((block, place)) = presenter.dragged() {
            self.motion.hold(block, place.into(), self.now);
        }
        self.is_choosing |= ui.input(|input| input.modifiers.shift || input.key_pressed(Key::Tab));
        let (session, board) = (presenter.session(), presenter.session().board());
        let is_face_down = presenter.hides_tiles() && !presenter.shows_goal();
        let picture =
            picture.cropped_to(board.size()).filter(|_| !presenter.is_replay() && !is_face_down);
        let mut style = theme::style(ui.ctx(), presenter);
        (style.picture, style.face_down) = (picture.is_some(), is_face_down);
        let scene = Scene::new(board, style);
        let canvas = Canvas::fitting(ui.ctx(), &scene, space).with_picture(picture);
        let scene = scene.at_scale(canvas.pixels());
        let mut shapes = Vec::new();
        scene.tray(&mut shapes);
        canvas.paint(ui.painter(), shapes);

        if session.is_paused() {
            return show_pause(ui, presenter, canvas.cells(Default::default(), board.size()));
        }
        let is_over = session.shows_win();
        let since_win = self.won_at.filter(|_| !session.settings().reduced_motion);
        let since_win =
            since_win.map_or(f32::INFINITY, |won_at| self.now.saturating_sub(won_at).as_secs_f32());
        if presenter.shows_goal() && scene.has_picture() {
            celebration::whole_picture(ui, &canvas, board.size(), f32::INFINITY);
        } else if let Some(goal) = presenter.shown_goal() {
            canvas.paint_still(ui.painter(), Scene::new(&goal, style));
        } else {
            let leaving = scene.exit().filter(|_| is_over);
            canvas.paint(
                ui.painter(),
                self.blocks(ui, presenter, &scene, &canvas, leaving.map(|exit| exit.block)),
            );
            if let Some(exit) = leaving {
                let position = self.motion.position(exit.block, self.now);
                celebration::leave(ui, &canvas, &scene, exit, position, since_win);
            }
        }
        if is_over && scene.has_picture() {
            celebration::whole_picture(ui, &canvas, board.size(), since_win);
        }
        // A speed solver wins every few seconds, and has something to celebrate only at a best.
        let counts = session.round().mark().is_none();
        let is_best = || counts && presenter.standings().iter().any(|one| one.is_new_best);
        if is_over && (!is_for_speed(session) || is_best()) {
            celebration::confetti(ui, space, since_win);
        }
        if self.motion.is_moving(self.now) {
            ui.ctx().request_repaint();
        }
        self.naming.show(ui, presenter, &canvas);
    }

    /// All the blocks but the one that is leaving, and over them the hint and the hover arrow.
    fn blocks(
        &self,
        ui: &Ui,
        presenter: &Presenter,
        scene: &Scene<'_>,
        canvas: &Canvas,
        leaving: Option<BlockId>,
    ) -> Vec<Shape> {
        let session = presenter.session();
        let (board, ahead) = (session.board(), ahead::Ahead::of(session));
        let hint = session.hint();
        let has_arrow = session.takes_moves() && presenter.dragged().is_none();
        let hover = ui.input(|input| input.pointer.hover_pos());
        let hover =
            hover.filter(|&at| has_arrow && widgets::is_uncovered(ui, at)).and_then(|position| {
                let block = board.block_at(canvas.cell_at(position))?;
                Some((
                    block,
                    direction_at(board, block, canvas.point_at(position)),
                    canvas.cell_at(position),
                ))
            });
        let run = hover.and_then(|(tile, ..)| session.round().tile_move(tile));
        let run: HashSet<BlockId> =
            run.iter().flat_map(Move::steps).map(|step| step.block).collect();
        let shows_focus =
            widgets::shows_focus(ui.ctx()) && (self.is_choosing || !is_for_speed(session));
        let focus = session.chosen().filter(|_| shows_focus && session.takes_moves());
        let marks = session.advice().map_or(&[][..], |advice| &advice.marks);
        let ring = |id: BlockId| match hint.as_ref().map(Hint::block) {
            _ if let Some(colour) = art::aim_colour(marks, id) => Some(colour),
            hinted if hinted == Some(id) && marks.is_empty() || ahead.rings(id) => {
                Some(Colour::hex(0xffe14d))
            }
            _ => (focus == Some(id)).then_some(Colour::WHITE),
        };

        let mut order: Vec<BlockId> = board.ids().filter(|&id| Some(id) != leaving).collect();
        tiny_sort::stable::sort_by_key(&mut order, |&id| ring(id).is_some());
        let mut shapes = Vec::with_capacity(5 * order.len());
        for id in order {
            let mut pose = Pose::at(self.motion.position(id, self.now));
            pose.ring = ring(id);
            pose.dim =
                session.takes_moves() && hint.as_ref().is_some_and(|hint| hint.block() != id);
            pose.dim &= marks.is_empty();
            pose.dim |= ahead.dims(id);
            pose.gaze = hover.map(|(_, direction, _)| direction);
            pose.lit = match board.pushes_runs() {
                true => run.contains(&id),
                false => hover.is_some_and(|(block, ..)| block == id),
            };
            scene.block(id, pose, &mut shapes);
        }
        scene.goal_marks(&mut shapes);
        shapes.extend(scene.places(marks));
        ahead.marks(scene, |id| self.motion.position(id, self.now), &mut shapes);
        if let Some(Hint::Way(way)) = &hint {
            shapes.extend(scene.path(way));
        }
        if let Some((block, direction, cell)) = hover {
            let is_free = session.would_move(block, direction);
            if !board.pushes_runs() {
                let position = self.motion.position(block, self.now);
                shapes.extend(scene.arrow(block, position, cell, direction, is_free));
            }
            if is_free {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        shapes
    }
}

fn show_pause(ui: &mut Ui, presenter: &mut Presenter, floor: Rect) {
    let middle = Rect::from_center_size(floor.center(), egui::vec2(floor.width().max(160.0), 92.0));
    widgets::within(ui, "pause", middle, |ui| {
        let ink = theme::colour(Palette::DARK.ink);
        ui.label(egui::RichText::new(say!("paused")).heading().color(ink));
        ui.add_space(8.0);
        let name = presenter.item(&Action::Pause).name;
        if ui.add(Pill::text(&name).with(Icon::Play).primary()).clicked() {
            presenter.act(Action::Pause);
        }
    });
}
