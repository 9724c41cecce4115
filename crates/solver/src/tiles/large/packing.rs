//! The form in which the beam keeps positions: a row of numbers, with walls all round so that
//! no step needs to ask where the board ends. A tile's number is a code for its displacement from
//! home.

use wiggleroom_core::{Cell, Direction, Size};

use super::features;
use super::position::Position;

/// What stands on a spot: [`WALL`], [`GAP`] or a displacement.
pub(super) type Code = u16;
pub(super) const WALL: Code = features::WALL as Code;
pub(super) const GAP: Code = features::GAP as Code;

/// How the positions of one board are packed. A *spot* is the place of a cell in the row.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    pub(super) size: Size,
    pub(super) gap_home: Cell,
}

/// One way for the gap to go.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// What it adds to the gap's spot.
    pub(super) spot: isize,
    /// What it adds to the code of the tile that it meets.
    pub(super) code: i16,
}

impl Packing {
    /// There are codes enough for boards of up to 128×128.
    pub(super) fn of(position: &Position) -> Option<Self> {
        let packing = Self { size: position.size(), gap_home: position.gap_home() };
        (packing.displacements().area() + 2 <= 1 << Code::BITS).then_some(packing)
    }

    /// One wall stands between the end of a row and the start of the next.
    pub(super) fn row_length(self) -> usize {
        self.size.width + 1
    }

    pub(super) fn spots(self) -> usize {
        (self.size.height + 2) * self.row_length() + 1
    }

    pub(super) fn spot(self, cell: Cell) -> usize {
        (cell.row + 1) as usize * self.row_length() + (cell.column + 1) as usize
    }

    /// What a displacement adds to a spot.
    pub(super) fn offset(self, displacement: Cell) -> isize {
        displacement.row as isize * self.row_length() as isize + displacement.column as isize
    }

    /// The displacements fill a rectangle, in whose middle is that of a tile at home.
    fn displacements(self) -> Size {
        Size::new(2 * self.size.width - 1, 2 * self.size.height - 1)
    }

    fn middle(self) -> Cell {
        Cell::new(self.size.width as i32 - 1, self.size.height as i32 - 1)
    }

    pub(super) fn code(self, displacement: Cell) -> Code {
        let Cell { row, column } = displacement + self.middle();
        (2 + row * self.displacements().width as i32 + column) as Code
    }

    /// The displacement of each code in turn. Walls and the gap have none.
    pub(super) fn all_displacements(self) -> impl Iterator<Item = Cell> {
        let displacements = self.displacements().cells().map(move |cell| cell - self.middle());
        [Cell::default(); 2].into_iter().chain(displacements)
    }

    /// In the order of [`Direction::ALL`].
    pub(super) fn strides(self) -> [Stride; 4] {
        Direction::ALL.map(|way| Stride {
            spot: self.offset(way.offset()),
            code: self.code(way.offset()).wrapping_sub(self.code(Cell::default())) as i16,
        })
    }

    pub(super) fn pack(self, position: &Position) -> Vec<Code> {
        let mut codes = vec![WALL; self.spots()];
        for cell in self.size.cells() {
            codes[self.spot(cell)] = self.code(position.home(cell) - cell);
        }
        codes[self.spot(position.gap())] = GAP;
        codes
    }

    pub(super) fn unpack(self, codes: &[Code]) -> Position {
        Position::new(self.size, self.gap_home, |cell| match codes[self.spot(cell)] {
            GAP => self.gap_home,
            code => cell + self.displacements().cell_at(usize::from(code) - 2) - self.middle(),
        })
    }
}

impl Stride {
    /// Moves the gap some cells this way.
    #[inline]
    pub(super) fn push(self, codes: &mut [Code], mut gap: usize, count: u8) {
        for _ in 0..count {
            let next = gap.wrapping_add_signed(self.spot);
            codes[gap] = codes[next].wrapping_add_signed(self.code);
            gap = next;
        }
        codes[gap] = GAP;
    }
}
