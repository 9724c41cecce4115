//! The editor's board: strokes and numbers on it by pointer, finger or keys.

use egui::{Event, Id, Key, PointerButton, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo};
use wiggleroom_art::{Colour, Scene};
use wiggleroom_core::{Board, Cell, Size};
use wiggleroom_play::screenshot::{Corners, Tracing};
use wiggleroom_play::{Command, Edit, Presenter, Sketch, Stroke, Tool, Typing, names, say};

use super::checking;
use super::overlay::{self, cell_rect};
use crate::canvas::Canvas;
use crate::theme;
use crate::widgets::{is_uncovered, shows_focus};

/// What the window remembers about the editor between frames.
#[derive(Debug, Default)]
pub(crate) struct EditorView {
    pub(crate) tool: Tool,
    stroke: Stroke,
    is_pressed: bool,
    typing: Typing,
    /// Where the digits to tap were in the last frame.
    pub(super) keypad: Option<Rect>,
    /// The corners of the last reading that was on show.
    reading: Option<Corners>,
    hides_image: bool,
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

    /// The arrow keys move a cursor, and Space begins and ends a stroke. On tiles a digit takes up
    /// the Number tool. Says whether it took the key.
    pub(crate) fn press(&mut self, presenter: &mut Presenter, key: &str) -> bool {
        let Some(size) = presenter.session().editor().map(|editor| editor.board().size()) else {
            return false;
        };
        // Some keyboards need Shift for their digits.
        let digit = key.trim_start_matches("Shift+").parse().ok().filter(|digit| *digit < 10);
        let is_typing = self.tool == Tool::Number;
        match (Presenter::direction_of(key), key) {
            _ if let Some(digit) = digit.filter(|_| presenter.session().board().has_tiles()) => {
                self.tool = Tool::Number;
                self.type_digit(presenter, digit);
            }
            (_, "Space" | "Enter" | "Comma" | "Slash") if is_typing => self.end_number(presenter),
            (_, "Backspace") if is_typing => self.typing.back(presenter.session().board()),
            (_, "Esc") if self.typing.begun().is_some() => {
                self.typing.back(presenter.session().board());
            }
            (Some(direction), _) => {
                let cell = self.typing.cursor;
                self.end_number(presenter);
                self.typing.cursor = inside(cell.neighbour(direction), size);
                if !self.stroke.is_empty() {
                    self.stroke.push_cell(self.typing.cursor);
                }
            }
            (_, "Space" | "Enter") if self.stroke.is_empty() => {
                self.stroke.push_cell(self.typing.cursor)
            }
            (_, "Space" | "Enter") => self.end_stroke(presenter),
            (_, "Esc") if !self.stroke.is_empty() => self.stroke = Stroke::default(),
            _ => return false,
        }
        true
    }

    fn type_with<Edits: IntoIterator<Item = Edit>>(
        &mut self,
        presenter: &mut Presenter,
        key: impl FnOnce(&mut Typing, &Board) -> Edits,
    ) {
        let edits = presenter.session().editor().map(|it| key(&mut self.typing, it.board()));
        edits.into_iter().flatten().for_each(|edit| presenter.act(Command::Edit(edit)));
    }

    pub(super) fn type_digit(&mut self, presenter: &mut Presenter, digit: usize) {
        self.type_with(presenter, |typing, board| typing.digit(board, digit));
    }

    pub(super) fn skip(&mut self, presenter: &mut Presenter) {
        self.type_with(presenter, Typing::skip);
    }

    fn end_number(&mut self, presenter: &mut Presenter) {
        self.type_with(presenter, Typing::enter);
    }

    /// A number that was begun is entered as soon as the player turns to anything else.
    fn end_abandoned_number(&mut self, ui: &Ui, presenter: &mut Presenter) {
        let keypad = self.keypad.take().unwrap_or(Rect::NOTHING);
        let turns_away = |event: &Event| match *event {
            Event::PointerButton { pos, pressed, .. } => pressed && !keypad.contains(pos),
            Event::Key { key, pressed, .. } => pressed && key == Key::Tab,
            _ => false,
        };
        if ui.input(|input| input.events.iter().any(turns_away)) {
            self.end_number(presenter);
        }
    }

    /// A new reading comes with its image on show, and the cursor on its first doubt.
    fn follow_reading(&mut self, sketch: &Sketch) {
        let corners = sketch.tracing().map(|tracing| tracing.corners);
        let is_new = std::mem::replace(&mut self.reading, corners) != corners;
        if let Some(tracing) = sketch.tracing().filter(|_| is_new) {
            (self.tool, self.hides_image, self.typing) = (Tool::Number, false, Typing::default());
            self.typing.cursor = tracing.doubtful().next().unwrap_or_default();
        }
    }

    fn edit(&self, board: &Board) -> Edit {
        Edit::Stroke(self.tool, self.stroke.cells(board.size()))
    }

