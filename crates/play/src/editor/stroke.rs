//! The path of a pointer or the keyboard's cursor over the board, and the cells that it means.

use wiggleroom_core::{Cell, Direction, Size};

/// A path that keeps this near to the straight line between its ends, in cells, spans a rectangle.
/// One that turns a corner at a cell's middle is 0.7 or more from that line.
const STRAIGHT: f32 = 0.45;

/// A stroke that is being made. Its points are in cells, from the board's top left corner.
#[derive(Clone, Debug, Default)]
pub struct Stroke(Vec<[f32; 2]>);

impl Stroke {
    /// Goes on to a point.
    pub fn push(&mut self, point: [f32; 2]) {
        self.0.push(point);
    }

    /// Goes on to the middle of a cell.
    pub fn push_cell(&mut self, cell: Cell) {
        self.push([cell.column as f32 + 0.5, cell.row as f32 + 0.5]);
    }

    /// Whether it has not begun.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its cells, from where it began to where it ended: a rectangle if it went straight from
    /// corner to corner, and otherwise its path, with no holes.
    pub fn cells(&self, size: Size) -> Vec<Cell> {
        let inside = |length: f32, side: usize| (length.floor() as i32).clamp(0, side as i32 - 1);
        let cell = |&[x, y]: &[f32; 2]| Cell::new(inside(x, size.width), inside(y, size.height));
        let Some((first, last)) = self.0.first().map(cell).zip(self.0.last().map(cell)) else {
            return Vec::new();
        };
        let mut cells = vec![first];
        if first.column != last.column && first.row != last.row && self.is_straight() {
            let by_way_of = |cell: &Cell| first.distance(*cell) + cell.distance(last);
            cells.extend(size.cells().filter(|cell| by_way_of(cell) == first.distance(last)));
            cells.push(last);
            return cells;
        }
        let mut here = first;
        for next in self.0.iter().map(cell) {
            while here != next {
                let around = Direction::ALL.map(|way| here.neighbour(way));
                here = around.into_iter().min_by_key(|near| near.distance(next)).unwrap_or(next);
                cells.push(here);
            }
        }
        cells
    }

    fn is_straight(&self) -> bool {
        let ([x0, y0], [x1, y1]) = (self.0[0], self.0[self.0.len() - 1]);
        let length = (x1 - x0).hypot(y1 - y0);
        let off = |&[x, y]: &[f32; 2]| ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)).abs() / length;
        self.0.iter().map(off).all(|off| off <= STRAIGHT.max(0.15 * length))
    }
}
