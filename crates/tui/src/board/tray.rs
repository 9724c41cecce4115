//! What lies under the blocks: floor, rim, exit, walls, gates and the marks of the goal.

use wiggleroom_art::{Colour, Exit};
use wiggleroom_core::{BlockId, Cell, Direction, Floor, Size};
use wiggleroom_play::{Pieces, say};

use super::canvas::{Canvas, add, pixels_in};
use super::face::arrow;
use super::fit::Fit;
use super::outline::Outline;
use super::painter::Painter;
use crate::colours::{Depth, rgb};
use crate::page::{Page, bold};

/// The floor and its rim, whose corners are rounded.
pub(super) fn empty(page: &Page<'_>, fit: Fit) -> Canvas {
    let (mut canvas, palette) = (Canvas::new(fit), page.palette);
    let (extent, reach) = (fit.extent(), fit.gutter() + fit.rim());
    let (first, room) = fit.view();
    for pixel in pixels_in(first, room, 0) {
        let beyond = |axis: usize| (-pixel[axis]).max(pixel[axis] + 1 - extent[axis]);
        let (across, down) = (beyond(0), beyond(1));
        if across.max(down) > reach {
            continue;
        }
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
        if self.pieces == Pieces::Cars && self.fit.gutter() > 0 {
            self.bays();
        }
        for (id, target) in self.targets() {
            self.target(id, target);
        }
        if let Some(exit) = self.exit {
            self.exit(exit);
        }
        let one_cell = self.fit.span(Size::new(1, 1));
        let walls = self.cells_of(Floor::Wall);
        let walls = Outline::new(self.fit, self.board.size(), walls.into_iter());
        let (first, room) = self.fit.view();
        for pixel in pixels_in(first, room, 0).filter(|&pixel| walls.covers(pixel)) {
            self.canvas.set(pixel, self.palette.rim);
        }
        for cell in self.cells_of(Floor::Wall) {
            self.mark(cell, "#", self.palette.floor);
        }
        for cell in self.cells_of(Floor::Gate) {
            let corner = self.fit.pixel_of(cell);
            for [x, y] in pixels_in(corner, one_cell, 0).filter(|[x, y]| (x + y) % 4 == 0) {
                self.canvas.set([x, y], self.palette.goal.darker(0.3));
            }
        }
    }

    fn cells_of(&self, floor: Floor) -> Vec<Cell> {
        let cells = self.board.size().cells().filter(|&cell| self.board.floor(cell) == floor);
        cells.filter(|&cell| self.fit.shows(cell, Size::new(1, 1))).collect()
    }

    /// A dot wherever four cells of a car park meet, to count them by.
    fn bays(&mut self) {
        let paint = self.palette.floor.mix(Colour::WHITE, 0.22);
        for cell in self.board.size().cells().filter(|cell| cell.column > 0 && cell.row > 0) {
            self.canvas.set(add(self.fit.pixel_of(cell), [-1, -1]), paint);
        }
    }

    /// The blocks that the goal names, each with its place, if that is in view. Tiles have their
    /// labels instead.
    fn targets(&self) -> Vec<(BlockId, Cell)> {
        let blocks = self.board.ids().filter(|_| !self.board.has_tiles());
        let targets = blocks.filter_map(|id| Some((id, self.board.target(id)?)));
        targets.filter(|&(id, target)| self.fit.shows(target, self.board[id].size())).collect()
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
            self.canvas.set(add(corner, pixel), self.palette.floor.mix(self.palette.goal, share));
        }
        for cell in block.cells_at(target).filter(|&cell| self.board.block_at(cell).is_none()) {
            self.mark(cell, "◇", self.palette.goal.lighter(0.2));
        }
    }

    fn mark(&mut self, cell: Cell, mark: &str, colour: Colour) {
        let [width, height] = self.fit.span(Size::new(1, 1));
        let middle = add(self.fit.pixel_of(cell), [width / 2, (height - 2) / 2]);
        self.canvas.write_centred(middle, mark, colour);
    }

    /// An opening in the rim, with a sign in it.
    fn exit(&mut self, Exit { direction, .. }: Exit) {
        let Some(&(block, target)) = self.targets().first() else { return };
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

    /// Where no exit shows the goal, each target has its block's name, over whatever stands there.
    pub(super) fn goal_letters(&mut self) {
        for (id, target) in self.targets().into_iter().filter(|_| self.exit.is_none()) {
            let (board, cell) = (self.board, target + self.board[id].shape()[0]);
            let is_met = board.block_at(cell).is_some_and(|there| board.is_home(there));
            if !is_met {
                let style = bold(Colour::WHITE).bg(rgb(self.palette.goal.darker(0.45)));
                self.canvas.write(self.fit.pixel_of(cell), &self.emblems.name(board, id), style);
            }
        }
    }
}
