//! A reading laid over its image. The image is straightened to lie under the board's cells, and
//! the marks leave as much of it to be seen as they can.

use egui::epaint::Vertex;
use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use wiggleroom_art::Exit;
use wiggleroom_core::{BlockId, Board, Cell, Direction, Floor, Size};
use wiggleroom_play::Sketch;
use wiggleroom_play::screenshot::{Corners, Pixels};

use crate::canvas::{Canvas, in_cells};
use crate::icons::Icon;
use crate::picture::texture_of;
use crate::theme::{self, bold, colour};
use crate::widgets::GOLD;

/// An image may have any colours, so each mark is light on this.
const DARK: Color32 = Color32::from_rgb(24, 20, 36);
/// The straightened image is this many pieces across and down, each of which is only sheared.
const PIECES: u32 = 16;

pub(super) fn cell_rect(canvas: &Canvas, cell: Cell) -> Rect {
    canvas.cells(cell, Size::new(1, 1))
}

/// The part of the image within the corners fills `floor`. A dimmed strip of what is round it
/// shows whether a row or a column was missed.
pub(super) fn paint_image(ui: &Ui, image: &Pixels, corners: Corners, floor: Rect, whole: Rect) {
    let texture = texture_of(ui.ctx(), image);
    let size = Vec2::from(image.size().map(|side| side as f32));
    ui.painter().rect_filled(whole.expand(3.0), 6.0, DARK);
    for (part, color) in [(whole, Color32::from_gray(130)), (floor, Color32::WHITE)] {
        let mut mesh = Mesh::with_texture(texture);
        for (row, column) in (0..=PIECES).flat_map(|row| (0..=PIECES).map(move |at| (row, at))) {
            let pos = part.lerp_inside(vec2(column as f32, row as f32) / PIECES as f32);
            let share = (pos - floor.min) / floor.size();
            let place = corners.at(share.x, share.y);
            let here = mesh.vertices.len() as u32;
            mesh.vertices.push(Vertex { pos, uv: pos2(place.x / size.x, place.y / size.y), color });
            if row > 0 && column > 0 {
                let above = here - PIECES - 1;
                mesh.add_triangle(above - 1, above, here);
                mesh.add_triangle(above - 1, here, here - 1);
            }
        }
        ui.painter().add(mesh);
    }
}

/// Each tile's number in its corner, each block's outline, and a sign on every other cell.
pub(super) fn paint_marks(painter: &Painter, canvas: &Canvas, sketch: &Sketch, exit: Option<Exit>) {
    let board = sketch.board();
    for cell in board.size().cells() {
        let rect = cell_rect(canvas, cell);
        match (board.block_at(cell), board.floor(cell)) {
            (Some(id), _) if board.has_tiles() => tag(painter, rect, board[id].label(), false),
            (Some(_), _) => {}
            (None, Floor::Wall) => sign(painter, rect.center(), Icon::Wall, DARK),
            (None, Floor::Gate) => sign(painter, rect.center(), Icon::Gate, DARK),
            (None, _) if board.has_tiles() => tag(painter, rect, "0", false),
            (None, _) => _ = painter.circle(rect.center(), 3.5, Color32::WHITE, (1.5, DARK)),
        }
    }
    if !board.has_tiles() {
        board.ids().for_each(|id| paint_block(painter, canvas, sketch, id));
    }
    if !board.has_tiles() && sketch.has_goal() {
        paint_goal(painter, canvas, board, exit);
    }
}

fn goal_colour(painter: &Painter) -> Color32 {
    colour(theme::palette(painter.ctx()).goal)
}

