//! The editor's board: strokes on it by pointer, finger or keys.

use egui::{Event, Id, PointerButton, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo};
use wiggleroom_art::{self as art, Scene};
use wiggleroom_core::{Board, Cell, Size};
use wiggleroom_play::{Command, Edit, Presenter, Stroke, Tool, names, say};

use crate::canvas::Canvas;
use crate::theme;
use crate::widgets::{is_uncovered, shows_focus};

/// What the window remembers about the editor between frames.
#[derive(Debug, Default)]
pub(crate) struct EditorView {
    pub(crate) tool: Tool,
    stroke: Stroke,
    is_pressed: bool,
    cursor: Cell,
    /// The board that the stroke was begun on, and the tool.
    begun_with: Option<(Board, Tool)>,
}

fn widget_id() -> Id {
    Id::unique("editor board")
}

fn inside(cell: Cell, size: Size) -> Cell {
    let within = |place: i32, side: usize| place.clamp(0, side as i32 - 1);
    Cell::new(within(cell.column, size.width), within(cell.row, size.height))
}

impl EditorView {
    pub(crate) fn owns(id: Id) -> bool {
        id == widget_id()
    }

    pub(crate) fn follow(&mut self, events: &[wiggleroom_play::Event]) {
        if events.contains(&wiggleroom_play::Event::Jumped) {
            *self = Self::default();
        }
    }

    /// The arrow keys move a cursor, and Space begins and ends a stroke. Says whether it took the key.
    pub(crate) fn press(&mut self, presenter: &mut Presenter, key: &str) -> bool {
        let Some(size) = presenter.session().editor().map(|editor| editor.board().size()) else {
            return false;
        };
        match (Presenter::direction_of(key), key) {
            (Some(direction), _) => {
                self.cursor = inside(self.cursor.neighbour(direction), size);
                if !self.stroke.is_empty() {
                    self.stroke.push_cell(self.cursor);
                }
            }
            (_, "Space" | "Enter") if self.stroke.is_empty() => self.stroke.push_cell(self.cursor),
            (_, "Space" | "Enter") => self.end_stroke(presenter),
            (_, "Esc") if !self.stroke.is_empty() => self.stroke = Stroke::default(),
            _ => return false,
        }
        true
    }

    fn edit(&self, board: &Board) -> Edit {
        Edit::Stroke(self.tool, self.stroke.cells(board.size()))
    }

    fn end_stroke(&mut self, presenter: &mut Presenter) {
        presenter.act(Command::Edit(self.edit(presenter.session().board())));
        self.stroke = Stroke::default();
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, presenter: &mut Presenter, space: Rect) {
        let board = presenter.session().board().clone();
        self.tool = presenter.session().editor().map_or(self.tool, |editor| editor.tool(self.tool));
        let now = (board.clone(), self.tool);
        if self.begun_with.replace(now).is_some_and(|(on, tool)| on != board || tool != self.tool) {
            self.stroke = Stroke::default();
        }
        let mut style = theme::style(ui.ctx(), presenter);
        style.goal = presenter.session().editor().is_none_or(|editor| editor.sketch().has_goal());
        let canvas = Canvas::fitting(ui.ctx(), &Scene::new(&board, style), space);
        let floor = canvas.rect(art::Rect::of_cells(Cell::default(), board.size()));
        let response = ui.interact(floor, widget_id(), Sense::click_and_drag());
        self.read_strokes(ui, presenter, &canvas);
        self.cursor = inside(self.cursor, board.size());
        response.widget_info(|| {
            let shown = presenter.session().editor().map(|editor| editor.sketch().shown(self.tool));
            let board = shown.as_deref().unwrap_or(&board);
            let under = board.block_at(self.cursor).map(|id| board[id].label().into());
            let block = under.unwrap_or_else(|| say!("editor-no-block"));
            let name = say!("editor-board", place = names::cell(self.cursor), block = block);
            WidgetInfo::labeled(Role::Button, true, name)
        });

        let Some(editor) = presenter.session().editor() else { return };
        let stroke = Some(self.edit(editor.board())).filter(|_| !self.stroke.is_empty());
        let preview = stroke.and_then(|stroke| editor.preview(&stroke));
        let shown = preview.as_ref().unwrap_or(editor.sketch());
        style.goal = shown.has_goal();
        canvas.paint_still(ui.painter(), Scene::new(&shown.shown(self.tool), style));
        let pointed = response.hover_pos().map(|position| canvas.cell_at(position));
        let begun = self.stroke.cells(board.size()).first().copied();
        let outline = egui::Stroke::new(3.0, theme::colour(style.look.palette(true).accent));
        for cell in
            begun.into_iter().chain(if shows_focus(ui.ctx()) { Some(self.cursor) } else { pointed })
        {
            let rect = canvas.rect(art::Rect::of_cells(cell, Size::new(1, 1)));
            // Round a tiny cell, and not over it.
            let rect = rect.expand((12.0 - canvas.cell / 2.0).clamp(0.0, 3.0));
            ui.painter().rect_stroke(rect, 0.18 * canvas.cell, outline, StrokeKind::Inside);
        }
    }

    /// With some tools a click on a tile leaves the stroke open, for a click on another to end.
    fn read_strokes(&mut self, ui: &Ui, presenter: &mut Presenter, canvas: &Canvas) {
        let size = presenter.session().board().size();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    let cell = canvas.cell_at(pos);
                    let was_pressed = std::mem::take(&mut self.is_pressed);
                    if pressed && size.contains(cell) && is_uncovered(ui, pos) {
                        let is_second_tap = !self.stroke.is_empty();
                        (self.is_pressed, self.cursor) = (true, cell);
                        self.stroke.push(canvas.point_at(pos));
                        if is_second_tap {
                            self.is_pressed = false;
                            self.end_stroke(presenter);
                        }
                    } else if !pressed && was_pressed {
                        self.stroke.push(canvas.point_at(pos));
                        if !self.tool.takes_two_cells() || self.cursor != inside(cell, size) {
                            self.end_stroke(presenter);
                        }
                    }
                }
                Event::PointerMoved(pos) if self.is_pressed => {
                    self.stroke.push(canvas.point_at(pos))
                }
                _ => {}
            }
        }
    }
}
