//! What is noticed about a position. Its score is the sum of a learned weight for each feature.
//!
//! No feature names a tile or a cell, so one set of weights serves many sizes and every goal:
//!
//! - how far each tile is from home, times what sort of home it is;
//! - how far the gap is from home;
//! - for each two cells that touch, where their tiles want to go. This is what tells tiles that
//!   can file home together from tiles that are in each other's way.

use std::sync::LazyLock;

use wiggleroom_core::{Cell, Size};

/// Ways to measure a tile's displacement: its way home.
pub(super) const MEASURES: usize = 4;
const TRAITS: usize = 6;
/// Each measure times each trait of a home, and then each trait of the gap's cell.
pub(super) const SINGLE_FEATURES: usize = (MEASURES + 1) * TRAITS;

/// Whether the tile is misplaced; its Manhattan and its Euclidean distance; and the square of the
/// latter, which makes far tiles start early.
pub(super) fn measures(displacement: Cell, size: Size) -> [f32; MEASURES] {
    let manhattan = displacement.distance(Cell::default()) as f32;
    let square = square(displacement);
    let side = size.width.max(size.height) as f32;
    [manhattan.min(1.0), manhattan, square.sqrt(), square / side]
}

/// What sort of cell this is: how remote from the gap's home, and whether on an edge or in a
/// corner. Remote edges must be finished first, as the gap does not come back to them.
pub(super) fn traits(cell: Cell, size: Size, gap_home: Cell) -> [f32; TRAITS] {
    let last = Cell::new(size.width as i32 - 1, size.height as i32 - 1);
    let reach = |home: i32, last: i32| home.max(last - home);
    let reach = Cell::new(reach(gap_home.column, last.column), reach(gap_home.row, last.row));
    let remoteness = (square(cell - gap_home) / square(reach)).sqrt();
    let edges = u8::from(cell.column % last.column == 0) + u8::from(cell.row % last.row == 0);
    traits_of(remoteness, edges)
}

pub(super) fn traits_of(remoteness: f32, edges: u8) -> [f32; TRAITS] {
    let (edges, corner) = (f32::from(edges), f32::from(edges / 2));
    [1.0, remoteness, remoteness * remoteness, edges, edges * remoteness, corner]
}

fn square(displacement: Cell) -> f32 {
    (displacement.column.pow(2) + displacement.row.pow(2)) as f32
}

/// The feature for one measure of a tile and one trait of its home. The measure after the last
/// stands for the gap.
pub(super) fn single(measure: usize, of_trait: usize) -> usize {
    measure * TRAITS + of_trait
}

/// What stands on a cell, as its neighbours see it: a wall, the gap, or a tile and its
/// displacement.
pub(super) type CellClass = u8;
pub(super) const WALL: CellClass = 0;
pub(super) const GAP: CellClass = 1;
pub(super) const CLASSES: usize = 2 + (SPAN * SPAN) as usize;

/// Displacements that are longer than this along an axis look the same.
const CLAMP: i32 = 3;
const SPAN: i32 = 2 * CLAMP + 1;

pub(super) fn class(displacement: Cell) -> CellClass {
    let seen = |length: i32| length.clamp(-CLAMP, CLAMP) + CLAMP;
    (2 + seen(displacement.row) * SPAN + seen(displacement.column)) as CellClass
}

/// The eight cells that touch a cell, in reading order.
pub(super) const AROUND: [Cell; 8] = {
    const fn at(column: i32, row: i32) -> Cell {
        Cell::new(column, row)
    }
    [at(-1, -1), at(0, -1), at(1, -1), at(-1, 0), at(1, 0), at(-1, 1), at(0, 1), at(1, 1)]
};

/// The feature for a cell of one class, whose neighbour on a side of [`AROUND`] is of another.
pub(super) fn pair(own: CellClass, side: usize, other: CellClass) -> usize {
    usize::from(PAIRS.features[slot(own, side, other)])
}

/// How many features there are.
pub(super) fn count() -> usize {
    PAIRS.count
}

fn slot(own: CellClass, side: usize, other: CellClass) -> usize {
    (usize::from(own) * AROUND.len() + side) * CLASSES + usize::from(other)
}

struct Pairs {
    features: Vec<u16>,
    count: usize,
}

/// Pairs that are the same but for turning, mirroring, or which of the two is asked, share a
/// feature.
static PAIRS: LazyLock<Pairs> = LazyLock::new(|| {
    let mut features = vec![0; CLASSES * AROUND.len() * CLASSES];
    let mut count = SINGLE_FEATURES;
    for index in 0..features.len() {
        if features[index] != 0 {
            continue;
        }
        let (own, other) =
            ((index / CLASSES / AROUND.len()) as CellClass, (index % CLASSES) as CellClass);
        for symmetry in 0..8 {
            let towards = turned(AROUND[index / CLASSES % AROUND.len()], symmetry);
            let side = AROUND.iter().take_while(|&&side| side != towards).count();
            let [own, other] = [own, other].map(|class| turned_class(class, symmetry));
            features[slot(own, side, other)] = count as u16;
            features[slot(other, AROUND.len() - 1 - side, own)] = count as u16;
        }
        count += 1;
    }
    Pairs { features, count }
});

/// One of the eight symmetries of a square. Its bits swap the axes and flip each.
pub(super) fn turned(Cell { row, column }: Cell, symmetry: u8) -> Cell {
    let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
    let flip = |length: i32, bit: u8| if symmetry & bit == 0 { length } else { -length };
    Cell::new(flip(column, 1), flip(row, 2))
}

fn turned_class(original: CellClass, symmetry: u8) -> CellClass {
    let Some(tile) = original.checked_sub(2).map(i32::from) else { return original };
    class(turned(Cell::new(tile % SPAN - CLAMP, tile / SPAN - CLAMP), symmetry))
}