/// An arrow at the exit or, where there is none, a dashed line round each target.
fn paint_goal(painter: &Painter, canvas: &Canvas, board: &Board, exit: Option<Exit>) {
    let inks = [(6.5, Color32::WHITE), (3.5, goal_colour(painter))];
    if let Some(exit) = exit {
        let (target, out) = (canvas.rect(exit.target), in_cells(exit.direction.offset()));
        let edge = target.center() + out * target.size() / 2.0;
        painter.circle(edge, 11.0, goal_colour(painter), (1.5, Color32::WHITE));
        let tip = edge + 3.5 * out;
        let arrow =
            [1.0, 0.0, -1.0].map(|side: f32| tip + 5.0 * (side * out.rot90() - side.abs() * out));
        painter.line(arrow.into(), (2.2, Color32::WHITE));
        return;
    }
    for (id, target) in board.ids().filter_map(|id| Some((id, board.target(id)?))) {
        let rect = canvas.cells(target, board[id].size());
        let way = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.0, 0.0]]
            .map(|at| rect.lerp_inside(at));
        for stroke in inks {
            painter.extend(Shape::dashed_line(&way, stroke, 8.0, 7.0));
        }
    }
}

/// The outline keeps well inside the block, so that it is not taken for an edge in the image.
fn paint_block(painter: &Painter, canvas: &Canvas, sketch: &Sketch, id: BlockId) {
    let (board, block) = (sketch.board(), &sketch.board()[id]);
    let is_wanted = sketch.has_goal() && board.is_wanted(id);
    let inset = 0.19 * canvas.cell;
    let rect = canvas.cells(block.position(), block.size()).shrink(inset);
    let inks = match is_wanted {
        true => [(7.0, Color32::WHITE), (4.0, goal_colour(painter))],
        false => [(4.5, DARK), (2.2, Color32::WHITE)],
    };
    for stroke in inks.map(Stroke::from) {
        if block.shape().len() == block.size().area() {
            painter.rect_stroke(rect, inset, stroke, StrokeKind::Middle);
            continue;
        }
        for (cell, way) in block.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            if board.block_at(cell.neighbour(way)) != Some(id) {
                let out = (canvas.cell / 2.0 - inset) * in_cells(way.offset());
                let middle = cell_rect(canvas, cell).center() + out;
                painter.line_segment([middle - out.rot90(), middle + out.rot90()], stroke);
            }
        }
    }
    if let Some(first) = block.cells().next().filter(|_| is_wanted) {
        let corner = cell_rect(canvas, first).min + Vec2::splat(inset + 3.0);
        sign(painter, corner, Icon::Flag, goal_colour(painter));
    }
}

/// A doubtful cell is tinted under its other marks. A line round it would look like a block's.
pub(super) fn tint_doubt(painter: &Painter, cell: Rect) {
    painter.rect_filled(cell, 0.0, colour(GOLD.faded(0.35)));
}

/// It has a question mark over them.
pub(super) fn badge_doubt(painter: &Painter, cell: Rect) {
    let radius = (0.16 * cell.width()).clamp(7.0, 14.0);
    let centre = cell.right_bottom() - Vec2::splat(radius + 1.0);
    painter.circle(centre, radius, colour(GOLD), (1.5, DARK));
    painter.text(centre, Align2::CENTER_CENTER, "?", bold((1.45 * radius).round()), DARK);
}

/// A short text in a cell's top left corner, clear of the number that the image has in its middle.
/// One that is being typed is larger, and dark on light.
pub(super) fn tag(painter: &Painter, cell: Rect, text: &str, is_typed: bool) {
    let (share, fill, ink) =
        if is_typed { (1.25, Color32::WHITE, DARK) } else { (1.0, DARK, Color32::WHITE) };
    let size = (share * (0.22 * cell.width()).clamp(10.0, 22.0)).round();
    let galley = painter.layout_no_wrap(text.into(), bold(size), ink);
    let extent = vec2(galley.size().x + 0.5 * size, 1.25 * size).max(Vec2::splat(1.25 * size));
    let rect = Rect::from_min_size(cell.min + Vec2::splat(1.0), extent);
    painter.rect(rect, 0.35 * size, fill, (1.0, ink), StrokeKind::Inside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
}

fn sign(painter: &Painter, centre: Pos2, icon: Icon, fill: Color32) {
    painter.circle(centre, 12.0, fill, (1.5, Color32::WHITE));
    icon.paint(painter, centre, Color32::WHITE);
}