    fn end_stroke(&mut self, presenter: &mut Presenter) {
        presenter.act(Command::Edit(self.edit(presenter.session().board())));
        self.stroke = Stroke::default();
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, presenter: &mut Presenter, space: Rect) {
        self.end_abandoned_number(ui, presenter);
        let space = checking::show(ui, presenter, space, &mut self.hides_image);
        presenter.session().editor().inspect(|editor| self.follow_reading(editor.sketch()));
        let board = presenter.session().board().clone();
        self.tool = presenter.session().editor().map_or(self.tool, |editor| editor.tool(self.tool));
        let now = (board.clone(), self.tool);
        if self.begun_with.replace(now).is_some_and(|(on, tool)| on != board || tool != self.tool) {
            self.stroke = Stroke::default();
        }
        let mut style = theme::style(ui.ctx(), presenter);
        style.goal = presenter.session().editor().is_none_or(|editor| editor.sketch().has_goal());
        let scene = Scene::new(&board, style);
        let canvas = Canvas::fitting(ui.ctx(), &scene, space);
        let floor = canvas.cells(Cell::default(), board.size());
        let response = ui.interact(floor, widget_id(), Sense::click_and_drag());
        self.read_strokes(ui, presenter, &canvas);
        self.typing.cursor = inside(self.typing.cursor, board.size());
        response.widget_info(|| {
            let shown = presenter.session().editor().map(|editor| editor.sketch().shown(self.tool));
            let board = shown.as_deref().unwrap_or(&board);
            let under = board.block_at(self.typing.cursor).map(|id| board[id].label().into());
            let block = under.unwrap_or_else(|| say!("editor-no-block"));
            let name = say!("editor-board", place = names::cell(self.typing.cursor), block = block);
            let tracing = presenter.session().editor().and_then(|it| it.sketch().tracing());
            let name = match tracing.is_some_and(|tracing| tracing.doubts(self.typing.cursor)) {
                true => say!("screenshot-in-doubt", cell = name),
                false => name,
            };
            WidgetInfo::labeled(Role::Button, true, name)
        });

        let Some(editor) = presenter.session().editor() else { return };
        let stroke = Some(self.edit(editor.board())).filter(|_| !self.stroke.is_empty());
        let preview = stroke.and_then(|stroke| editor.preview(&stroke));
        let shown = preview.as_ref().unwrap_or(editor.sketch());
        style.goal = shown.has_goal();
        let shows_start = self.tool != Tool::TileGoal;
        let image = presenter.traced_image().filter(|_| shows_start && !self.hides_image);
        let image = image.zip(shown.tracing());
        if let Some((image, tracing)) = image {
            let whole = floor.expand((0.2 * canvas.cell).min(18.0)).intersect(space);
            overlay::paint_image(ui, image, tracing.corners, floor, whole);
        } else {
            canvas.paint_still(ui.painter(), Scene::new(&shown.shown(self.tool), style));
        }
        let doubts = shown.tracing().filter(|_| shows_start).map(Tracing::doubtful);
        let doubts: Vec<Rect> =
            doubts.into_iter().flatten().map(|at| cell_rect(&canvas, at)).collect();
        doubts.iter().for_each(|&cell| overlay::tint_doubt(ui.painter(), cell));
        let pointed = response.hover_pos().map(|position| canvas.cell_at(position));
        self.paint_cursor(ui, &canvas, board.size(), pointed, style.look.palette(true).accent);
        if image.is_some() {
            overlay::paint_marks(
                ui.painter(),
                &canvas,
                shown,
                Scene::new(shown.board(), style).exit(),
            );
        }
        doubts.iter().for_each(|&cell| overlay::badge_doubt(ui.painter(), cell));
        if let Some(number) = self.typing.begun() {
            let cell = cell_rect(&canvas, self.typing.cursor);
            overlay::tag(ui.painter(), cell, &format!("{number}_"), true);
        }
    }

    /// Rings the cell in hand and the one where a stroke began.
    fn paint_cursor(
        &self,
        ui: &Ui,
        canvas: &Canvas,
        size: Size,
        pointed: Option<Cell>,
        accent: Colour,
    ) {
        let cursor = self.typing.cursor;
        let shows_cursor = shows_focus(ui.ctx()) || self.tool == Tool::Number;
        let begun = self.stroke.cells(size).first().copied();
        let outline = egui::Stroke::new(3.0, theme::colour(accent));
        for cell in begun.into_iter().chain(if shows_cursor { Some(cursor) } else { pointed }) {
            let rect = cell_rect(canvas, cell);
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
                    let is_on_board = pressed && size.contains(cell) && is_uncovered(ui, pos);
                    if is_on_board && self.tool == Tool::Number {
                        self.typing.cursor = cell;
                    } else if is_on_board {
                        let is_second_tap = !self.stroke.is_empty();
                        (self.is_pressed, self.typing.cursor) = (true, cell);
                        self.stroke.push(canvas.point_at(pos));
                        if is_second_tap {
                            self.is_pressed = false;
                            self.end_stroke(presenter);
                        }
                    } else if !pressed && was_pressed {
                        self.stroke.push(canvas.point_at(pos));
                        if !self.tool.takes_two_cells() || self.typing.cursor != inside(cell, size)
                        {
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
