//! The board that the network knows: 7×7 cells, with smaller boards laid in a corner.
//!
//! Its *spots* are those of an 8×8 grid whose last row and column are walls. The grid wraps round,
//! so those walls close the other two sides too, and no step needs to ask where the board ends.

use std::ops::RangeInclusive;

use wiggleroom_core::{Cell, Size};

use super::features::{self, AROUND, CellClass};
use super::position::Position;
use crate::machine::prefetch;

/// The sides of the boards that the network has learned from.
const SIDES: RangeInclusive<usize> = 5..=SIZE.width;
pub(super) const SIZE: Size = Size { width: 7, height: 7 };
const ROW: usize = 8;
pub(super) const SPOTS: usize = ROW * ROW;

/// A place on the grid. It is taken modulo [`SPOTS`] when read, in place of a bounds check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot(pub(super) u8);

impl Spot {
    #[inline(always)]
    pub(super) fn of(cell: Cell) -> Self {
        Self(0).plus(cell)
    }

    #[inline(always)]
    pub(super) fn plus(self, Cell { row, column }: Cell) -> Self {
        Self(self.0.wrapping_add((row * ROW as i32 + column) as u8))
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    /// The index of a sum, in fewer instructions.
    #[inline(always)]
    fn index_beside(self, offset: Cell) -> usize {
        (self.index() + Self::of(offset).index()) % SPOTS
    }

    pub(super) fn cell(self) -> Cell {
        Size::new(ROW, ROW).cell_at(self.index())
    }
}

/// A position in the frame. A tile is known by its home, and a wall is its own home.
#[derive(Clone, Copy)]
pub(super) struct Framed {
    /// For each spot, the home of what stands on it.
    homes: [Spot; SPOTS],
    /// For each home, the class of what belongs there.
    classes: [CellClass; SPOTS],
}

impl Framed {
    pub(super) fn suits(size: Size) -> bool {
        SIDES.contains(&size.width) && SIDES.contains(&size.height)
    }

    /// The position, with the spots of its gap and of the gap's home. The board lies in the corner
    /// that is nearest to that home, which is where a full one has its last unsolved part.
    pub(super) fn new(position: &Position) -> (Self, Spot, Spot) {
        let (size, gap_home) = (position.size(), position.gap_home());
        let shift = |home: i32, side: usize| match 2 * home as usize >= side {
            true => (SIZE.width - side) as i32,
            false => 0,
        };
        let corner =
            Cell::new(shift(gap_home.column, size.width), shift(gap_home.row, size.height));
        let spot = |cell: Cell| Spot::of(cell + corner);
        let homes = std::array::from_fn(|index| Spot(index as u8));
        let mut framed = Self { homes, classes: [features::WALL; SPOTS] };
        for cell in size.cells() {
            let home = position.home(cell);
            framed.put(spot(cell), spot(home), features::class(home - cell));
        }
        framed.put(spot(position.gap()), spot(gap_home), features::GAP);
        (framed, spot(position.gap()), spot(gap_home))
    }

    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch(&self.homes);
        prefetch(&self.classes);
    }

    #[inline(always)]
    pub(super) fn home(&self, spot: Spot) -> Spot {
        self.homes[spot.index()]
    }

    /// The class of what belongs on a spot.
    #[inline(always)]
    pub(super) fn class(&self, home: Spot) -> CellClass {
        self.classes[home.index()]
    }

    /// Each tile's spot and home.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Spot, Spot)> {
        let all = (0..).map(Spot).zip(self.homes);
        all.filter(|&(_, home)| ![features::WALL, features::GAP].contains(&self.class(home)))
    }

    /// The classes of what stands [around](AROUND) a spot.
    #[inline(always)]
    pub(super) fn standing_around(&self, spot: Spot) -> [CellClass; AROUND.len()] {
        let mut classes = [0; AROUND.len()];
        for (class, offset) in classes.iter_mut().zip(AROUND) {
            *class = self.class(self.homes[spot.index_beside(offset)]);
        }
        classes
    }

    /// The classes of what belongs around it.
    #[inline(always)]
    pub(super) fn belonging_around(&self, home: Spot) -> [CellClass; AROUND.len()] {
        let mut classes = [0; AROUND.len()];
        for (class, offset) in classes.iter_mut().zip(AROUND) {
            *class = self.classes[home.index_beside(offset)];
        }
        classes
    }

    /// Slides a tile into the gap, where it is of this class.
    #[inline(always)]
    pub(super) fn slide(&mut self, from: Spot, gap: Spot, class: CellClass) {
        let (home, gap_home) = (self.home(from), self.home(gap));
        self.put(gap, home, class);
        self.homes[from.index()] = gap_home;
    }

    #[inline(always)]
    fn put(&mut self, spot: Spot, home: Spot, class: CellClass) {
        (self.homes[spot.index()], self.classes[home.index()]) = (home, class);
    }
}
