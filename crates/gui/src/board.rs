//! The board in play: drawn with its hints and arrows, and known to screen readers block by block.

mod celebration;
mod motion;
mod pointer;

use std::time::Duration;

use egui::{CursorIcon, Id, PointerButton, Rect, Role, Sense, Ui, WidgetInfo};
use wiggleroom_art::{self as art, Colour, Palette, Pose, Scene, Shape};
use wiggleroom_core::tiles::{self, Goal};
use wiggleroom_core::{BlockId, Board, Direction, Kind};
use wiggleroom_play::{Action, Command, Event, Hint, Presenter, Session, direction_at, say};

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
    /// The block that the session and the keyboard focus last agreed on.
    focus: Option<BlockId>,
    now: Duration,
}

fn widget_id(block: BlockId) -> Id {
    Id::unique(("block", block))
}

impl BoardView {
    pub(crate) fn follow(&mut self, events: &[Event], session: &Session, now: Duration) {
        self.now = now;
        self.motion.follow(events, session.board(), now, session.settings().reduced_motion);
        for event in events {
            match event {
                Event::Won => self.won_at = Some(now),
                Event::Jumped => (self.won_at, self.pointer) = Default::default(),
                _ => {}
            }
        }
    }

    /// Whether this widget is part of the board.
    pub(crate) fn owns(&self, id: Id) -> bool {
        self.focus.is_some_and(|block| widget_id(block) == id)
    }

    pub(crate) fn read_pointer(&mut self, ui: &Ui, presenter: &mut Presenter, space: Rect) {
        let scene = Scene::new(presenter.session().board(), theme::style(ui.ctx(), presenter));
        self.pointer.read(ui, &Canvas::fitting(&scene, space), presenter);
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        presenter: &mut Presenter,
        picture: &PictureTexture,
        space: Rect,
    ) {
        if let Some((block, place)) = self.pointer.lean(presenter) {
            self.motion.hold(block, place, self.now);
        }
        let (session, board) = (presenter.session(), presenter.session().board());
        let picture = picture.cropped_to(board.size()).filter(|_| !presenter.is_replay());
        let mut style = theme::style(ui.ctx(), presenter);
        style.picture = picture.is_some();
        let scene = Scene::new(board, style);
        let canvas = Canvas::fitting(&scene, space).with_picture(picture);
        let mut shapes = Vec::new();
        scene.tray(&mut shapes);
        canvas.paint(ui.painter(), shapes);

        if session.is_paused() {
            return show_pause(
                ui,
                presenter,
                canvas.rect(art::Rect::of_cells(Default::default(), board.size())),
            );
        }
        let is_over = session.shows_win();
        let since_win = self.won_at.filter(|_| !session.settings().reduced_motion);
        let since_win =
            since_win.map_or(f32::INFINITY, |won_at| self.now.saturating_sub(won_at).as_secs_f32());
        if presenter.shows_goal() {
            paint_goal(ui, &canvas, board, style);
        } else {
            let leaving = scene.exit().filter(|_| is_over);
            canvas.paint(
                ui.painter(),
                self.blocks(ui, session, &scene, &canvas, leaving.map(|exit| exit.block)),
            );
            if let Some(exit) = leaving {
                let position = self.motion.position(exit.block, self.now);
                celebration::leave(ui, &canvas, &scene, exit, position, since_win);
            }
        }
        if is_over && style.picture {
            celebration::whole_picture(ui, &canvas, board.size(), since_win);
        }
        if is_over {
            celebration::confetti(ui, space, since_win);
        }
        if self.motion.is_moving(self.now) {
            ui.ctx().request_repaint();
        }
        self.name_blocks(ui, presenter, &canvas);
    }

