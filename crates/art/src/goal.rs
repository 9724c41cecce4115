//! A block puzzle's goal: a patch on the floor for each target, and a badge that says whose it is.

use wiggleroom_core::{Block, BlockId, Cell, Direction};

use crate::cast::EMBLEMS;
use crate::piece::Piece;
use crate::pieces::Pieces;
use crate::shape::{add, point, scale, towards};
use crate::{Colour, Point, Rect, Scene, Shape};

impl Scene<'_> {
    /// The badges of a goal with several targets. They lie over the blocks, which would hide them.
    pub fn goal_marks(&self, shapes: &mut Vec<Shape>) {
        if self.is_flat() {
            return self.flat_goal_marks(shapes);
        }
        if self.cast.hero.is_some() {
            return;
        }
        if self.cast.pieces == Pieces::Tiles {
            return self.tile_goal_marks(shapes);
        }
        for (id, target) in self.targets().filter(|&(id, target)| !self.is_met(id, target)) {
            let centre = add(point(target + self.board[id].shape()[0]), [0.19, 0.19]);
            shapes.push(Shape::disc(centre, 0.16, self.style.palette.goal));
            shapes.push(Shape::disc(centre, 0.135, Colour::WHITE));
            shapes.push(self.emblem(id, centre, 0.19, self.style.palette.goal.darker(0.2)));
        }
    }

    /// What a wanted block and its targets have in common: its letter, or its group's emblem.
    pub(crate) fn emblem(&self, id: BlockId, centre: Point, size: f32, colour: Colour) -> Shape {
        let polygon = |corners: &[Point]| {
            Shape::polygon(corners.iter().map(|&corner| add(centre, scale(corner, size))), colour)
        };
        match self.group(id) {
            None => Shape::text(centre, size, self.board[id].label(), colour),
            Some(0) => Shape::disc(centre, 0.33 * size, colour),
            Some(1) => polygon(&[[0.0, -0.44], [0.42, 0.28], [-0.42, 0.28]]),
            Some(2) => polygon(&[[0.0, -0.46], [0.36, 0.0], [0.0, 0.46], [-0.36, 0.0]]),
            Some(3) => polygon(&[[-0.3, -0.3], [0.3, -0.3], [0.3, 0.3], [-0.3, 0.3]]),
            Some(group) => {
                Shape::text(centre, 0.7 * size, &format!("#{}", group + 1 - EMBLEMS), colour)
            }
        }
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = (BlockId, Cell)> {
        let shown = self.board.ids().filter(|_| self.style.goal);
        shown.filter_map(|id| Some((id, self.board.target(id)?)))
    }

    /// The block that is home at a block's target: itself, or one that is alike.
    pub(crate) fn home_at(&self, id: BlockId, target: Cell) -> Option<BlockId> {
        let board = self.board;
        board.block_at(target + board[id].shape()[0]).filter(|&there| {
            board.first_alike(there) == board.first_alike(id) && board[there].position() == target
        })
    }

    pub(crate) fn is_met(&self, id: BlockId, target: Cell) -> bool {
        self.home_at(id, target).is_some()
    }

    /// Each target is a tinted patch with a dashed edge. The edge runs between the cells, where
    /// no block covers it.
    pub(crate) fn target_patches(&self, shapes: &mut Vec<Shape>) {
        let tint = self.style.palette.floor.mix(self.style.palette.goal, 0.2);
        // Where a red sill shows the way out, the edge need not catch the eye.
        let width = if self.is_wood() && self.exit().is_some() {
            (1.0 / self.pixels).max(0.018)
        } else {
            0.032
        };
        for (id, target) in self.targets() {
            let block = &self.board[id];
            Piece::of_block(block).fill(point(target), [0.0; 2], 0.12, tint, shapes);
            for (cell, direction) in edges(block) {
                let centre = Rect::of_cell(target + cell).centre();
                let edge = |aside| towards(centre, direction, 0.5, aside);
                let dash = |middle: f32| {
                    let ends = [edge(middle - 0.06), edge(middle + 0.06)];
                    Shape::line(ends, width, self.style.palette.marking)
                };
                shapes.extend([-0.375, -0.125, 0.125, 0.375].map(dash));
            }
        }
    }
}

/// The sides of a shape's cells that face outwards.
fn edges(block: &Block) -> impl Iterator<Item = (Cell, Direction)> {
    let sides = block.shape().iter().flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
    sides.filter(|&(cell, way)| block.shape().binary_search(&cell.neighbour(way)).is_err())
}
