//! How large a board is drawn, and where.

use ratatui::layout::{Position, Rect};
use wiggleroom_core::{Board, Cell, Size};

use crate::page::{centred, width_of};

/// Across and down, from the first cell's top left corner.
pub(super) type Pixel = [i32; 2];

/// The most rows of characters that a cell gets, however large the terminal is.
const MOST_ROWS: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    size: Size,
    /// The characters that one cell takes, with the gutter at its right and below it.
    columns: u16,
    rows: u16,
    /// The thickness of the rim, in pixels.
    rim: u16,
    /// The top left character of the whole picture.
    corner: Position,
    /// Where the terminal cannot hold it all: the characters on show, within the whole picture.
    window: Option<Rect>,
}

/// The columns that the longest label takes, where they are tiles.
fn label_width(board: &Board) -> u16 {
    let labels = board.blocks().iter().filter(|_| board.has_tiles()).map(|tile| tile.label());
    labels.map(width_of).max().unwrap_or(1)
}

impl Fit {
    /// The largest picture of a board that an area holds, in the middle of it.
    pub(crate) fn within(board: &Board, area: Rect) -> Option<Self> {
        let (size, digits) = (board.size(), label_width(board));
        let roomy = (2..=MOST_ROWS).rev().map(|rows| ((2 * rows).max(digits + 3), rows));
        let tight = [4, 3].map(|columns| (digits.max(columns), 1));
        let fits = roomy.chain(tight).flat_map(|(columns, rows)| {
            let rims = if rows >= 5 { &[2, 1][..] } else { &[1] };
            rims.iter().map(move |&rim| Self {
                size,
                columns,
                rows,
                rim,
                corner: Position::ORIGIN,
                window: None,
            })
        });
        fits.into_iter().find_map(|fit| {
            let wanted = fit.area();
            let place = centred(area, wanted.width, wanted.height);
            (place.as_size() == wanted.as_size()).then(|| fit.moved_to(place.x, place.y))
        })
    }

    /// As much of a board as an area holds, in cells that are still large enough to have edges.
    pub(crate) fn part_within(board: &Board, area: Rect) -> Self {
        let (size, columns) = (board.size(), label_width(board) + 3);
        let whole = Self { size, columns, rows: 2, rim: 1, corner: Position::ORIGIN, window: None };
        let place = centred(area, whole.whole().width, whole.whole().height);
        Self { window: Some(Rect { x: 0, y: 0, ..place }), ..whole.moved_to(place.x, place.y) }
    }

    pub(crate) fn window(self) -> Option<Rect> {
        self.window
    }

    /// With its window at this character of the whole picture, or as near as it goes.
    pub(super) fn scrolled_to(self, [x, y]: [i32; 2]) -> Self {
        let within = |place: i32, spare: u16| place.clamp(0, spare.into()) as u16;
        let moved = |window: Rect| Rect {
            x: within(x, self.whole().width - window.width),
            y: within(y, self.whole().height - window.height),
            ..window
        };
        Self { window: self.window.map(moved), ..self }
    }

    pub(crate) fn moved_to(self, x: u16, y: u16) -> Self {
        Self { corner: Position::new(x, y), ..self }
    }

    /// What it takes of the screen.
    pub(crate) fn area(self) -> Rect {
        Rect { x: self.corner.x, y: self.corner.y, ..self.window.unwrap_or_else(|| self.whole()) }
    }

    /// The whole picture, with its rim.
    pub(super) fn whole(self) -> Rect {
        let ([width, height], margin) = (self.extent(), self.margin());
        let side = |pixels: i32| u16::try_from(pixels).unwrap_or(u16::MAX);
        let (width, height) = (width + 2 * margin[0], (height + 1) / 2 + margin[1]);
        Rect::new(0, 0, side(width), side(height))
    }

    /// The first pixel on show, and how many there are across and down.
    pub(super) fn view(self) -> (Pixel, Pixel) {
        let (window, margin) = (self.window.unwrap_or_else(|| self.whole()), self.margin());
        let first = [i32::from(window.x) - margin[0], 2 * i32::from(window.y) - margin[1]];
        (first, [window.width.into(), 2 * i32::from(window.height)])
    }

    pub(super) fn middle(self) -> Pixel {
        let (first, size) = self.view();
        [0, 1].map(|axis| first[axis] + size[axis] / 2)
    }

    /// Whether any of a rectangle of cells is on show, or within a cell of that.
    pub(super) fn shows(self, position: Cell, size: Size) -> bool {
        let ((first, room), start, span) = (self.view(), self.pixel_of(position), self.span(size));
        (0..2).all(|axis| {
            let (start, pitch) = (start[axis] - first[axis], self.pitch()[axis]);
            start < room[axis] + pitch && start + span[axis] > -pitch
        })
    }

    /// Where a character's middle lies, in cells from the board's top left corner.
    pub(crate) fn point_at(self, position: Position) -> [f32; 2] {
        let ((first, _), pitch) = (self.view(), self.pitch());
        let x = i32::from(position.x) - i32::from(self.corner.x) + first[0];
        let y = 2 * (i32::from(position.y) - i32::from(self.corner.y)) + first[1];
        [(x as f32 + 0.5) / pitch[0] as f32, (y as f32 + 1.0) / pitch[1] as f32]
    }

    pub(crate) fn cell_at(self, position: Position) -> Cell {
        let [x, y] = self.point_at(position);
        Cell::new(x.floor() as i32, y.floor() as i32)
    }

    /// The pixels from one cell to the next.
    pub(super) fn pitch(self) -> Pixel {
        [self.columns.into(), (2 * self.rows).into()]
    }

    /// The pixels between two blocks. Cells of one row have none to spare.
    pub(crate) fn gutter(self) -> i32 {
        i32::from(self.rows > 1)
    }

    pub(super) fn rim(self) -> i32 {
        self.rim.into()
    }

    /// A cell's top left pixel. That of the first cell is 0, 0.
    pub(super) fn pixel_of(self, cell: Cell) -> Pixel {
        [cell.column * self.pitch()[0], cell.row * self.pitch()[1]]
    }

    /// The pixels that a rectangle of cells covers, without the last gutter.
    pub(super) fn span(self, size: Size) -> Pixel {
        let end = Cell::new(size.width as i32, size.height as i32);
        self.pixel_of(end).map(|pixels| pixels - self.gutter())
    }

    pub(super) fn extent(self) -> Pixel {
        self.span(self.size)
    }

    /// The pixels left of the first cell, and above it. A cell begins at the top of a character.
    pub(super) fn margin(self) -> Pixel {
        [self.rim() + self.gutter(), 2 * self.rim()]
    }
}
