//! What the board network says of a part of an image.

use wiggleroom_core::{Cell, Grid, Size};

use crate::corners::{Corners, Span};
use crate::model::Model;
use crate::network::Tensor;
use crate::odds::{probability, surprises};
use crate::pyramid::{BEYOND, Pyramid};

/// The side in pixels of the views that it was trained on.
pub(crate) const SIDE: usize = 113;
/// The side of a cell in an aligned view.
const CELL: usize = 16;
/// It speaks of every fourth pixel, across and down.
const STRIDE: usize = 4;

/// What is said of one place. From `content` on, it holds only at a cell of an aligned view.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a>(&'a [f32]);

impl Place<'_> {
    /// The logit of its lying on a board.
    pub(crate) fn inside(self) -> f32 {
        self.0[0]
    }

    pub(crate) fn weight(self) -> f32 {
        probability(self.inside())
    }

    /// How far through its cell it lies, on axis 0 (across) or 1 (down): the cosine and sine of
    /// that part of a turn. They shrink with doubt.
    pub(crate) fn phase(self, axis: usize) -> [f32; 2] {
        [self.0[1 + 2 * axis], self.0[2 + 2 * axis]]
    }

    /// The surprise at each [`Genre`](crate::Genre).
    pub(crate) fn genre(self) -> [f32; 3] {
        surprises(&self.0[5..])
    }

    /// The surprise at an empty cell, at a piece, and at a wall.
    pub(crate) fn content(self) -> [f32; 3] {
        surprises(&self.0[8..])
    }

    /// The logit of its block's going on to the right (axis 0) or downwards.
    pub(crate) fn joins(self, axis: usize) -> f32 {
        self.0[11 + axis]
    }

    /// The logit of its being part of the block to free.
    pub(crate) fn target(self) -> f32 {
        self.0[13]
    }

    /// The height of the numbers on the tiles, and how far right of and below the middle they
    /// stand, all in cells.
    pub(crate) fn numbers(self) -> [f32; 3] {
        [0.35 * self.0[15].exp(), self.0[16] / 3.0, self.0[17] / 3.0]
    }
}

/// A part of an image, as the network sees it.
pub(crate) struct View {
    corners: Corners,
    pixels: [usize; 2],
    said: Tensor,
    /// In an aligned view, the cells before the board's first.
    margins: [usize; 2],
}

/// An image, and the model that looks at it.
pub(crate) struct Viewer<'a> {
    pub(crate) model: &'a Model,
    pub(crate) pyramid: Pyramid<'a>,
}

impl Viewer<'_> {
    pub(crate) fn view(&self, corners: Corners, pixels: [usize; 2]) -> View {
        let mut colours = self.pyramid.cut(&corners, pixels[0], pixels[1]);
        colours.values.iter_mut().for_each(|value| *value = (*value - BEYOND) / 64.0);
        View { corners, pixels, said: self.model.boards.run(colours), margins: [0; 2] }
    }

    /// A square view in which what lies between these corners fills this share of the longer side.
    pub(crate) fn view_round(&self, corners: &Corners, share: f32) -> View {
        let sides = corners.sides();
        let [across, down] = sides.map(|side| {
            let reach = sides[0].max(sides[1]) / share / side / 2.0;
            [0.5 - reach, 0.5 + reach]
        });
        self.view(corners.part(across, down), [SIDE; 2])
    }

    /// A view in which the network speaks of the middle of each of a board's cells.
    pub(crate) fn view_aligned(&self, corners: &Corners, size: Size) -> View {
        let counts = [size.width, size.height];
        let shown = counts.map(|count| (count + 2).max(SIDE.div_ceil(CELL)));
        let margins = [0, 1].map(|axis| (shown[axis] - counts[axis]) / 2);
        let pixels = shown.map(|shown| (shown - 1) * CELL + 1);
        let [across, down] = [0, 1].map(|axis| {
            let first = 0.5 - margins[axis] as f32 - 0.5 / CELL as f32;
            [first, first + pixels[axis] as f32 / CELL as f32].map(|at| at / counts[axis] as f32)
        });
        View { margins, ..self.view(corners.part(across, down), pixels) }
    }
}

impl View {
    /// All that was said, by column and row.
    pub(crate) fn places(&self) -> Grid<Place<'_>> {
        let place = |cell: Cell| Place(self.said.at(cell.column as usize, cell.row as usize));
        Grid::from_fn(Size::new(self.said.width, self.said.height), place)
    }

    /// What was said of each cell of the board in an aligned view.
    pub(crate) fn cells(&self, size: Size) -> Grid<Place<'_>> {
        Grid::from_fn(size, |cell| self.cell(cell))
    }

    /// What was said of the cells just outside it.
    pub(crate) fn ring(&self, size: Size) -> impl Iterator<Item = Place<'_>> {
        let all = Size::new(size.width + 2, size.height + 2).cells();
        let outside = all.map(|cell| cell - Cell::new(1, 1)).filter(move |&it| !size.contains(it));
        outside.map(|cell| self.cell(cell))
    }

    fn cell(&self, cell: Cell) -> Place<'_> {
        let at = |axis: usize, index: i32| {
            (self.margins[axis] as i32 + index) as usize * (CELL / STRIDE)
        };
        Place(self.said.at(at(0, cell.column), at(1, cell.row)))
    }

    /// The corners in the image of what lies between these columns and rows of places.
    pub(crate) fn part(&self, spans: [Span; 2]) -> Corners {
        let [across, down] = [0, 1].map(|axis| {
            spans[axis].map(|place| (place * STRIDE as f32 + 0.5) / self.pixels[axis] as f32)
        });
        self.corners.part(across, down)
    }
}
