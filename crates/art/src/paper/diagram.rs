//! A board in light tints and dark lines, which any printer can print. Each block has its label.

use wiggleroom_core::{BlockId, Board, Cell, Floor, Move};

use super::document::{Document, Figure};
use crate::blocks::{ends, heart};
use crate::piece::Piece;
use crate::shape::{add, chevron, point, scale};
use crate::tray::rim_line;
use crate::{Colour, Palette, Point, Rect, Scene, Shape, Style};

const INK: Colour = Palette::LIGHT.ink;
const RIM: f32 = 0.09;

/// The pictures of one puzzle.
pub(super) struct Diagrams {
    /// What each shows, in cells.
    pub(super) bounds: Rect,
    style: Style,
    tray: Figure,
    blocks: Vec<Figure>,
}

impl Diagrams {
    pub(super) fn new(document: &mut Document<'_>, board: &Board, mut style: Style) -> Self {
        style.palette = Palette { floor: Colour::WHITE, ..style.look.palette(false) };
        let scene = Scene::new(board, style);
        let bounds = scene.floor().grown(RIM);
        let tray = document.figure(&tray(&scene), bounds);
        let blocks = board.ids().map(|id| document.figure(&block(&scene, id), bounds)).collect();
        Self { bounds, style, tray, blocks }
    }

    /// Where the first cell is, in a picture with this top left corner and cells of this side.
    fn origin(&self, corner: Point, cell: f32) -> Point {
        add(corner, scale(self.bounds.min, -cell))
    }

    /// The tray, and the blocks that have a place.
    pub(super) fn draw(
        &self,
        document: &mut Document<'_>,
        (corner, cell): (Point, f32),
        place: &dyn Fn(BlockId) -> Option<Cell>,
    ) {
        let origin = self.origin(corner, cell);
        document.place(self.tray, origin, cell);
        for (index, &figure) in self.blocks.iter().enumerate() {
            if let Some(position) = place(BlockId(index)) {
                document.place(figure, add(origin, scale(point(position), cell)), cell);
            }
        }
    }

    /// A position, and an arrow for the move that is made from it.
    pub(super) fn draw_position(
        &self,
        document: &mut Document<'_>,
        (corner, cell): (Point, f32),
        board: &Board,
        next: Option<&Move>,
    ) {
        self.draw(document, (corner, cell), &|id| Some(board[id].position()));
        if let Some(next) = next {
            // The screen's arrow is white with a dark edge, which paper wants the other way round.
            let mut arrow = Scene::new(board, self.style).path(next);
            for shape in &mut arrow {
                if let Shape::Line { colour, width, .. } = shape {
                    let is_core = *colour == Colour::WHITE;
                    *colour = if is_core { INK } else { Colour::WHITE };
                    *width *= 1.2;
                }
            }
            document.draw(&arrow, self.origin(corner, cell), cell);
        }
    }

    /// By each letter of a position, the name that is carved on a wooden block.
    pub(super) fn draw_names(
        &self,
        document: &mut Document<'_>,
        (corner, cell): (Point, f32),
        board: &Board,
    ) {
        let scene = Scene::new(board, self.style);
        let name = |id: BlockId| {
            let block = &board[id];
            let (beside, size) = match (block.size().width, block.size().height) {
                (1, 1) => ([0.0, 0.3], 0.2),
                (_, 1) => ([0.52, 0.0], 0.32),
                _ => ([0.0, 0.48], 0.34),
            };
            let centre = add(add(point(block.position()), heart(block)), beside);
            let name = scene.carved_name(id).unwrap_or_default();
            let first = (1.0 - name.chars().count() as f32) / 2.0;
            name.chars().enumerate().map(move |(index, character)| {
                let centre = add(centre, [size * (first + index as f32), 0.0]);
                Shape::Brush { centre, size, character, colour: INK }
            })
        };
        let names: Vec<Shape> = board.ids().flat_map(name).collect();
        document.draw(&names, self.origin(corner, cell), cell);
    }
}

fn tray(scene: &Scene<'_>) -> Vec<Shape> {
    let (mut shapes, grey) = (Vec::new(), INK.lighter(0.3));
    if !scene.board.has_tiles() {
        scene.target_patches(&mut shapes);
    }
    scene.gates(&mut shapes);
    let walls = scene.cells_of(Floor::Wall).map(|cell| Rect::of_cell(cell).grown(0.01));
    shapes.extend(walls.map(|rect| Shape::Patch { rect, colour: grey }));
    let line = rim_line(scene.floor().grown(RIM / 2.0), 0.2, scene.exit(), RIM);
    shapes.push(Shape::line(line, RIM, grey));
    shapes
}

/// One that the goal wants is darker and has a thicker edge, which shows in grey too.
fn block(scene: &Scene<'_>, id: BlockId) -> Vec<Shape> {
    let (board, block, mut shapes) = (scene.board, &scene.board[id], Vec::new());
    let (edge, tint) = match board.has_tiles() {
        true => (0.03, Palette::IVORY),
        false if board.is_wanted(id) => (0.07, scene.colour(id).lighter(0.45)),
        false => (0.035, scene.colour(id).lighter(0.62)),
    };
    let (piece, centre) = (Piece::of_block(block), heart(block));
    piece.fill([0.0; 2], [0.05; 2], 0.14, INK, &mut shapes);
    piece.fill([0.0; 2], [0.05 + edge; 2], 0.14 - edge, tint, &mut shapes);
    let size = (1.1 / block.label().chars().count() as f32).min(0.48);
    shapes.push(Shape::text(centre, size, block.label(), INK));
    for (tip, way) in block.axis().into_iter().flat_map(|axis| ends(block, axis, centre)) {
        shapes.push(chevron(tip, way, 0.08, 0.035, INK.lighter(0.4)));
    }
    shapes
}
