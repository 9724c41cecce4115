//! What each of the network's weights stands for, by its place in their list.
//!
//! Things that are the same but for turning or mirroring the frame share a weight. The hidden units
//! are each of a few *filters* in each of the eight symmetries, so a position scores the same
//! whichever way up it is (Cohen and Welling, "Group Equivariant Convolutional Networks", 2016).

use std::sync::LazyLock;

use wiggleroom_core::Cell;

use super::features::{self, MEASURES};
use super::frame::{SIZE, SPOTS, Spot};

pub(super) const SYMMETRIES: usize = 8;
pub(super) const FILTERS: usize = 8;
pub(super) const UNITS: usize = SYMMETRIES * FILTERS;

/// The weights are whole numbers, and this one stands for 1.
pub(super) const ONE: i32 = 128;

const CELLS: usize = SIZE.width * SIZE.height;
/// How many pairs of cells differ by more than a symmetry.
const ORBITS: usize = 325;

/// What the gap and its home each give to a hidden unit.
#[derive(Clone, Copy)]
pub(super) enum Part {
    GapBias,
    HomeBias,
    GapOutput,
    HomeOutput,
}

/// The linear terms, each of which has a weight for every two cells.
#[derive(Clone, Copy)]
pub(super) enum Term {
    /// A tile's cell, and its home.
    Tile,
    /// The gap's cell, and its home.
    Gap,
    /// A tile's home, and the gap's: the rate for one of the tile's measures.
    ByHome(usize),
    /// The same for a tile's cell.
    ByCell(usize),
}

const PARTS: usize = CELLS * CELLS * FILTERS;
const TERMS: usize = PARTS + 4 * CELLS * FILTERS;
const PAIRS: usize = TERMS + (2 + 2 * MEASURES) * ORBITS;

pub(super) struct Layout {
    /// For each spot, the number of the cell that each symmetry takes it to.
    turned: [[u8; SYMMETRIES]; SPOTS],
    orbits: [[u16; SPOTS]; SPOTS],
}

pub(super) static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let middle = Cell::new(SIZE.width as i32 / 2, SIZE.height as i32 / 2);
    let turn = |cell, symmetry| features::turned(cell - middle, symmetry as u8) + middle;
    let mut layout = Layout { turned: [[0; _]; _], orbits: [[u16::MAX; _]; _] };
    let mut count = 0;
    for one in SIZE.cells() {
        layout.turned[Spot::of(one).index()] = std::array::from_fn(|symmetry| {
            let Cell { row, column } = turn(one, symmetry);
            (row * SIZE.width as i32 + column) as u8
        });
        for other in SIZE.cells() {
            if layout.orbits[Spot::of(one).index()][Spot::of(other).index()] == u16::MAX {
                for symmetry in 0..SYMMETRIES {
                    let index = |cell| Spot::of(turn(cell, symmetry)).index();
                    layout.orbits[index(one)][index(other)] = count;
                }
                count += 1;
            }
        }
    }
    assert_eq!(usize::from(count), ORBITS);
    layout
});

impl Layout {
    /// The first of the weights, one for each filter, that a tile adds to one symmetry's units.
    pub(super) fn embedding(&self, spot: Spot, home: Spot, symmetry: usize) -> usize {
        (self.cell(spot, symmetry) * CELLS + self.cell(home, symmetry)) * FILTERS
    }

    /// The same for the gap or its home.
    pub(super) fn part(&self, part: Part, spot: Spot, symmetry: usize) -> usize {
        PARTS + (part as usize * CELLS + self.cell(spot, symmetry)) * FILTERS
    }

    pub(super) fn term(&self, term: Term, one: Spot, other: Spot) -> usize {
        let number = match term {
            Term::Tile => 0,
            Term::Gap => 1,
            Term::ByHome(measure) => 2 + measure,
            Term::ByCell(measure) => 2 + MEASURES + measure,
        };
        TERMS + number * ORBITS + usize::from(self.orbits[one.index()][other.index()])
    }

    fn cell(&self, spot: Spot, symmetry: usize) -> usize {
        usize::from(self.turned[spot.index()][symmetry])
    }
}

/// The weight of a [pair](features::pair) of tiles that touch.
pub(super) fn standing_pair(feature: usize) -> usize {
    PAIRS + 2 * (feature - features::SINGLE_FEATURES)
}

/// The weight of a pair of tiles whose homes touch.
pub(super) fn belonging_pair(feature: usize) -> usize {
    standing_pair(feature) + 1
}

/// How many weights there are.
pub(super) fn count() -> usize {
    standing_pair(features::count())
}
