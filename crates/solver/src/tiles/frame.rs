//! Turning and mirroring a board. A table is made for a gap whose home is near the top left,
//! and serves every goal that can be turned into that.

use wiggleroom_core::Size;

use super::puzzle::Puzzle;

/// One of the eight ways to lay a board down.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    /// The size of the board as it lies.
    pub(super) size: Size,
    /// Where each cell comes to lie.
    pub(super) cells: Vec<usize>,
    /// Where the gap's home comes to lie.
    pub(super) gap_home: usize,
}

impl Frame {
    /// The board as it is and with rows and columns swapped, each mirrored as need be to bring
    /// the gap's home into the top left quarter. The one that is less wide comes first.
    pub(super) fn pair(size: Size, gap_home: usize) -> [Self; 2] {
        let Size { width, height } = size;
        let mirror = |at: usize, home, side| if 2 * home >= side { side - 1 - at } else { at };
        let column = |cell: usize| mirror(cell % width, gap_home % width, width);
        let row = |cell: usize| mirror(cell / width, gap_home / width, height);
        let frame = |size: Size, transform: &dyn Fn(usize) -> usize| Self {
            size,
            cells: (0..size.area()).map(transform).collect(),
            gap_home: transform(gap_home),
        };
        let upright = frame(size, &|cell| row(cell) * width + column(cell));
        let swapped = frame(Size::new(height, width), &|cell| column(cell) * height + row(cell));
        if width <= height { [upright, swapped] } else { [swapped, upright] }
    }

    /// A square turned by each number of right angles, as it is or mirrored.
    pub(super) fn turns(
        size: Size,
        gap_home: usize,
        is_mirrored: bool,
    ) -> impl Iterator<Item = Self> {
        let side = size.width;
        let turned = move |cell: usize| cell % side * side + side - 1 - cell / side;
        let mirrored = |cell: usize| cell % side * side + cell / side;
        let first = (0..size.area()).map(|cell| if is_mirrored { mirrored(cell) } else { cell });
        let next = move |cells: &Vec<usize>| Some(cells.iter().copied().map(turned).collect());
        let turns = std::iter::successors(Some(first.collect()), next).take(4);
        turns.map(move |cells| Self { size, gap_home: cells[gap_home], cells })
    }

    pub(super) fn transform(&self, puzzle: &Puzzle) -> Puzzle {
        let mut homes = puzzle.homes.clone();
        for (cell, &home) in puzzle.homes.iter().enumerate() {
            homes[self.cells[cell]] = self.cells[home];
        }
        Puzzle { size: self.size, homes, gap: self.cells[puzzle.gap] }
    }
}
