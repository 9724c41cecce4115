//! Blocks and tiles: a face over a darker side, which gives them a little depth.

use wiggleroom_core::{Block, BlockId, Kind, Size};

use crate::piece::Piece;
use crate::shape::{add, arc, point, scale};
use crate::{Colour, Point, Pose, Rect, Scene, Shape};

const DEPTH: f32 = 0.07;
const INSET: Point = [0.04, 0.04 + DEPTH / 2.0];
const RADIUS: f32 = 0.15;

impl Scene<'_> {
    /// One block.
    pub fn block(&self, id: BlockId, pose: Pose, shapes: &mut Vec<Shape>) {
        let block = &self.board[id];
        let is_rectangle = block.shape().len() == block.size().area();
        let piece = if is_rectangle {
            Piece::rectangle(block.size())
        } else {
            Piece::of_cells(block.shape().iter().copied())
        };
        let has_picture = self.style.picture && self.board.kind() == Kind::Tiles;
        let colour =
            if has_picture { self.style.palette.rim.lighter(0.3) } else { self.colour(id) };
        let colour = if pose.lit { colour.lighter(0.12) } else { colour };
        let colour = if pose.dim { colour.mix(self.style.palette.floor, 0.3) } else { colour };
        let lifted = |height: f32| add(pose.position, [0.0, DEPTH / 2.0 - height]);

        if let Some(ring) = pose.ring {
            piece.fill(pose.position, [-0.025; 2], RADIUS + 0.065, ring, shapes);
            piece.fill(pose.position, [0.022; 2], RADIUS + 0.018, self.style.palette.floor, shapes);
        }
        piece.fill(lifted(0.0), INSET, RADIUS, colour.darker(0.3), shapes);
        let face = lifted(DEPTH);
        if has_picture {
            return self.picture_face(id, face, shapes);
        }
        // Among hundreds of blocks this gleam would be thinner than a pixel.
        if self.board.blocks().len() < 200 {
            piece.fill(face, INSET, RADIUS, colour.lighter(0.35), shapes);
        }
        piece.fill(lifted(DEPTH - 0.018), INSET, RADIUS, colour, shapes);

        let centre = add(face, heart(block));
        if self.board.kind() == Kind::Tiles {
            let size = if self.board.blocks().len() < 100 { 0.42 } else { 0.35 };
            return shapes.push(Shape::text(centre, size, block.label(), colour.ink()));
        }
        if self.style.letters || (self.hero.is_none() && self.target(id).is_some()) {
            shapes.push(Shape::text(centre, 0.4, block.label(), colour.ink()));
        } else if self.hero == Some(id) {
            let side = if is_rectangle { block.size().width.min(block.size().height) } else { 1 };
            let gaze = pose.gaze.map_or([0.0; 2], |direction| point(direction.offset()));
            features(
                centre,
                if side > 1 { 1.0 } else { 0.66 },
                gaze,
                self.board.is_solved(),
                shapes,
            );
        } else {
            // A shallow hollow, as if for a fingertip.
            piece.fill(add(face, [0.0, 0.02]), [0.27; 2], 0.2, colour.lighter(0.22), shapes);
            piece.fill(add(face, [0.0, 0.004]), [0.27; 2], 0.2, colour.darker(0.075), shapes);
        }
    }

    fn picture_face(&self, id: BlockId, face: Point, shapes: &mut Vec<Shape>) {
        let Some(target) = self.board.target(id) else { return };
        let Size { width, height } = self.board.size();
        let share = |[x, y]: Point| [x / width as f32, y / height as f32];
        let home = Rect::of_cell(target).inset([0.025, 0.045]);
        let rect = Rect { min: face, max: add(face, [1.0; 2]) }.inset([0.025, 0.045]);
        shapes.push(Shape::Picture {
            rect,
            radius: 0.1,
            part: Rect { min: share(home.min), max: share(home.max) },
        });
        if self.style.picture_numbers {
            // The more tiles, the smaller each is, and the more of it its number needs.
            let label = self.board[id].label();
            let size = (0.04 * width.max(height) as f32).clamp(0.16, 0.4);
            let badge = [(0.66 * label.len() as f32 + 0.3).max(1.5) * size, 1.5 * size];
            let min = add(rect.min, [0.02; 2]);
            let badge = Rect { min, max: add(min, badge) };
            let colour = self.style.palette.floor.faded(0.75);
            shapes.push(Shape::Rect { rect: badge, radius: 0.5 * size, colour, blur: 0.0 });
            shapes.push(Shape::text(badge.centre(), size, label, Colour::WHITE));
        }
    }
}

/// The middle of a block, as seen from its position: for an odd shape, of its most central cell.
pub(crate) fn heart(block: &Block) -> Point {
    let cells = block.shape();
    if cells.len() == block.size().area() {
        return Rect::of_cells(Default::default(), block.size()).centre();
    }
    let central = cells
        .iter()
        .min_by_key(|cell| cells.iter().map(|other| cell.distance(*other)).sum::<u32>());
    central.map_or([0.5; 2], |&cell| Rect::of_cell(cell).centre())
}

/// The big block has a face, so that it is told from the others by more than its colour.
fn features(centre: Point, size: f32, gaze: Point, is_free: bool, shapes: &mut Vec<Shape>) {
    let at = |offset: Point| add(centre, scale(offset, size));
    let dark = Colour::hex(0x3d0a2c);
    for eye in [[-0.25, -0.12], [0.25, -0.12]] {
        if is_free {
            let lid: Vec<Point> = arc(at(add(eye, [0.0, 0.05])), 0.11 * size, 2.0, 4.0).collect();
            shapes.push(Shape::line(lid, 0.06 * size, Colour::WHITE));
        } else {
            shapes.push(Shape::disc(at(eye), 0.15 * size, Colour::WHITE));
            shapes.push(Shape::disc(at(add(eye, scale(gaze, 0.06))), 0.075 * size, dark));
        }
    }
    let mouth: Vec<Point> = match is_free {
        true => arc(at([0.0, 0.06]), 0.22 * size, 0.2, 1.8).collect(),
        false => arc(at([0.0, 0.0]), 0.24 * size, 0.72, 1.28).collect(),
    };
    shapes.push(Shape::line(mouth, 0.06 * size, if is_free { Colour::WHITE } else { dark }));
}
