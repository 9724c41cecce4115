//! The pixels of a shape.

use wiggleroom_core::{Block, Cell, Grid, Size};

use super::canvas::pixels_in;
use super::fit::{Fit, Pixel};

/// The pixels of some cells, joined across the gutters between them.
pub(super) struct Outline {
    fit: Fit,
    cells: Grid<bool>,
    pub(super) size: Pixel,
}

impl Outline {
    pub(super) fn new(fit: Fit, size: Size, members: impl Iterator<Item = Cell>) -> Self {
        let mut cells = Grid::filled(size, false);
        members.for_each(|cell| cells[cell] = true);
        Self { fit, cells, size: fit.span(size) }
    }

    pub(super) fn of(fit: Fit, block: &Block) -> Self {
        Self::new(fit, block.size(), block.shape().iter().copied())
    }

    pub(super) fn covers(&self, [x, y]: Pixel) -> bool {
        let (pitch, gutter) = (self.fit.pitch(), self.fit.gutter());
        [[x, y], [x + gutter, y], [x, y + gutter], [x + gutter, y + gutter]].iter().all(|[x, y]| {
            self.cells.get(Cell::new(x.div_euclid(pitch[0]), y.div_euclid(pitch[1]))) == Some(&true)
        })
    }

    pub(super) fn touches(&self, pixel: Pixel) -> bool {
        pixels_in(pixel, [1, 1], 1).any(|near| self.covers(near))
    }

    pub(super) fn is_corner(&self, [x, y]: Pixel) -> bool {
        let is_end = |before, after| !self.covers(before) || !self.covers(after);
        is_end([x - 1, y], [x + 1, y]) && is_end([x, y - 1], [x, y + 1])
    }
}
