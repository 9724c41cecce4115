//! Blocks and tiles: a face over a darker side, which gives them a little depth.

use wiggleroom_core::{Axis, Block, BlockId, Direction};

use crate::piece::Piece;
use crate::pieces::Pieces;
use crate::shape::{add, arc, chevron, point, scale, towards};
use crate::{Colour, Point, Pose, Rect, Scene, Shape};

const DEPTH: f32 = 0.07;
const INSET: Point = [0.04, 0.04 + DEPTH / 2.0];
const RADIUS: f32 = 0.15;

impl Scene<'_> {
    /// One block.
    pub fn block(&self, id: BlockId, pose: Pose, shapes: &mut Vec<Shape>) {
        if self.is_flat() {
            return self.flat_block(id, pose, shapes);
        }
        if self.cast.pieces == Pieces::Cars {
            return self.car(id, pose, shapes);
        }
        if self.is_wood() {
            return self.wooden_block(id, pose, shapes);
        }
        let block = &self.board[id];
        let (piece, has_picture) = (Piece::of_block(block), self.has_picture());
        let colour =
            if has_picture { self.style.palette.rim.lighter(0.3) } else { self.colour(id) };
        let colour = self.posed(colour, pose);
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
        if self.is_face_down() {
            return hollow(&piece, face, colour, shapes);
        }
        if self.cast.pieces == Pieces::Tiles {
            return shapes.push(self.tile_label(id, centre, colour.ink()));
        }
        if self.style.letters {
            shapes.push(Shape::text(centre, 0.4, block.label(), colour.ink()));
            if self.is_wanted(id) && self.cast.hero.is_none() && self.group(id).is_some() {
                shapes.push(self.emblem(id, add(centre, [0.27, 0.26]), 0.2, colour.ink()));
            }
        } else if self.is_wanted(id) && self.cast.hero.is_none() {
            shapes.push(self.emblem(id, centre, 0.4, colour.ink()));
        } else if self.is_wanted(id) {
            let is_large = is_rectangle(block) && block.size().width.min(block.size().height) > 1;
            let is_crowded = block.axis().is_some() && block.shape().len() == 1;
            let size = if is_large {
                1.0
            } else if is_crowded {
                0.55
            } else {
                0.66
            };
            let gaze = pose.gaze.map_or([0.0; 2], |direction| point(direction.offset()));
            features(centre, size, gaze, self.board.is_home(id), shapes);
        } else if let Some(axis) = block.axis() {
            let ends = ends(block, axis, centre).map(|(tip, _)| tip);
            shapes.push(Shape::line(ends, 0.055, colour.darker(0.45)));
        } else {
            hollow(&piece, face, colour, shapes);
        }
        let ink = if self.is_wanted(id) { colour.ink() } else { colour.darker(0.45) };
        for (tip, way) in block.axis().into_iter().flat_map(|axis| ends(block, axis, centre)) {
            shapes.push(chevron(tip, way, 0.1, 0.055, ink));
        }
    }

    /// A block's colour as its pose changes it.
    pub(crate) fn posed(&self, colour: Colour, pose: Pose) -> Colour {
        let colour = if pose.lit { colour.lighter(0.12) } else { colour };
        match pose.dim {
            true if self.is_wood() => self.shaded(colour, 0.26),
            true => colour.mix(self.style.palette.floor, 0.3),
            false => colour,
        }
    }
}

/// A shallow hollow, as if for a fingertip.
fn hollow(piece: &Piece, face: Point, colour: Colour, shapes: &mut Vec<Shape>) {
    piece.fill(add(face, [0.0, 0.02]), [0.27; 2], 0.2, colour.lighter(0.22), shapes);
    piece.fill(add(face, [0.0, 0.004]), [0.27; 2], 0.2, colour.darker(0.075), shapes);
}

pub(crate) fn is_rectangle(block: &Block) -> bool {
    block.shape().len() == block.size().area()
}

/// The tips of the two arrows that show a block's axis.
pub(crate) fn ends(block: &Block, axis: Axis, centre: Point) -> [(Point, Direction); 2] {
    let (way, length) = match axis {
        Axis::Horizontal => (Direction::Right, block.size().width),
        Axis::Vertical => (Direction::Down, block.size().height),
    };
    let reach = if is_rectangle(block) && length > 1 { length as f32 / 2.0 - 0.24 } else { 0.33 };
    [way, way.opposite()].map(|way| (towards(centre, way, reach, 0.0), way))
}

/// The middle of a block, as seen from its position: for an odd shape, of its most central cell.
pub(crate) fn heart(block: &Block) -> Point {
    if is_rectangle(block) {
        return Rect::of_cells(Default::default(), block.size()).centre();
    }
    let centres = block.shape().iter().map(|&cell| Rect::of_cell(cell).centre());
    let [x, y] = scale(centres.clone().fold([0.0; 2], add), 1.0 / block.shape().len() as f32);
    let distance = |centre: &Point| (centre[0] - x).hypot(centre[1] - y);
    centres.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or([0.5; 2])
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
