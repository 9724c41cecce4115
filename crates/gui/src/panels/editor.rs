//! The editor: strokes on the board, the tools under it and the verdict above.

use egui::{
    Event, Id, PointerButton, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};
use wiggleroom_art::{self as art, Scene};
use wiggleroom_core::save::Save;
use wiggleroom_core::tiles::Goal;
use wiggleroom_core::{Board, Cell, Direction, Game, Kind, Size};
use wiggleroom_play::{Command, Edit, MAX_TILE_SIDE, Start, Tool};

use crate::App;
use crate::action::Action;
use crate::canvas::Canvas;
use crate::icons::Icon;
use crate::sheets::Sheet;
use crate::widgets::{BUTTON, Pill, caption, centred_row, size_steppers};

const TOOLS: [(Tool, &str, &str); 5] = [
    (Tool::Block, "Block", "Drag over empty cells to draw a block, or drag a block to move it."),
    (Tool::Wall, "Wall", "Click or drag to build walls, and again to take them down."),
    (Tool::Gate, "Gate", "Click or drag to lay gates. Only magenta blocks may cross them."),
    (
        Tool::Goal,
        "Goal",
        "Drag a block to where it must end. Click one to take it out of the goal.",
    ),
    (Tool::Erase, "Erase", "Click or drag to clear cells."),
];

pub(crate) fn editor_board() -> Id {
    Id::unique("editor board")
}

/// What the window remembers about the editor between frames.
#[derive(Debug, Default)]
pub(crate) struct EditorView {
    tool: Tool,
    /// The cells of the stroke that is being made; empty between strokes.
    stroke: Vec<Cell>,
    is_pressed: bool,
    cursor: Cell,
}

impl EditorView {
    /// Takes the cursor to a cell, one step at a time so that a stroke has no holes.
    fn go_to(&mut self, cell: Cell, size: Size) {
        let cell = Cell::new(
            cell.column.clamp(0, size.width as i32 - 1),
            cell.row.clamp(0, size.height as i32 - 1),
        );
        while self.cursor != cell {
            let nearer = Direction::ALL
                .map(|way| self.cursor.neighbour(way))
                .into_iter()
                .min_by_key(|next| next.distance(cell));
            self.cursor = nearer.unwrap_or(cell);
            if !self.stroke.is_empty() {
                self.stroke.push(self.cursor);
            }
        }
    }
}

impl App {
    pub(crate) fn open_editor(&mut self, board: Board) {
        (self.sheet, self.editor) = (None, EditorView::default());
        self.apply(Command::Watch(wiggleroom_play::Watch::Close));
        self.session.edit(Some(board));
    }

    pub(crate) fn edit(&mut self, edit: &Edit) {
        self.editor.stroke.clear();
        if let Some(editor) = self.session.editor() {
            editor.apply(edit);
        }
        self.has_news = true;
    }

    fn edited(&mut self) -> Option<Board> {
        self.session.editor().map(|editor| editor.board().clone())
    }

    /// The arrow keys move a cursor, and Space begins and ends a stroke.
    pub(crate) fn editor_key(
        &mut self,
        direction: Option<Direction>,
        is_press: bool,
        is_escape: bool,
    ) -> bool {
        let Some(board) = self.edited() else { return false };
        match direction {
            Some(direction) => {
                self.editor.go_to(self.editor.cursor.neighbour(direction), board.size())
            }
            None if is_press && self.editor.stroke.is_empty() => {
                self.editor.stroke.push(self.editor.cursor)
            }
            None if is_press => self.end_stroke(),
            None if is_escape => self.editor.stroke.clear(),
            None => return false,
        }
        true
    }

    fn end_stroke(&mut self) {
        self.edit(&Edit::Stroke(self.editor.tool, self.editor.stroke.clone()));
    }

    pub(super) fn show_verdict(&mut self, ui: &mut Ui) {
        if let Some(editor) = self.session.editor() {
            caption(ui, 48.0, RichText::new(editor.verdict()).font(crate::theme::bold(18.0)));
        }
    }

    pub(super) fn show_edited_board(&mut self, ui: &mut Ui, space: Rect) {
        let Some(board) = self.edited() else { return };
        let style = self.style(ui.ctx());
        let canvas = Canvas::fitting(&Scene::new(&board, style), space);
        let floor = canvas.rect(art::Rect::of_cells(Cell::default(), board.size()));
        let response = ui.interact(floor, editor_board(), Sense::click_and_drag());
        self.editor.go_to(self.editor.cursor, board.size());
        self.read_strokes(ui, &canvas, &board, response.contains_pointer());
        response.widget_info(|| {
            let under =
                board.block_at(self.editor.cursor).map_or("no block", |id| board[id].label());
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("Puzzle being edited, {}, {under}", self.editor.cursor),
            )
        });