    /// All the blocks but the one that is leaving, and over them the hint and the hover arrow.
    fn blocks(
        &self,
        ui: &Ui,
        session: &Session,
        scene: &Scene<'_>,
        canvas: &Canvas,
        leaving: Option<BlockId>,
    ) -> Vec<Shape> {
        let board = session.board();
        let hint = session.hint();
        let hover = self.pointer.hover(ui).filter(|_| session.takes_moves()).and_then(|position| {
            let block = board.block_at(canvas.cell_at(position))?;
            Some((
                block,
                direction_at(board, block, canvas.point_at(position)),
                canvas.cell_at(position),
            ))
        });
        let run = hover.and_then(|(tile, ..)| session.round().tile_move(tile));
        let focus =
            session.chosen().filter(|_| widgets::shows_focus(ui.ctx()) && session.takes_moves());
        let ring = |id: BlockId| match hint.as_ref().map(Hint::block) {
            Some(hinted) if hinted == id => Some(Colour::hex(0xffe14d)),
            _ => (focus == Some(id)).then_some(Colour::WHITE),
        };

        let mut order: Vec<BlockId> = board.ids().filter(|&id| Some(id) != leaving).collect();
        order.sort_by_key(|&id| ring(id).is_some());
        let mut shapes = Vec::with_capacity(5 * order.len());
        for id in order {
            let mut pose = Pose::at(self.motion.position(id, self.now));
            pose.ring = ring(id);
            pose.dim =
                session.takes_moves() && hint.as_ref().is_some_and(|hint| hint.block() != id);
            pose.gaze = hover.map(|(_, direction, _)| direction);
            pose.lit = match board.kind() {
                Kind::Tiles => {
                    run.as_ref().is_some_and(|run| run.steps().iter().any(|step| step.block == id))
                }
                _ => hover.is_some_and(|(block, ..)| block == id),
            };
            scene.block(id, pose, &mut shapes);
        }
        scene.goal_marks(&mut shapes);
        if let Some(Hint::Way(way)) = &hint {
            shapes.extend(art::path(board, way));
        }
        if let Some((block, direction, cell)) = hover {
            let is_free = session.would_move(block, direction);
            if board.kind() == Kind::Blocks {
                let position = self.motion.position(block, self.now);
                shapes.extend(art::arrow(&board[block], position, cell, direction, is_free));
            }
            if is_free {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        shapes
    }

    /// Makes each block a widget with a name, and keeps the focus on the chosen one. The pointer
    /// does not go through these: a block need not be a rectangle.
    fn name_blocks(&mut self, ui: &Ui, presenter: &mut Presenter, canvas: &Canvas) {
        let session = presenter.session();
        let chosen = session.chosen();
        if let Some(block) = chosen.filter(|_| chosen != self.focus && presenter.sheet().is_none())
        {
            ui.memory_mut(|memory| memory.request_focus(widget_id(block)));
        }
        self.focus = chosen;

        let board = session.board();
        let mut in_reading_order: Vec<BlockId> = board.ids().collect();
        in_reading_order.sort_by_key(|&id| board[id].position());
        let mut commands = Vec::new();
        for id in in_reading_order {
            let rect = canvas.rect(art::Rect::of_cells(board[id].position(), board[id].size()));
            let sense = if session.takes_moves() { Sense::click() } else { Sense::hover() };
            let response = ui.interact(rect, widget_id(id), sense);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, presenter.describe(id)));
            let is_activated = response.clicked() && !response.clicked_by(PointerButton::Primary);
            if is_activated && board.kind() == Kind::Tiles {
                commands.push(Command::Click(id, Direction::Up));
            } else if is_activated || response.has_focus() && chosen != Some(id) {
                commands.push(Command::Choose(id));
            }
        }
        commands.into_iter().for_each(|command| presenter.apply(command));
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

/// The tiles in order, or the whole picture.
fn paint_goal(ui: &Ui, canvas: &Canvas, board: &Board, style: art::Style) {
    if style.picture {
        celebration::whole_picture(ui, canvas, board.size(), f32::INFINITY);
    } else if let Ok(goal) = tiles::solved(board.size(), &Goal::of(board)) {
        canvas.paint(ui.painter(), Scene::new(&goal, style).still());
    }
}
