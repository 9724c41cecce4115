//! What lies under the blocks: floor, rim, exit, walls, gates and the marks of the goal.

use wiggleroom_art::{Colour, Exit, Palette};
use wiggleroom_core::{BlockId, Cell, Direction, Floor, Kind, Size};
use wiggleroom_play::say;

use super::canvas::{Canvas, add, pixels_in};
use super::fit::Fit;
use super::painter::Painter;
use super::piece::{Outline, arrow};
use crate::colours::{Depth, rgb};
use crate::page::{Page, bold};

/// The floor and its rim, whose corners are rounded.
pub(super) fn empty(page: &Page<'_>, fit: Fit) -> Canvas {
    let (mut canvas, palette) = (Canvas::new(fit), page.palette);
    let (extent, reach) = (fit.extent(), fit.gutter() + fit.rim());
    for pixel in pixels_in([0, 0], extent, reach) {
        let beyond = |axis: usize| (-pixel[axis]).max(pixel[axis] + 1 - extent[axis]);
        let (across, down) = (beyond(0), beyond(1));
        if across.max(down) <= fit.gutter() {
            canvas.set(pixel, palette.floor);
        } else if across.min(down) < reach {
            canvas.set(pixel, palette.rim);
        } else if page.depth == Depth::Full {
            canvas.set(pixel, palette.rim.mix(palette.page, 0.6));
        }
    }
    canvas
}

impl Painter<'_> {
    pub(super) fn floor(&mut self) {
        for (id, target) in self.targets() {
            self.target(id, target);
        }
        if let Some(exit) = self.scene.exit() {
            self.exit(exit);
        }
        let one_cell = self.fit.span(Size::new(1, 1));
        let walls = self.cells_of(Floor::Wall);
        let walls = Outline::new(self.fit, self.board.size(), walls.into_iter());
        for pixel in pixels_in([0, 0], self.fit.extent(), 0).filter(|&pixel| walls.covers(pixel)) {
            self.canvas.set(pixel, self.palette.rim);
        }
        for cell in self.cells_of(Floor::Wall) {
            self.mark(cell, "#", self.palette.floor);
        }
        for cell in self.cells_of(Floor::Gate) {
            let corner = self.fit.pixel_of(cell);
            for [x, y] in pixels_in(corner, one_cell, 0).filter(|[x, y]| (x + y) % 4 == 0) {
                self.canvas.set([x, y], Palette::MAGENTA.darker(0.3));
            }
        }
    }

    fn cells_of(&self, floor: Floor) -> Vec<Cell> {
        self.board.size().cells().filter(|&cell| self.board.floor(cell) == floor).collect()
    }

    /// The blocks that the goal names, each with its place. Tiles have their numbers instead.
    fn targets(&self) -> Vec<(BlockId, Cell)> {
        let blocks = self.board.ids().filter(|_| self.board.kind() == Kind::Blocks);
        blocks.filter_map(|id| Some((id, self.board.target(id)?))).collect()
    }

    /// A tinted patch. Its edge runs through the gutters, where no block covers it.
    fn target(&mut self, id: BlockId, target: Cell) {
        let (block, corner) = (&self.board[id], self.fit.pixel_of(target));
        let outline = Outline::of(self.fit, block);
        for pixel in pixels_in([0, 0], outline.size, self.fit.gutter()) {
            let share = match (outline.covers(pixel), outline.touches(pixel)) {
                (true, _) => 0.2,
                (false, true) => 0.42,
                (false, false) => continue,
            };
            self.canvas.set(add(corner, pixel), self.palette.floor.mix(Palette::MAGENTA, share));
        }
        for cell in block.cells_at(target).filter(|&cell| self.board.block_at(cell).is_none()) {
            self.mark(cell, "◇", Palette::MAGENTA.lighter(0.2));
        }
    }

    fn mark(&mut self, cell: Cell, mark: &str, colour: Colour) {
        let [width, height] = self.fit.span(Size::new(1, 1));
        let middle = add(self.fit.pixel_of(cell), [width / 2, (height - 2) / 2]);
        self.canvas.write_centred(middle, mark, colour);
    }

    /// An opening in the rim, with a sign in it.
    fn exit(&mut self, Exit { block, direction, .. }: Exit) {
        let Some(target) = self.board.target(block) else { return };
        let (corner, size) = (self.fit.pixel_of(target), self.fit.span(self.board[block].size()));
        let (extent, gutter) = (self.fit.extent(), self.fit.gutter());
        let axis = usize::from(direction.offset().column == 0);
        let is_far = matches!(direction, Direction::Down | Direction::Right);
        let (mut start, mut opening) = (corner, size);
        opening[axis] = self.fit.rim();
        start[axis] = if is_far { extent[axis] + gutter } else { -gutter - self.fit.rim() };
        for pixel in pixels_in(start, opening, 0) {
            self.canvas.set(pixel, None);
        }
        let arrow = arrow(direction, true);
        let has_room = axis == 1 && size[0] >= 10;
        let sign = if has_room { say!("terminal-way-out", arrow = arrow) } else { arrow.into() };
        let middle = add(start, [opening[0] / 2, (opening[1] - 1) / 2]);
        self.canvas.write_centred(middle, &sign, self.palette.accent);
    }

    /// Where no exit shows the goal, each target has its block's letter, over whatever stands there.
    pub(super) fn goal_letters(&mut self) {
        for (id, target) in self.targets().into_iter().filter(|_| self.scene.exit().is_none()) {
            let block = &self.board[id];
            if block.position() != target {
                let style = bold(Colour::WHITE).bg(rgb(Palette::MAGENTA.darker(0.45)));
                let corner = self.fit.pixel_of(target + block.shape()[0]);
                self.canvas.write(corner, block.label(), style);
            }
        }
    }
}
