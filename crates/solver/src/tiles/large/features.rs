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

/// Ways to measure a tile's journey home.
pub(super) const MEASURES: usize = 4;
const TRAITS: usize = 6;
/// Each measure times each trait of a home, and then each trait of the gap's cell.
pub(super) const SINGLE_FEATURES: usize = (MEASURES + 1) * TRAITS;

/// Whether the tile is astray; how far by taxicab and as the crow flies; and the square of that,
/// which makes long journeys start early.
pub(super) fn measures(journey: Cell, size: Size) -> [f32; MEASURES] {
    let taxicab = journey.distance(Cell::default()) as f32;
    let square = square(journey);
    let side = size.width.max(size.height) as f32;
    [taxicab.min(1.0), taxicab, square.sqrt(), square / side]
}

/// What sort of cell this is: how remote from the gap's home, and whether on an edge or in a
/// corner. Remote edges must be finished first, as the gap does not come back to them.
pub(super) fn traits(cell: Cell, size: Size, gap_home: Cell) -> [f32; TRAITS] {
    let last = Cell::new(size.width as i32 - 1, size.height as i32 - 1);
    let reach = |home: i32, last: i32| home.max(last - home);
    let reach = Cell::new(reach(gap_home.column, last.column), reach(gap_home.row, last.row));
    let remoteness = (square(cell - gap_home) / square(reach)).sqrt();
    let edges = u8::from(cell.column % last.column == 0) + u8::from(cell.row % last.row == 0);
    let (edges, corner) = (f32::from(edges), f32::from(edges / 2));
    [1.0, remoteness, remoteness * remoteness, edges, edges * remoteness, corner]
}

fn square(journey: Cell) -> f32 {
    (journey.column.pow(2) + journey.row.pow(2)) as f32
}

/// The feature for one measure of a tile and one trait of its home. The measure after the last
/// stands for the gap.
pub(super) fn single(measure: usize, of_trait: usize) -> usize {
    measure * TRAITS + of_trait
}

/// What stands on a cell, as its neighbours see it: a wall, the gap, or a tile and its journey.
pub(super) type Look = u8;
pub(super) const WALL: Look = 0;
pub(super) const GAP: Look = 1;
pub(super) const LOOKS: usize = 2 + (SPAN * SPAN) as usize;

/// Journeys that are longer than this along an axis look the same.
const SIGHT: i32 = 3;
const SPAN: i32 = 2 * SIGHT + 1;

pub(super) fn look(journey: Cell) -> Look {
    let seen = |length: i32| length.clamp(-SIGHT, SIGHT) + SIGHT;
    (2 + seen(journey.row) * SPAN + seen(journey.column)) as Look
}

/// The eight cells that touch a cell, in reading order.
pub(super) const AROUND: [Cell; 8] = {
    const fn at(column: i32, row: i32) -> Cell {
        Cell::new(column, row)
    }
    [at(-1, -1), at(0, -1), at(1, -1), at(-1, 0), at(1, 0), at(-1, 1), at(0, 1), at(1, 1)]
};

/// The feature for a cell with one look, whose neighbour on a side of [`AROUND`] has another.
pub(super) fn pair(own: Look, side: usize, other: Look) -> usize {
    usize::from(PAIRS.features[slot(own, side, other)])
}

/// How many features there are.
pub(super) fn count() -> usize {
    PAIRS.count
}

fn slot(own: Look, side: usize, other: Look) -> usize {
    (usize::from(own) * AROUND.len() + side) * LOOKS + usize::from(other)
}

struct Pairs {
    features: Vec<u16>,
    count: usize,
}

/// Pairs that are the same but for turning, mirroring, or which of the two is asked, share a feature.
static PAIRS: LazyLock<Pairs> = LazyLock::new(|| {
    let mut features = vec![0; LOOKS * AROUND.len() * LOOKS];
    let mut count = SINGLE_FEATURES;
    for index in 0..features.len() {
        if features[index] != 0 {
            continue;
        }
        let (own, other) = ((index / LOOKS / AROUND.len()) as Look, (index % LOOKS) as Look);
        for symmetry in 0..8 {
            let towards = turned(AROUND[index / LOOKS % AROUND.len()], symmetry);
            let side = AROUND.iter().take_while(|&&side| side != towards).count();
            let [own, other] = [own, other].map(|look| turned_look(look, symmetry));
            features[slot(own, side, other)] = count as u16;
            features[slot(other, AROUND.len() - 1 - side, own)] = count as u16;
        }
        count += 1;
    }
    Pairs { features, count }
});

/// One of the eight symmetries of a square. Its bits swap the axes and flip each.
fn turned(Cell { row, column }: Cell, symmetry: u8) -> Cell {
    let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
    let flip = |length: i32, bit: u8| if symmetry & bit == 0 { length } else { -length };
    Cell::new(flip(column, 1), flip(row, 2))
}

fn turned_look(original: Look, symmetry: u8) -> Look {
    let Some(tile) = original.checked_sub(2).map(i32::from) else { return original };
    look(turned(Cell::new(tile % SPAN - SIGHT, tile / SPAN - SIGHT), symmetry))
}
