//! Wooden blocks and tiles, and what is carved in them. What the goal wants is lacquered red, and
//! written in gold inside a gold border.

use wiggleroom_core::{Block, BlockId, Cell, Size};

use super::{BEVEL, DEPTH, INSET, RADIUS, face_of, slab};
use crate::blocks::{ends, heart, is_rectangle};
use crate::piece::Piece;
use crate::pieces::Pieces;
use crate::shape::{add, chevron};
use crate::timber::{BOXWOOD, lit, shaded};
use crate::{Colour, Colouring, Palette, Point, Pose, Rect, Scene, Shape};

/// In a cell of fewer pixels, the edge of a cut would only blur it.
const SMALLEST_WITH_RELIEF: f32 = 44.0;

/// What fills a cut, and the edge of the cut that catches the light or casts a shadow.
#[derive(Clone, Copy)]
struct Ink {
    fill: Colour,
    edge: Option<Colour>,
}

impl Ink {
    fn carve(
        self,
        centre: Point,
        shapes: &mut Vec<Shape>,
        mut draw: impl FnMut(Point, Colour) -> Shape,
    ) {
        shapes.extend(self.edge.map(|edge| draw(add(centre, [0.008, 0.014]), edge)));
        shapes.push(draw(centre, self.fill));
    }
}