        let stroke = Edit::Stroke(self.editor.tool, self.editor.stroke.clone());
        let shown =
            self.session.editor().and_then(|editor| editor.preview(&stroke)).unwrap_or(board);
        canvas.paint(ui.painter(), Scene::new(&shown, style).still());
        let pointed = response.hover_pos().map(|position| canvas.cell_at(position));
        let marked = [
            self.editor.stroke.first().copied(),
            if self.board.shows_focus { Some(self.editor.cursor) } else { pointed },
        ];
        for cell in marked.into_iter().flatten() {
            let rect = canvas.rect(art::Rect::of_cells(cell, Size::new(1, 1)));
            ui.painter().rect_stroke(
                rect,
                0.18 * canvas.cell,
                Stroke::new(3.0, crate::theme::colour(art::Palette::DARK.accent)),
                StrokeKind::Inside,
            );
        }
    }

    /// A click on a tile leaves the stroke open, so that a second click can end it on another.
    fn read_strokes(&mut self, ui: &Ui, canvas: &Canvas, board: &Board, is_over_board: bool) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } if is_over_board && board.size().contains(canvas.cell_at(pos)) => {
                    self.editor.go_to(canvas.cell_at(pos), board.size());
                    self.editor.stroke.push(self.editor.cursor);
                    self.editor.is_pressed = true;
                }
                Event::PointerMoved(position) if self.editor.is_pressed => {
                    self.editor.go_to(canvas.cell_at(position), board.size())
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: false,
                    ..
                } if self.editor.is_pressed => {
                    self.editor.go_to(canvas.cell_at(pos), board.size());
                    self.editor.is_pressed = false;
                    if board.kind() == Kind::Blocks || self.editor.stroke.len() > 1 {
                        self.end_stroke();
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn show_tools(&mut self, ui: &mut Ui) {
        let Some(board) = self.edited() else { return };
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 6.0);
        ui.spacing_mut().button_padding.x = 10.0;
        let help = match board.kind() {
            Kind::Tiles => "Click two tiles, or drag one onto another, to swap them.",
            _ => TOOLS.iter().find(|tool| tool.0 == self.editor.tool).map_or("", |tool| tool.2),
        };
        match self.session.editor().and_then(|editor| editor.refusal()) {
            Some(cause) => caption(
                ui,
                42.0,
                RichText::new(format!("Not changed: {cause}.")).color(ui.visuals().error_fg_color),
            ),
            None => caption(ui, 42.0, RichText::new(help).weak()),
        }
        centred_row(ui, "tools", 30.0, |ui| self.tool_row(ui, &board));
        centred_row(ui, "size", 30.0, |ui| {
            let mut size = board.size();
            if size_steppers(
                ui,
                &mut size,
                if board.kind() == Kind::Tiles { MAX_TILE_SIDE } else { 16 },
            ) {
                self.edit(&Edit::Resize(size));
            }
            ui.add_space(12.0);
            self.button(ui, Action::Undo, Pill::icon(Icon::Undo, Action::Undo.name()).small());
        });
        centred_row(ui, "whole", 30.0, |ui| self.whole_puzzle_row(ui, &board));
        centred_row(ui, "finish", BUTTON, |ui| self.finish_row(ui, board));
    }

    fn tool_row(&mut self, ui: &mut Ui, board: &Board) {
        if board.kind() == Kind::Blocks {
            for (tool, name, _) in TOOLS {
                ui.selectable_value(&mut self.editor.tool, tool, name);
            }
            return;
        }
        let current = Goal::of(board);
        for goal in Goal::NAMED {
            if ui
                .selectable_label(goal == current, goal.name().unwrap_or_default())
                .on_hover_text("The goal")
                .clicked()
            {
                self.edit(&Edit::Goal(goal));
            }
        }
    }

    fn whole_puzzle_row(&mut self, ui: &mut Ui, board: &Board) {
        let mut edits = vec![("Clear", Edit::Clear(board.kind()))];
        match board.kind() {
            Kind::Tiles => edits
                .extend([("Shuffle", Edit::Shuffle), ("Use Blocks", Edit::Clear(Kind::Blocks))]),
            _ => edits.push(("Use Tiles", Edit::Clear(Kind::Tiles))),
        }
        for (name, edit) in edits {
            if ui.add(Pill::text(name).small()).clicked() {
                self.edit(&edit);
            }
        }
        if ui
            .add(Pill::text("Text…").small())
            .on_hover_text("Paste, type or copy the puzzle")
            .clicked()
        {
            self.open_sheet(Sheet::Text(board.to_string()));
        }
    }

    fn finish_row(&mut self, ui: &mut Ui, board: Board) {
        ui.spacing_mut().item_spacing.x = 8.0;
        let mut button = |pill: Pill<'_>| ui.add_enabled(!board.is_solved(), pill).clicked();
        let (play, solve, keep) = (
            button(Pill::text("Play").primary()),
            button(Pill::text("Solve")),
            button(Pill::text("Keep…")),
        );
        if play || solve {
            self.apply(Command::Start(Start::Game(Box::new(Save::new(Game::new(board))))));
        }
        if solve {
            self.apply(Command::ShowSolution);
        }
        if keep {
            self.open_sheet(Sheet::Keep(String::new()));
        }
        if ui
            .add(Pill::icon(Icon::Close, "Back to the game"))
            .on_hover_text("Back to the game")
            .clicked()
        {
            self.session.edit(None);
        }
    }
}
