//! A board of very many or very small cells, as plain patches of colour. Gleams, corners and
//! dashes would be thinner than a pixel there, and would take most of a frame.

use wiggleroom_core::{BlockId, Cell, Dice, Direction, Floor};

use crate::blocks::{heart, is_rectangle};
use crate::pieces::Pieces;
use crate::shape::{add, point};
use crate::{Colour, Palette, Point, Pose, Rect, Scene, Shape};

/// In a cell of fewer pixels, a line between blocks would take too much of their colour.
const SMALLEST_WITH_SEAMS: f32 = 5.0;
/// In a cell of fewer pixels, no label could be read.
const SMALLEST_WITH_LABELS: f32 = 18.0;

impl Scene<'_> {
    pub(crate) fn flat_floor(&self, shapes: &mut Vec<Shape>) {
        let palette = self.style.palette;
        let gate = palette.floor.mix(palette.goal, 0.25);
        for (floor, colour) in [(Floor::Wall, palette.rim), (Floor::Gate, gate)] {
            shapes.extend(self.cells_of(floor).map(|cell| patch(Rect::of_cell(cell), colour)));
        }
        let tint = palette.floor.mix(palette.goal, 0.45);
        for (id, target) in self.targets().filter(|_| self.cast.pieces != Pieces::Tiles) {
            let cells = self.board[id].cells_at(target);
            let bare = cells.filter(|&cell| self.board.block_at(cell).is_none());
            shapes.extend(bare.map(|cell| patch(Rect::of_cell(cell), tint)));
        }
    }

    pub(crate) fn flat_block(&self, id: BlockId, pose: Pose, shapes: &mut Vec<Shape>) {
        let (block, has_seams) = (&self.board[id], self.pixels >= SMALLEST_WITH_SEAMS);
        let seam =
            if has_seams { (0.07 * self.pixels).round().max(1.0) / self.pixels } else { 0.0 };
        // Without seams, blocks are told apart by shades that follow no pattern.
        let is_even = has_seams || self.is_face_down();
        let shade = if is_even { 0 } else { Dice::new(id.0 as u64).below(4) };
        let colour = self.posed(self.shaded(self.colour(id), 0.04 * shade as f32), pose);
        let whole = Rect::of_cells(Cell::default(), block.size()).moved(pose.position);
        let trimmed = |rect: Rect, by: Point| Rect { max: add(rect.max, by), ..rect };
        if let Some(ring) = pose.ring {
            let width = 0.07 * self.magnification();
            shapes.push(Shape::frame(
                whole.grown(2.0 * width),
                2.0 * width,
                2.0 * width,
                Palette::LIGHT.ink,
            ));
            shapes.push(Shape::frame(whole.grown(2.0 * width), 2.0 * width, width, ring));
        }
        // Seams are not the floor's colour, which would drown the gaps.
        let under = |rect: Rect| has_seams.then(|| patch(rect, self.shaded(colour, 0.3)));
        if is_rectangle(block) {
            shapes.extend(under(whole));
            shapes.push(patch(trimmed(whole, [-seam; 2]), colour));
        } else {
            shapes.extend(block.shape().iter().flat_map(|&cell| {
                let ends = |way| block.shape().binary_search(&cell.neighbour(way)).is_err();
                let by =
                    [Direction::Right, Direction::Down].map(|way| -seam * f32::from(ends(way)));
                let rect = Rect::of_cell(cell).moved(pose.position);
                under(rect).into_iter().chain([patch(trimmed(rect, by), colour)])
            }));
        }
        if self.pixels >= SMALLEST_WITH_LABELS && !self.is_face_down() {
            let centre = add(add(pose.position, heart(block)), [-seam / 2.0; 2]);
            if self.cast.pieces == Pieces::Tiles {
                shapes.push(self.tile_label(id, centre, self.ink_on(colour)));
            } else if self.style.letters || self.is_wanted(id) && self.group(id).is_none() {
                shapes.push(Shape::text(centre, 0.5, block.label(), self.ink_on(colour)));
            }
        }
    }

    /// A frame round the one target, which could not be found among so many cells; or a dot on
    /// each of several that is still to be met.
    pub(crate) fn flat_goal_marks(&self, shapes: &mut Vec<Shape>) {
        let Some((id, target)) = self.cast.hero.and(self.targets().next()) else {
            let shown = self.targets().filter(|_| self.cast.pieces != Pieces::Tiles);
            let unmet = shown.filter(|&(id, target)| !self.is_met(id, target));
            let cells = unmet.map(|(id, target)| Rect::of_cell(target + self.board[id].shape()[0]));
            return shapes.extend(cells.map(|cell| patch(cell.grown(-0.33), Colour::WHITE)));
        };
        let rect = Rect::of_cells(Cell::default(), self.board[id].size()).moved(point(target));
        let width = 1.5 / self.pixels;
        shapes.push(Shape::frame(rect.grown(width), width, width, self.style.palette.marking));
    }
}

fn patch(rect: Rect, colour: Colour) -> Shape {
    Shape::Patch { rect, colour }
}