impl Scene<'_> {
    pub(crate) fn wooden_block(&self, id: BlockId, pose: Pose, shapes: &mut Vec<Shape>) {
        let (block, face) = (&self.board[id], face_of(pose.position));
        let piece = Piece::of_block(block);
        if let Some(ring) = pose.ring {
            piece.fill(pose.position, [-0.045; 2], RADIUS + 0.067, ring, shapes);
            piece.fill(pose.position, [0.004; 2], RADIUS + 0.018, self.style.palette.floor, shapes);
        }
        if self.has_picture() {
            let side = shaded(self.posed(BOXWOOD, pose), 0.4);
            piece.fill(add(face, [0.0, DEPTH]), [0.025, INSET[1]], 0.1, side, shapes);
            return self.picture_face(id, face, shapes);
        }
        let is_lacquered = self.cast.pieces == Pieces::Blocks && self.is_wanted(id);
        // No two pieces of wood are quite the same colour, unless their colours tell their rows.
        let is_coded =
            self.cast.pieces == Pieces::Tiles && self.style.colouring != Colouring::Plain;
        let tone = if is_coded { 0.0 } else { 0.05 * self.cut(id)[2] };
        let colour = self.posed(shaded(self.colour(id), tone), pose);
        if self.is_finely_cut() {
            slab(&piece, pose.position, colour, shapes);
            let opacity = if is_lacquered { 0.34 } else { 0.3 };
            piece.grain(face, add(INSET, [0.012; 2]), self.grain_of(id, face), opacity, shapes);
        } else {
            piece.fill(add(face, [0.0, DEPTH]), INSET, RADIUS, shaded(colour, 0.42), shapes);
            piece.fill(face, INSET, RADIUS, colour, shapes);
            self.streaks(id, face, colour, shapes);
        }

        let (fill, edge) = match is_lacquered {
            true => (self.posed(Palette::GOLD, pose), shaded(colour, 0.6)),
            false => (shaded(colour, 0.84), lit(colour, 0.75)),
        };
        let has_relief = self.pixels >= SMALLEST_WITH_RELIEF && self.is_finely_cut();
        let ink = Ink { fill, edge: has_relief.then_some(edge) };
        if is_lacquered && is_rectangle(block) {
            self.border(block, face, ink, shapes);
        }
        let centre = add(face, heart(block));
        self.inscribe(id, centre, ink, shapes);
        for (tip, way) in block.axis().into_iter().flat_map(|axis| ends(block, axis, centre)) {
            // Fainter than the name, or they would be taken for its strokes.
            shapes.push(chevron(tip, way, 0.08, 0.045, ink.fill.mix(colour, 0.4)));
        }
    }

    /// A gleam and two fibres, which stand for the bevel and the grain of a small tile.
    fn streaks(&self, id: BlockId, face: Point, colour: Colour, shapes: &mut Vec<Shape>) {
        if self.pixels < 20.0 || self.cast.pieces != Pieces::Tiles {
            return;
        }
        let [one, other, _] = self.cut(id);
        let streaks = [
            (INSET[1], 0.04, lit(colour, 0.5)),
            (0.16 + 0.3 * one, 0.1 * other, shaded(colour, 0.04)),
            (0.56 + 0.24 * other, 0.08 * one, shaded(colour, 0.06)),
        ];
        for (top, height, colour) in streaks {
            let (min, max) = ([0.07, top], [0.93, top + height.max(1.0 / self.pixels)]);
            shapes.push(Shape::Patch { rect: Rect { min, max }.moved(face), colour });
        }
    }

    fn inscribe(&self, id: BlockId, centre: Point, ink: Ink, shapes: &mut Vec<Shape>) {
        let block = &self.board[id];
        let is_one_of_several = self.is_wanted(id) && self.cast.hero.is_none();
        if self.is_face_down() {
            let round = |centre| Rect { min: centre, max: centre }.grown(0.17);
            ink.carve(centre, shapes, |at, colour| Shape::frame(round(at), 0.17, 0.03, colour));
        } else if self.cast.pieces == Pieces::Tiles {
            ink.carve(centre, shapes, |at, colour| self.tile_label(id, at, colour));
        } else if self.style.letters {
            ink.carve(centre, shapes, |at, colour| Shape::text(at, 0.4, block.label(), colour));
            if is_one_of_several && self.group(id).is_some() {
                shapes.push(self.emblem(id, add(centre, [0.22, 0.2]), 0.18, ink.fill));
            }
        } else if is_one_of_several {
            ink.carve(centre, shapes, |at, colour| self.emblem(id, at, 0.4, colour));
        } else if let Some(name) = self.carved_name(id) {
            let (size, step) = lettering(block, self.is_wanted(id));
            let count = name.chars().count() as f32;
            for (index, character) in name.chars().enumerate() {
                let at = add(centre, step.map(|step| step * (index as f32 - (count - 1.0) / 2.0)));
                ink.carve(at, shapes, |centre, colour| Shape::Brush {
                    centre,
                    size,
                    character,
                    colour,
                });
            }
        }
    }

    /// A line round a lacquered face. On a large one it turns in a key fret at each corner.
    fn border(&self, block: &Block, face: Point, ink: Ink, shapes: &mut Vec<Shape>) {
        let whole = Rect::of_cells(Cell::default(), block.size()).moved(face);
        let is_large = block.size().width.min(block.size().height) > 1;
        let rect = whole.inset(INSET).grown(-BEVEL - if is_large { 0.075 } else { 0.035 });
        if !is_large || ink.edge.is_none() {
            return shapes.push(Shape::frame(rect, 0.03, 0.018, ink.fill));
        }
        const FRET: [Point; 7] =
            [[0.0, 3.0], [2.0, 3.0], [2.0, 0.0], [0.0, 0.0], [0.0, 2.0], [3.0, 2.0], [3.0, 0.0]];
        let mut points = Vec::new();
        let Rect { min: [left, top], max: [right, bottom] } = rect;
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
        for (turns, corner) in corners.into_iter().enumerate() {
            let turned = |point: Point| (0..turns).fold(point, |[x, y], _| [-y, x]);
            points.extend(
                FRET.iter().map(|&point| add(corner, turned(point).map(|step| 0.062 * step))),
            );
        }
        points.push(points[0]);
        shapes.push(Shape::line(points, 0.02, ink.fill));
    }
}

/// The size of a name's characters, and the step from one to the next: along a lying block, and
/// otherwise downwards.
fn lettering(block: &Block, has_border: bool) -> (f32, Point) {
    let Size { width, height } = if is_rectangle(block) { block.size() } else { Size::new(1, 1) };
    let size = match (width.min(height), width.max(height)) {
        (1, 1) if block.axis().is_some() => 0.42,
        (1, _) if block.axis().is_some() => 0.52,
        (1, _) if has_border => 0.6,
        (1, 1) => 0.68,
        (1, _) => 0.69,
        _ if block.axis().is_some() => 0.62,
        _ => 0.76,
    };
    let step = if width.min(height) > 1 { size } else { 1.13 * size };
    (size, if width > height { [step, 0.0] } else { [0.0, step] })
}
