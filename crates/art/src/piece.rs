//! Any set of cells as one piece with round corners.
//!
//! The piece is covered by its rows and its columns, each a rounded rectangle. Where they overlap
//! in one opaque colour no seam shows. A short arc then fills each inner corner.

use std::collections::BTreeSet;

use wiggleroom_core::{Block, Cell, Direction, Size};

use crate::shape::{add, arc, point, rounded};
use crate::{Colour, Grain, Point, Rect, Shape};

/// The outline of some cells, ready to be filled.
pub(crate) struct Piece {
    /// None are listed for a block that is one rectangle.
    cells: BTreeSet<Cell>,
    rects: Vec<Rect>,
    /// Each inner corner, with the way to the cell that is missing there.
    notches: Vec<(Cell, Cell)>,
}

impl Piece {
    /// A block's shape, as seen from its position.
    pub(crate) fn of_block(block: &Block) -> Self {
        let size = block.size();
        if block.shape().len() < size.area() {
            return Self::of_cells(block.shape().iter().copied());
        }
        let rects = vec![Rect::of_cells(Cell::default(), size)];
        Self { cells: BTreeSet::new(), rects, notches: Vec::new() }
    }

    pub(crate) fn of_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells: BTreeSet<Cell> = cells.into_iter().collect();
        let run = |start: Cell, direction: Direction| {
            let line = std::iter::successors(Some(start), |cell| Some(cell.neighbour(direction)));
            let is_first = !cells.contains(&start.neighbour(direction.opposite()));
            is_first.then(|| line.take_while(|cell| cells.contains(cell)).count())
        };
        let mut piece = Self { cells: BTreeSet::new(), rects: Vec::new(), notches: Vec::new() };
        for &cell in &cells {
            let has = |column, row| cells.contains(&(cell + Cell::new(column, row)));
            let sizes = [
                run(cell, Direction::Right).map(|width| Size::new(width, 1)),
                run(cell, Direction::Down).map(|height| Size::new(1, height)),
                (has(1, 0) && has(0, 1) && has(1, 1)).then_some(Size::new(2, 2)),
            ];
            piece.rects.extend(sizes.into_iter().flatten().map(|size| Rect::of_cells(cell, size)));
            for (across, down) in [(1, 1), (-1, 1), (-1, -1), (1, -1)] {
                if has(across, 0) && has(0, down) && !has(across, down) {
                    piece.notches.push((
                        cell + Cell::new(across.max(0), down.max(0)),
                        Cell::new(across, down),
                    ));
                }
            }
        }
        Self { cells, ..piece }
    }

    /// Lays grain over it. That is translucent, so it goes in parts that do not overlap: each cell's
    /// middle, and the joints between them.
    pub(crate) fn grain(
        &self,
        offset: Point,
        inset: Point,
        grain: Grain,
        opacity: f32,
        shapes: &mut Vec<Shape>,
    ) {
        let mut lay = |points| shapes.push(Shape::Grain { points, grain, opacity });
        if let ([whole], true) = (&self.rects[..], self.cells.is_empty()) {
            let corners = whole.moved(offset).inset(inset).corners().map(|corner| (corner, 0.07));
            return lay(rounded(&corners, 50.0));
        }
        for &cell in &self.cells {
            let has = |column, row| self.cells.contains(&(cell + Cell::new(column, row)));
            for (across, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                if has(across, 0) && has(0, down) && has(across, down) {
                    let edges = |inset: f32| [inset, 1.0 - inset, 1.0 + inset];
                    let (xs, ys) =
                        (&edges(inset[0])[across as usize..], &edges(inset[1])[down as usize..]);
                    lay(Rect { min: [xs[0], ys[0]], max: [xs[1], ys[1]] }
                        .moved(add(offset, point(cell)))
                        .corners()
                        .into());
                }
            }
        }
    }

    /// Fills it, moved by `offset` and with its edges drawn in by `inset`.
    pub(crate) fn fill(
        &self,
        offset: Point,
        inset: Point,
        radius: f32,
        colour: Colour,
        shapes: &mut Vec<Shape>,
    ) {
        const FILLET: f32 = 0.07;
        shapes.extend(
            self.rects
                .iter()
                .map(|rect| Shape::rect(rect.moved(offset).inset(inset), radius, colour)),
        );
        for &(corner, way) in &self.notches {
            let [across, down] = point(way);
            let reach = [across * (FILLET - inset[0]), down * (FILLET - inset[1])];
            let from = match (way.column, way.row) {
                (-1, -1) => 0.0,
                (1, -1) => 1.0,
                (1, 1) => 2.0,
                _ => 3.0,
            };
            let points: Vec<Point> =
                arc(add(add(point(corner), offset), reach), 1.5 * FILLET, from, from + 1.0)
                    .collect();
            shapes.push(Shape::line(points, FILLET, colour));
        }
    }
}
